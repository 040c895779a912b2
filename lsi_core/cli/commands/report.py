"""Write one HTML file of a model's map, clusters, topics and settings.

It has no scripts and makes no requests. It quotes the titles or first words of some documents.
"""

from argparse import ArgumentParser, Namespace

from lsi_core.cli import flags, output
from lsi_core.cli.messages import say
from lsi_core.publishing.report.page import report
from lsi_core.storage.atomic import is_stream, replacing


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    about = "the .html file; - is standard output"
    parser.add_argument("-o", "--output", required=True, metavar="PATH", help=about)
    parser.add_argument("--title", default="", help="the report's heading")


def run(args: Namespace) -> None:
    path = flags.result_path(args.output)
    space = flags.load_model(args)
    with output.progress_bar() as progress:
        page = report(space, args.title, progress)
    with replacing(path) as file:
        file.write(page)
    if not is_stream(path):
        say(f"Wrote {path}. It quotes the titles or first words of some documents.")
