"""List the neighbours of every term."""

from argparse import ArgumentParser, Namespace

from lsi_core.cli import flags, output, research_flags
from lsi_core.research.thesaurus import pair_table, thesaurus


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    flags.add_top(parser, what="neighbours of each term")
    research_flags.add_min_documents(parser)
    about = "leave out neighbours with a lower cosine"
    parser.add_argument("--min-score", type=float, default=-1.0, metavar="X", help=about)
    output.add_output(parser)


def run(args: Namespace) -> None:
    space = flags.load_model(args)
    with output.progress_bar() as progress:
        found = thesaurus(
            space,
            top=args.top,
            min_documents=args.min_documents,
            min_score=args.min_score,
            progress=progress,
        )
    output.show(args, found, pair_table(found) if args.csv else None)
