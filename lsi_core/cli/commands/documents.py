"""List a model's documents, or show some of them whole."""

import json
from argparse import ArgumentParser, Namespace

from lsi_core.base.corpus import Corpus
from lsi_core.base.declaration import checked
from lsi_core.base.kinds import Integer
from lsi_core.base.notices import Notice
from lsi_core.cli import flags, output


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser, adjustable=False)
    parser.add_argument("ids", nargs="*", metavar="ID", help="the documents to show")
    flags.add_top(parser, None, "documents")
    output.add_output(parser)


def run(args: Namespace) -> None:
    corpus = flags.load_model(args).corpus
    positions = [corpus.position(name) for name in args.ids] or range(len(corpus))
    notices = []
    if args.top is not None and checked("top", args.top, Integer(1, 10**9)) < len(positions):
        notices = [Notice("window", f"These are the first {args.top:,} of {len(positions):,}.")]
        positions = positions[: args.top]
    if args.json:
        output.show(args, {"documents": map(corpus.__getitem__, positions)}, notices=notices)
    elif args.csv:
        whole = ([corpus.ids[i], corpus.title(i), corpus.text(i)] for i in positions)
        output.show(args, {}, (["id", "title", "text"], whole), notices)
    elif args.ids:
        output.show_text("\n\n".join(_whole(corpus, position) for position in positions))
    else:
        labels = ([corpus.ids[i], corpus.label(i)] for i in positions)
        output.show(args, {}, (["id", "document"], labels), notices)


def _whole(corpus: Corpus, position: int) -> str:
    about = [("id", corpus.ids[position]), *corpus.metadata[position].items()]
    lines = [
        f"{name}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for name, value in about
    ]
    return "\n".join([*lines, "", corpus.content(position)])
