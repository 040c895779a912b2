"""The built app as files in memory, and the description that its page carries."""

import hashlib
import html
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lsi_core.base.errors import LsiError

Files = dict[str, bytes]
"""Contents by path within a site."""

PAGE = "index.html"
LISTING = "files.json"
SERVICE_WORKER = "service-worker.js"

NO_CACHE_WORKER = b"""// Removes the offline copy that an earlier site at this address made.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  const names = (await caches.keys()).filter((name) => name.endsWith(`-${registration.scope}`));
  await Promise.all([registration.unregister(), ...names.map((name) => caches.delete(name))]);
}
"""
"""A browser keeps a worker whose script is gone, so an old one has to be replaced, not removed."""

_PACKAGE = Path(__file__).parents[1]
_DESCRIPTION = re.compile(r'(<script type="application/json" id="site">)(.*?)(</script>)', re.S)
_TITLE = re.compile(r"(<title>)(.*?)(</title>)", re.S)
_SUMMARY = re.compile(r'(name="description"\s+content=")(.*?)(")', re.S)


def app_folder() -> Path:
    """The site that the wheel carries or, in a checkout, the one last built."""
    checkout = _PACKAGE.parent
    if (_PACKAGE / "site" / LISTING).exists():
        return _PACKAGE / "site"
    if not (checkout / "build" / "run.py").exists():
        raise LsiError(
            "The web app is missing: lsi-core was installed without its built site, which takes "
            "Node.js 20 or later to build. Install Node.js and then lsi-core again, or install a "
            "wheel that carries the site. The library and the other commands work without it."
        )
    if not (checkout / "dist" / "site" / LISTING).exists():
        raise LsiError(
            "The web app is missing: the site is not built in this checkout. Run "
            "“python3 build/run.py build”, which needs Node.js 20 or later."
        )
    return checkout / "dist" / "site"


def app_files() -> Files:
    folder = app_folder()
    return {
        name: (folder / name).read_bytes() for name in json.loads((folder / LISTING).read_bytes())
    }


def model_path(model: bytes) -> str:
    """Named for its content, so that no cache can give one model for another."""
    return f"model/{hashlib.sha256(model).hexdigest()[:12]}.lsi"


def description(page: bytes) -> dict[str, Any] | None:
    """The `Site` of web/src/site.js, or None if the page is not ours."""
    found = _DESCRIPTION.search(page.decode(errors="replace"))
    try:
        described = json.loads(found[2]) if found else None
    except ValueError:
        return None
    return described if isinstance(described, dict) and "runtime" in described else None


def with_description(page: bytes, described: Mapping[str, Any]) -> bytes:
    data = json.dumps(described, separators=(",", ":")).replace("<", "\\u003c")
    return _filled(page, _DESCRIPTION, data)


def with_title(page: bytes, title: str, summary: str) -> bytes:
    return _filled(_filled(page, _SUMMARY, html.escape(summary)), _TITLE, html.escape(title))


def _filled(page: bytes, slot: re.Pattern[str], content: str) -> bytes:
    filled = slot.sub(lambda found: found[1] + content + found[3], page.decode(), count=1)
    return filled.encode(errors="replace")
