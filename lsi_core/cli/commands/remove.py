"""Remove documents from a model.

Their words stay in the vocabulary, and the dimensions stay as they are, unless --refit is given.
"""

from argparse import ArgumentParser, Namespace

from lsi_core.cli import flags, saving
from lsi_core.space.folding import without_documents


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser, adjustable=False)
    parser.add_argument("ids", nargs="+", metavar="ID", help="as lsi documents lists them")
    saving.add_change(parser)


def run(args: Namespace) -> None:
    space, path = flags.load_model(args), saving.destination(args)
    saving.save_change(args, without_documents(space, args.ids), path)
