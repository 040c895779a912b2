"""Compare texts in the model's space: all pairs, one to many, or sentence to sentence."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.corpus import shortened
from lsi_core.base.errors import OptionError
from lsi_core.base.results import cell_text
from lsi_core.cli import flags, output, research_flags
from lsi_core.research.comparing import compare, compare_sentences

_TEXT_SHOWN = 32


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="the texts themselves")
    about = "a file that is one more text; - is standard input (repeatable)"
    parser.add_argument("--file", action="append", default=[], metavar="FILE", help=about)
    parser.add_argument("--lines", metavar="FILE", help="a file with a text in each line or row")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--to", metavar="TEXT", help="compare each text with this one only")
    about = "each sentence of one text with the next, or with the closest of a second text"
    how.add_argument("--sentences", action="store_true", help=about)
    flags.add_top(parser, None, "pairs")
    output.add_output(parser)


def run(args: Namespace) -> None:
    space = flags.load_model(args)
    texts = [*args.texts, *map(research_flags.file_text, args.file)]
    if args.lines:
        texts += research_flags.file_texts(args.lines, "line")
    if not args.sentences:
        found = compare(space, texts, to=args.to, top=args.top)
    elif args.top is not None:
        raise OptionError("--sentences lists every sentence in order, so it takes no --top.")
    elif len(texts) in (1, 2):
        found = compare_sentences(space, *texts)
    else:
        raise OptionError(f"--sentences takes one text or two, not {len(texts)}.")
    rows = (
        (
            f"{pair.first} {shortened(pair.first_text, _TEXT_SHOWN)}",
            f"{pair.second} {shortened(pair.second_text, _TEXT_SHOWN)}",
            pair.score,
            pair.shared,
        )
        for pair in found
    )
    output.show(args, found, None if args.csv else (["first", "second", "score", "shared"], rows))
    if args.sentences and found.mean is not None and not (args.json or args.csv):
        output.show_text(f"Mean cosine: {cell_text(found.mean)}")
