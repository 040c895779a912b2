"""List the documents that repeat an earlier one, word for word or nearly."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.notices import Notice
from lsi_core.cli import flags, output
from lsi_core.research.duplicates import THRESHOLD, duplicates


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser, adjustable=False)
    about = f"the share of words in common, from 0.5 to 1 (default: {THRESHOLD})"
    parser.add_argument("--threshold", type=float, default=THRESHOLD, metavar="X", help=about)
    output.add_output(parser)


def run(args: Namespace) -> None:
    space = flags.load_model(args)
    with output.progress_bar() as progress:
        found = duplicates(space, threshold=args.threshold, progress=progress)
    message = f"No document shares {found.threshold:.0%} of its words with another."
    output.show(args, found, notices=[] if found else [Notice("no-duplicates", message)])
