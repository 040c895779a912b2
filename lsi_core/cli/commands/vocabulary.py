"""List a model's terms with their counts and weights."""

from argparse import ArgumentParser, Namespace

from lsi_core.advice.vocabulary import SORTS, term_counts, zipf
from lsi_core.base.notices import Notice, counted
from lsi_core.cli import flags, output


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser, adjustable=False)
    about = "list only the terms that contain this"
    parser.add_argument("containing", nargs="?", default="", metavar="TEXT", help=about)
    flags.add_top(parser, default=None, what="terms")
    parser.add_argument("--sort", choices=list(SORTS.choices), default="count", help="the order")
    parser.add_argument("--reverse", action="store_true", help="turn the order round")
    about = "list the points of the Zipf curve, and give its slope"
    parser.add_argument("--zipf", action="store_true", help=about)
    output.add_output(parser)


def run(args: Namespace) -> None:
    space = flags.load_model(args)
    if args.zipf:
        curve = zipf(space)
        message = (
            f"The slope is {curve.slope:.2f}. Of {counted(curve.terms, 'term')}, "
            f"{curve.used_once:.0%} are used once."
        )
        output.show(args, curve, notices=[Notice("zipf", message)])
        return
    found = term_counts(space, args.containing, sort=args.sort, reverse=args.reverse, top=args.top)
    nothing = Notice("no-terms", f"No term contains “{args.containing}”.")
    output.show(args, found, notices=[] if found else [nothing])
