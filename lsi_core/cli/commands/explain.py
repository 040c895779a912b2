"""Explain a cell of A_k: the sum that makes it, and the co-occurrences behind it."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.results import cell_text, tabulate
from lsi_core.cli import flags, output
from lsi_core.explain.cell import explain
from lsi_core.explain.chains import described


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    parser.add_argument("term", metavar="TERM", help="the cell's row: a word, in any form")
    parser.add_argument("document", metavar="ID", help="its column, as lsi documents lists them")
    about = "what the table adds up over (default: words); JSON holds both"
    parser.add_argument("--by", choices=("words", "dimensions"), default="words", help=about)
    about = "how many words to trace back to the term (default: 5)"
    parser.add_argument("--paths", type=int, default=5, metavar="N", help=about)
    output.add_output(parser)


def run(args: Namespace) -> None:
    cell = explain(flags.load_model(args), args.term, args.document, paths=args.paths)
    readable = not (args.json or args.csv)
    if readable:
        output.show_text(
            f"“{cell.term}” in document {cell.id} ({cell.label})",
            f"A has {cell_text(cell.original)} and A_k has {cell_text(cell.value)}, the sum of:",
            "",
        )
    output.show(args, cell, tabulate(cell.contributions if args.by == "words" else cell.dimensions))
    if readable and cell.paths:
        lines = (f"{path.value:+.4f}  {described(path.links)}" for path in cell.paths)
        output.show_text("", "By way of:", *lines)
