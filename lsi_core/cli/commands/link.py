"""Print a link that opens a small model in the page. It holds the documents' text.

It also holds their metadata, and your cluster names, judgments and synonyms, but no past queries.
"""

from argparse import ArgumentParser, Namespace

from lsi_core.base.errors import LsiError
from lsi_core.cli.flags import add_model, load_model
from lsi_core.cli.output import show_text
from lsi_core.publishing.links import link

_TABS = ("search", "weights", "terms", "topics", "clusters", "map", "tune")


def configure(parser: ArgumentParser) -> None:
    add_model(parser)
    parser.add_argument("site", metavar="SITE", help="the address at which the page is hosted")
    about = "the tab to open (default: search)"
    parser.add_argument("--tab", type=str.lower, choices=_TABS, default=_TABS[0], help=about)
    parser.add_argument("--query", default="", help="the query to show")


def run(args: Namespace) -> None:
    if not args.site.lower().startswith(("https://", "http://")):
        raise LsiError(f"SITE must start with https:// or http://, not “{args.site}”.")
    show_text(link(load_model(args), args.site, tab=args.tab, query=args.query))
