"""Print a link that opens a small model in the page. It holds the documents' text."""

from argparse import ArgumentParser, Namespace

from lsi_core.cli.flags import add_model, load_model
from lsi_core.cli.output import show_text
from lsi_core.publishing.links import link


def configure(parser: ArgumentParser) -> None:
    add_model(parser)
    parser.add_argument("site", metavar="SITE", help="the address at which the page is hosted")
    parser.add_argument("--tab", default="search", help="the tab to open (default: search)")
    parser.add_argument("--query", default="", help="the query to show")


def run(args: Namespace) -> None:
    show_text(link(load_model(args), args.site, tab=args.tab, query=args.query))
