"""Show how two terms are linked: by shared documents, or through bridging terms."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.notices import counted
from lsi_core.base.results import cell_text
from lsi_core.cli import flags, output
from lsi_core.explain.chains import described
from lsi_core.explain.pair import cooccurrence


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    parser.add_argument("term", metavar="TERM", help="a word, in any form")
    parser.add_argument("other", metavar="OTHER", help="the word to link it to")
    flags.add_top(parser, 5, "shared documents and chains")
    output.add_output(parser)


def run(args: Namespace) -> None:
    pair = cooccurrence(flags.load_model(args), args.term, args.other, top=args.top)
    chains = [[pair.together]] if pair.together.count else []
    chains += [path.links for path in pair.paths]
    if not (args.json or args.csv):
        order = f"order {pair.order}" if pair.order else "not connected"
        cosine = "no cosine" if pair.cosine is None else f"cosine {cell_text(pair.cosine)}"
        output.show_text(
            f"“{pair.first}” and “{pair.second}”: {order}, {cosine}",
            f"{counted(pair.together.count, 'shared document')}, "
            f"{counted(pair.bridges, 'bridging term')}",
            "",
        )
    rows = [[len(chain), described(chain)] for chain in chains]
    output.show(args, pair, (["steps", "chain [documents]"], rows))
