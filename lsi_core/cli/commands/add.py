"""Add documents to a model.

They are folded into the dimensions as they are, and words new to the model are ignored, unless
--refit is given.
"""

from argparse import ArgumentParser, Namespace

from lsi_core.cli import flags, output, saving
from lsi_core.space.folding import with_documents


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s MODEL INPUT... [options]"
    flags.add_model(parser, adjustable=False)
    saving.add_change(parser)
    flags.add_inputs(parser)


def run(args: Namespace) -> None:
    space, path = flags.load_model(args), saving.destination(args, args.inputs)
    with output.progress_bar() as progress:
        reading = flags.read_inputs(args, progress)
        progress("Folding documents in", 0.0)
        space = with_documents(space, reading.corpus)
    saving.save_change(args, space, path, reading.notices)
