"""Serve a built site on loopback, as a static host would."""

import io
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"

# Browsers refuse modules and WebAssembly of the wrong type, and some systems' tables are wrong.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingHTTPServer):
    """Listens at `url` from the start. Port 0 takes any free port.

    `held` has files, by path, that stand in for the folder's or join them.
    """

    request_queue_size = 64

    def __init__(
        self,
        folder: Path,
        port: int = 0,
        sub_path: str = "",
        held: Mapping[str, bytes] | None = None,
    ) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.folder = folder
        self.held = held or {}
        self.prefix = f"/{sub_path.strip('/')}/".replace("//", "/")
        self.url = f"http://{LOOPBACK}:{self.server_port}{self.prefix}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A tab that closes during a download is no fault.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def serving(folder: Path, port: int = 0, sub_path: str = "") -> Iterator[str]:
    """Serve in the background for the length of a `with` block, and give the site's address."""
    with SiteServer(folder, port, sub_path) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer

    def __init__(self, request: Any, client_address: Any, server: SiteServer) -> None:
        super().__init__(request, client_address, server, directory=server.folder)

    def send_head(self) -> BinaryIO | None:
        # A published site holds its documents: keep out pages whose own name points at loopback.
        if self.headers.get("Host", "").partition(":")[0] not in (LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, "Open this site at its loopback address")
        elif not f"{self.path}/".startswith(self.server.prefix):
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            name = urlsplit(self.path).path.removeprefix(self.server.prefix) or "index.html"
            return self._send_held(name) if name in self.server.held else super().send_head()
        return None

    def _send_held(self, name: str) -> BinaryIO:
        """With no date, so that a browser has nothing to call its old copy fresh by."""
        data = self.server.held[name]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return io.BytesIO(data)

    def translate_path(self, path: str) -> str:
        return super().translate_path(path[len(self.server.prefix) - 1 :])

    def guess_type(self, path: Any) -> str:
        return TYPES.get(Path(path).suffix, "application/octet-stream")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that a reload shows a rebuild
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The core never prints."""
