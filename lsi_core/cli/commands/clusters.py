"""Cluster the documents, name the clusters, or make a model of one of them.

Without --count, these are the model's own clusters: as named before, or else found automatically.
--csv lists every document with its cluster.
"""

from argparse import ArgumentParser, Namespace

from lsi_core.base.errors import LsiError, OptionError
from lsi_core.base.notices import counted
from lsi_core.base.results import Results
from lsi_core.cli import flags, output, saving
from lsi_core.cli.messages import say
from lsi_core.clusters.choices import numbered, open_cluster, rename_cluster, with_cluster_count
from lsi_core.clusters.clustering import Cluster, clusters
from lsi_core.clusters.saved import ANNOTATION, saved
from lsi_core.space.space import Space
from lsi_core.storage.atomic import is_stream
from lsi_core.storage.model_file import load, save

_TERMS_SHOWN = 8


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    parser.add_argument("--count", type=int, metavar="N", help="how many clusters to make")
    actions = parser.add_mutually_exclusive_group()
    about = "name cluster N, and keep the clusters in the model as they are; may be repeated"
    actions.add_argument("--rename", nargs=2, action="append", metavar=("N", "NAME"), help=about)
    about = "drop the names, and have the model use --count, or the automatic number"
    actions.add_argument("--reset", action="store_true", help=about)
    about = "fit a model to cluster N alone, and save it to -o"
    actions.add_argument("--open", type=int, metavar="N", help=about)
    parser.add_argument("-o", "--output", metavar="PATH", help="save here and leave MODEL alone")
    output.add_output(parser)


def run(args: Namespace) -> None:
    changing, opening = bool(args.rename or args.reset), args.open is not None
    if opening and not args.output:
        raise OptionError("--open makes a new model. Say where to save it with -o.")
    if args.output and not (changing or opening):
        raise OptionError("-o saves a model, after --rename, --reset or --open. See also --csv.")
    path = saving.destination(args, [args.model] * opening) if changing or opening else ""
    space = flags.load_model(args)
    if args.reset:
        space = with_cluster_count(space, args.count)
    elif args.rename and args.count is not None and saved(space).members:
        raise LsiError("The model keeps named clusters. Leave out --count, or first use --reset.")
    with output.progress_bar() as progress:
        found = clusters(space, args.count, progress=progress)
        if opening:
            space = open_cluster(space, numbered(found, args.open), progress=progress)
    if opening:
        saving.save_and_report(args, space, path)
        return
    if args.rename:
        space = _renamed(space, found, args.rename)
        found = clusters(space)
    if changing:
        # -k and --off shape the clusters, but are not for the file to keep.
        save(load(args.model).annotated(ANNOTATION, space.annotations.get(ANNOTATION)), path)
        say(f"Saved {path}.")
    if not (changing and is_stream(path)):
        output.show(args, {"clusters": list(found)}, _table(space, found, args.csv), found.notices)


def _renamed(space: Space, found: Results[Cluster], names: list[list[str]]) -> Space:
    for row, name in [(numbered(found, number), name) for number, name in names]:
        space = rename_cluster(space, row, name)
        say(f"Cluster {row.number} ({row.label}; {counted(row.size, 'document')}) is now “{name}”.")
    return space


def _table(space: Space, found: Results[Cluster], by_document: bool) -> output.Table:
    if by_document:
        homes = {document: (row.number, row.label) for row in found for document in row.documents}
        lines = ((document, *homes.get(document, (None, ""))) for document in space.corpus.ids)
        return ["id", "cluster_number", "cluster"], lines
    rows = ((row.number, row.label, row.size, row.terms[:_TERMS_SHOWN]) for row in found)
    return ["number", "label", "documents", "distinctive terms"], rows
