"""List the terms closest to a draft or a document: those it has, and those it lacks."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.errors import OptionError
from lsi_core.cli import flags, output, research_flags
from lsi_core.research.gaps import gaps


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    parser.add_argument("text", nargs="?", metavar="TEXT", help="the draft itself")
    parser.add_argument("--file", metavar="FILE", help="a file of it; - is standard input")
    parser.add_argument("--document", metavar="ID", help="a document of the model")
    flags.add_top(parser, 15, "terms of each kind")
    research_flags.add_min_documents(parser)
    output.add_output(parser)


def run(args: Namespace) -> None:
    if [args.text, args.file, args.document].count(None) != 2:
        raise OptionError("Give exactly one of TEXT, --file and --document.")
    space = flags.load_model(args)
    text = args.text if args.file is None else research_flags.file_text(args.file)
    found = gaps(
        space, text, document_id=args.document, top=args.top, min_documents=args.min_documents
    )
    rows = [
        (kind, row.term, row.score, row.uses, row.documents)
        for kind, terms in (("has", found.has), ("lacks", found.lacks))
        for row in terms
    ]
    output.show(args, found, (["text", "term", "score", "uses", "documents"], rows))
