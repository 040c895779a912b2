"""Bundle the page's JavaScript and CSS with esbuild."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from build.cache import WEB, files_under, fingerprint
from build.tools import node, node_modules, output

SERVICE_WORKER = "src/offline/service-worker.js"


class Scripts(NamedTuple):
    """Paths within the site, and the folders of the npm packages that were bundled."""

    script: str
    style: str
    worker: str
    libraries: set[Path]


def add_scripts(site: Path) -> Scripts:
    def entry(metafile: dict[str, Any], source: str) -> tuple[str, dict[str, Any]]:
        outputs: dict[str, dict[str, Any]] = metafile["outputs"]
        return next(pair for pair in outputs.items() if pair[1].get("entryPoint") == source)

    def in_site(path: str) -> str:
        return f"assets/{Path(path).name}"

    names = {"outdir": str(site / "assets"), "entryNames": "[name]-[hash]"}
    page = _esbuild(entryPoints=["src/main.jsx"], splitting=True, **names)
    worker = _esbuild(entryPoints=["src/engine/worker.js"], **names)
    script, details = entry(page, "src/main.jsx")
    # The entry's stylesheet already holds the CSS of its lazy imports.
    for path in page["outputs"]:
        if path.endswith(".css") and path != details["cssBundle"]:
            (site / in_site(path)).unlink()
    offline = _service_worker(site, [], write=False)
    return Scripts(
        script=in_site(script),
        style=in_site(details["cssBundle"]),
        worker=in_site(entry(worker, "src/engine/worker.js")[0]),
        libraries=_libraries(page) | _libraries(worker) | _libraries(offline),
    )


def add_service_worker(site: Path) -> None:
    """Bundle the service worker with a list of everything in the site. So it comes last."""
    manifest = [
        {"url": path.relative_to(site).as_posix(), "revision": fingerprint([path])}
        for path in files_under(site)
        if not path.name.startswith(".")  # some hosts do not serve these
    ]
    _service_worker(site, manifest, write=True)


def _service_worker(site: Path, manifest: list[dict[str, str]], *, write: bool) -> dict[str, Any]:
    define = {"self.__WB_MANIFEST": json.dumps(manifest), "process.env.NODE_ENV": '"production"'}
    target = {"outfile": str(site / "service-worker.js"), "write": write}
    return _esbuild(entryPoints=[SERVICE_WORKER], format="iife", define=define, **target)


def _esbuild(**options: object) -> dict[str, Any]:
    node_modules()
    driver = Path(__file__).with_name("bundle.mjs")
    metafile: dict[str, Any] = json.loads(output(node(), driver, json.dumps(options), cwd=WEB))
    return metafile


def _libraries(metafile: dict[str, Any]) -> set[Path]:
    sources = (source for file in metafile["outputs"].values() for source in file["inputs"])
    matches = (re.match(r".*node_modules/(@[^/]+/)?[^/]+", source) for source in sources)
    return {WEB / match[0] for match in matches if match}
