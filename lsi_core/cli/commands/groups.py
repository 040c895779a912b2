"""Group the terms, or a list of keywords, by the contexts that they share."""

from argparse import ArgumentParser, Namespace

from lsi_core.cli import flags, output, research_flags
from lsi_core.research.groups import term_groups

_TERMS_SHOWN = 12


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    parser.add_argument("terms", nargs="*", metavar="TERM", help="group only these terms")
    about = "how many groups to make (default: from the number of terms)"
    parser.add_argument("--count", type=int, metavar="N", help=about)
    research_flags.add_min_documents(parser)
    output.add_output(parser)


def run(args: Namespace) -> None:
    space = flags.load_model(args)
    with output.progress_bar() as progress:
        groups = term_groups(
            space,
            args.count,
            terms=args.terms or None,
            min_documents=args.min_documents,
            progress=progress,
        )
    table: output.Table
    if args.csv:
        members = (
            (group.label, *member)
            for group in groups
            for member in zip(group.terms, group.scores, strict=True)
        )
        table = ["group", "term", "score"], members
    else:
        rows = ((group.size, group.cohesion, group.terms[:_TERMS_SHOWN]) for group in groups)
        table = ["size", "cohesion", "most typical terms"], rows
    output.show(args, groups, table)
