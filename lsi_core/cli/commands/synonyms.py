"""List, accept or reject the synonyms that are kept with a model, for the synonyms export."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.errors import OptionError
from lsi_core.base.notices import Notice
from lsi_core.cli import flags, output, saving
from lsi_core.cli.messages import say
from lsi_core.research.synonyms import accept_synonyms, reject_synonyms, synonyms
from lsi_core.storage.atomic import is_stream
from lsi_core.storage.model_file import save


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser, adjustable=False)
    parser.add_argument("term", nargs="?", metavar="TERM", help="the term to review")
    parser.add_argument("--accept", nargs="+", metavar="WORD", help="keep these as its synonyms")
    parser.add_argument("--reject", nargs="+", metavar="WORD", help="take these off its list")
    parser.add_argument("-o", "--output", metavar="PATH", help="save here and leave MODEL alone")
    output.add_output(parser)


def run(args: Namespace) -> None:
    if (args.term is not None) != bool(args.accept or args.reject):
        raise OptionError("Give a TERM with --accept or --reject, or neither to list the synonyms.")
    space = flags.load_model(args)
    if args.accept:
        space = accept_synonyms(space, args.term, args.accept)
    if args.reject:
        space = reject_synonyms(space, args.term, args.reject)
    if args.term is not None or args.output:
        path = saving.destination(args)
        save(space, path)
        say(f"Saved {path}.")
        if is_stream(path):
            return
    reviewed = synonyms(space)
    message = "The model keeps no synonyms. Give a TERM and --accept to add some."
    notices = [] if reviewed else [Notice("no-synonyms", message)]
    output.show(args, {"synonyms": reviewed}, (["term", "synonyms"], reviewed.items()), notices)
