"""Change the text or title of one document of a model. Its id and metadata stay."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.corpus import TEXT, TITLE, Corpus
from lsi_core.base.errors import LsiError
from lsi_core.cli import flags, saving
from lsi_core.reading.values import clean_text
from lsi_core.space.folding import with_edit


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser, adjustable=False)
    parser.add_argument("id", metavar="ID", help="the document to change")
    parser.add_argument("text", nargs="?", metavar="TEXT", help="its new text")
    about = "take the new text from a file; - is standard input"
    parser.add_argument("--file", metavar="PATH", help=about)
    parser.add_argument("--title", help="its new title")
    saving.add_change(parser)
    parser.set_defaults(split="file")


def run(args: Namespace) -> None:
    space, path = flags.load_model(args), saving.destination(args, [args.file])
    old = space.corpus.take([space.corpus.position(args.id)])
    title, text = _new_content(args)
    fields = dict(old.fields)
    if text is not None:
        # A table's documents have text columns of their own, and the first one takes the text.
        names = [name for name in fields if name != TITLE] or [TEXT]
        fields |= {name: [clean_text(text) if name == names[0] else ""] for name in names}
    if title is not None:
        fields[TITLE] = [clean_text(title)]
    changed = with_edit(space, args.id, Corpus(old.ids, fields, old.metadata))
    saving.save_change(args, changed, path)


def _new_content(args: Namespace) -> tuple[str | None, str | None]:
    if args.text == "-" and args.file is None:
        args.text, args.file = None, "-"
    if args.file is None and args.text is None and args.title is None:
        raise LsiError("Give the document's new TEXT, a --file that holds it, or a --title.")
    if args.file is None:
        return args.title, args.text
    if args.text is not None:
        raise LsiError("Give the new text as TEXT or with --file, not both.")
    read = flags.read_inputs(args, paths=[args.file]).corpus
    if len(read) != 1:
        raise LsiError(f"“{args.file}” holds {len(read):,} documents, and an edit takes one.")
    return (read.title(0) or None) if args.title is None else args.title, read.text(0)
