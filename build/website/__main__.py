"""The `build` and `serve` commands."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from build.cache import DIST, SITE, BuildError
from build.runtime.assemble import build_wheel
from build.website.assemble import build_site


def main() -> None:
    parser = argparse.ArgumentParser(prog="build/run.py build")
    parser.add_argument("--out", type=Path, default=SITE, help="where the site goes")
    parser.add_argument("--no-wheel", action="store_true", help="skip the wheel in dist/")
    parser.add_argument("--serve", action="store_true", help="then serve the site on loopback")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
    options = parser.parse_args()

    site = options.out.resolve()
    build_site(site)
    print(f"Built {site}")
    if not options.no_wheel:
        print(f"Built {build_wheel(DIST, site)}")
    if options.serve:
        _serve(site, options.port)


def _serve(site: Path, port: int) -> None:
    from lsi_core.publishing.server import SiteServer

    try:
        server = SiteServer(site, port)
    except OSError as error:
        raise BuildError(f"cannot use port {port} ({error.strerror}). Set --port.") from error
    with server, suppress(KeyboardInterrupt):
        print(f"LSI Workbench is at {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(f"error: {error}")
