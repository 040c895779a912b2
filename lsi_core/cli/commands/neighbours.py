"""List the terms nearest to a term, or to several at once."""

from argparse import ArgumentParser, Namespace

from lsi_core.cli import flags, output, research_flags
from lsi_core.research.neighbours import neighbours


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    parser.add_argument("terms", nargs="+", metavar="TERM", help="a word or phrase, in any form")
    flags.add_top(parser, what="neighbours")
    research_flags.add_min_documents(parser)
    output.add_output(parser)


def run(args: Namespace) -> None:
    space = flags.load_model(args)
    output.show(args, neighbours(space, args.terms, top=args.top, min_documents=args.min_documents))
