"""Show a term as the documents use it."""

from argparse import ArgumentParser, Namespace

from lsi_core.cli import flags, output
from lsi_core.research.contexts import contexts


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser, adjustable=False)
    parser.add_argument("term", metavar="TERM", help="a word or phrase, in any form")
    flags.add_top(parser, what="lines")
    about = "characters on either side (default: 40)"
    parser.add_argument("--width", type=int, default=40, metavar="N", help=about)
    output.add_output(parser)


def run(args: Namespace) -> None:
    found = contexts(flags.load_model(args), args.term, top=args.top, width=args.width)
    lines = [(line.id, f"{line.before}[{line.word}]{line.after}") for line in found]
    output.show(args, found, None if args.csv else (["id", "context"], lines))
