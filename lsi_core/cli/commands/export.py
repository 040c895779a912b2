"""Write a model's documents, matrices, vectors or synonyms for another program."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.errors import LsiError
from lsi_core.cli import flags, output
from lsi_core.cli.messages import say
from lsi_core.exports.formats import FORMATS, choose
from lsi_core.exports.options import ExportOptions
from lsi_core.exports.writing import export
from lsi_core.storage.atomic import is_stream


def configure(parser: ArgumentParser) -> None:
    listing = "\n".join(f"  {name:<15}{format.purpose}" for name, format in FORMATS.items())
    parser.description = f"{__doc__}\n\nformats:\n{listing}"
    flags.add_model(parser)
    parser.add_argument("format", metavar="FORMAT", help="one of the formats above")
    about = "a file, or a folder to write in (default: standard output, if redirected)"
    parser.add_argument("-o", "--output", default="-", metavar="PATH", help=about)
    parser.add_argument("--json", action="store_true", help="list the files written in JSON")
    flags.add_options(parser, ExportOptions)


def run(args: Namespace) -> None:
    given = flags.given_options(args, ExportOptions)
    choose(args.format, given)
    path = flags.dash_as_output(args.output)
    if args.json and is_stream(path):
        raise LsiError("--json and the export cannot both go to standard output. Give -o PATH.")
    space = flags.load_model(args)
    with output.progress_bar() as progress:
        written = export(space, args.format, path, progress, given, args.model)
    if args.json:
        output.show(args, written)
        return
    output.show_notices(written.notices)
    if not is_stream(path):
        say(*(f"Wrote {file.path} ({file.bytes:,} bytes)." for file in written))
