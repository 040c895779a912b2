"""Arguments that the keyword research commands share."""

from argparse import ArgumentParser, Namespace

from lsi_core.cli import flags


def add_min_documents(parser: ArgumentParser) -> None:
    about = "list only terms found in N documents or more (default: grows with the corpus)"
    parser.add_argument("--min-documents", type=int, metavar="N", help=about)


def file_texts(path: str, split: str) -> list[str]:
    """The texts in a file of any format that can be read. `-` is standard input."""
    corpus = flags.read_inputs(Namespace(split=split), paths=[path]).corpus
    return list(map(corpus.content, range(len(corpus))))


def file_text(path: str) -> str:
    return "\n\n".join(file_texts(path, "file"))
