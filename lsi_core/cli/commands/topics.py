"""List the dimensions with the terms at their poles, or NMF topics, or each document's tags."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.errors import OptionError
from lsi_core.cli import flags, output
from lsi_core.space.space import Space
from lsi_core.topics.additive import Topic, nmf_topics
from lsi_core.topics.dimensions import Pole, dimension_slice, topics
from lsi_core.topics.tags import tags


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    views = parser.add_mutually_exclusive_group()
    about = "list topics by non-negative matrix factorisation, which read more easily"
    views.add_argument("--nmf", action="store_true", help=about)
    views.add_argument("--tags", action="store_true", help="list each document's NMF topics")
    views.add_argument("--slice", type=int, metavar="N", help="print dimension N's slice of A")
    about = "how many NMF topics to find (default: from the number of documents)"
    parser.add_argument("--count", type=int, metavar="N", help=about)
    flags.add_top(parser, what="terms and documents")
    output.add_output(parser)


def run(args: Namespace) -> None:
    if args.count is not None and not (args.nmf or args.tags):
        raise OptionError("--count goes with --nmf or --tags. For fewer dimensions, use -k.")
    space = flags.load_model(args)
    if args.slice is not None:
        _show_slice(args, space)
    elif args.tags:
        _show_tags(args, space)
    elif args.nmf:
        with output.progress_bar() as progress:
            found = nmf_topics(space, args.count, top=args.top, progress=progress)
        rows = ((row.number, row.share, row.size, _words(row)) for row in found)
        table = ["topic", "share", "documents", "terms"], rows
        output.show(args, {"topics": list(found)}, table, found.notices)
    else:
        _show_dimensions(args, space)


def _show_dimensions(args: Namespace, space: Space) -> None:
    found = topics(space, top=args.top)
    header = ["dimension", "on", "strength", "share", "positive pole", "negative pole"]
    rows = (
        (
            row.number,
            "yes" if row.on else "no",
            row.strength,
            row.share,
            _words(row.positive),
            _words(row.negative),
        )
        for row in found
    )
    output.show(args, {"topics": list(found)}, (header, rows))


def _show_slice(args: Namespace, space: Space) -> None:
    found = dimension_slice(space, args.slice, terms=args.top, documents=args.top)
    output.show(args, found, found.table())


def _show_tags(args: Namespace, space: Space) -> None:
    with output.progress_bar() as progress:
        rows = list(zip(space.corpus.ids, tags(space, args.count, progress=progress), strict=True))
    documents = [{"id": document, "tags": labels} for document, labels in rows]
    output.show(args, {"documents": documents}, (["id", "tags"], rows))


def _words(holder: Pole | Topic) -> list[str]:
    return [item.term for item in holder.terms]
