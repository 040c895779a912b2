"""List the documents nearest to a document."""

from argparse import ArgumentParser, Namespace

from lsi_core.cli import flags, output
from lsi_core.research.similar import similar


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    parser.add_argument("document", metavar="ID", help="the document to start from")
    flags.add_top(parser, what="documents")
    output.add_output(parser)


def run(args: Namespace) -> None:
    output.show(args, similar(flags.load_model(args), args.document, top=args.top))
