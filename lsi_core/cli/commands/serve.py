"""Run the whole app for this machine alone, opening on MODEL if one is given.

The page works on a copy of MODEL: use Save as a file to keep changes outside the browser.
"""

import errno
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from lsi_core.base.declaration import checked
from lsi_core.base.errors import LsiError
from lsi_core.base.kinds import Integer
from lsi_core.cli import flags, output
from lsi_core.cli.messages import say
from lsi_core.publishing.server import SiteServer
from lsi_core.publishing.serving import app_server

USUAL_PORT = 8574
"""A browser keeps projects by port, so the same one is used whenever it is free."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("model", nargs="?", metavar="MODEL", help="a .lsi file to open")
    about = f"0 takes any free port (default: {USUAL_PORT}, if it is free)"
    parser.add_argument("--port", type=int, metavar="N", help=about)
    parser.add_argument("--open", action="store_true", help="open the page in the browser")


def run(args: Namespace) -> None:
    with _server(args) as server, suppress(KeyboardInterrupt):
        output.show_text(f"LSI Workbench is at {server.url} (Ctrl+C stops it)")
        sys.stdout.flush()
        if args.open:
            import webbrowser

            webbrowser.open(server.url)
        server.serve_forever()


def _server(args: Namespace) -> SiteServer:
    port = USUAL_PORT if args.port is None else checked("port", args.port, Integer(0, 65_535))
    space = None if args.model is None else flags.load_model(args)
    name = Path(args.model or "").name
    try:
        return app_server(port, space, name)
    except OSError as error:
        if args.port is not None or error.errno != errno.EADDRINUSE:
            raise LsiError(f"Cannot use port {port}: {error.strerror}.", option="port") from error
    say(f"note: Port {port} is taken. Projects saved in the browser there do not show on another.")
    return app_server(0, space, name)
