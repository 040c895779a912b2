"""Assemble the static site. Every path in it is relative, and named for its content."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from build.cache import ROOT, SITE, WEB, BuildError, cached, files_under, fingerprint, locked
from build.runtime.assemble import add_runtime
from build.website.licences import licences
from build.website.scripts import add_scripts, add_service_worker
from lsi_core.base.version import VERSION

SAMPLES = WEB / "samples"


def build_site(target: Path) -> None:
    """Build aside and then swap, so that a failed build leaves the last good site in place."""
    if target != SITE and (others := _unlisted(target)):
        raise BuildError(
            f"{target} holds {others[0]}, which is no part of a built site, so it is left alone. "
            "Name another folder. `lsi site -o` can write beside .git and CNAME."
        )
    if target.is_file():
        raise BuildError(f"{target} is a file, so it is left alone. Name a folder.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=".building-") as scratch:
        site = Path(scratch, "site")
        _fill(site)
        with locked("swap"):
            if target.exists():
                target.rename(Path(scratch, "previous"))
            site.rename(target)


def render_page(template: str, script: str, style: str, description: dict[str, Any]) -> str:
    data = json.dumps(description, separators=(",", ":")).replace("<", "\\u003c")
    page = template.replace("{{script}}", script).replace("{{style}}", style)
    return page.replace("{{site}}", data)


def _names(site: Path) -> list[str]:
    return [path.relative_to(site).as_posix() for path in files_under(site)]


def _unlisted(site: Path) -> list[str]:
    """The files that replacing this folder would lose."""
    try:
        listed = set(json.loads((site / "files.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        listed = set()
    return [name for name in _names(site) if name not in listed]


def _fill(site: Path) -> None:
    shutil.copytree(WEB / "static", site)
    scripts = add_scripts(site)
    samples = json.loads((SAMPLES / "index.json").read_bytes())
    opening = _opening(samples[0])
    (site / "licences.txt").write_bytes(licences(scripts.libraries).encode())
    description = {
        "version": VERSION,
        "worker": scripts.worker,
        "runtime": add_runtime(site),
        "samples": [_add_sample(site, sample) for sample in samples],
        "opening": {
            "model": _add(site, "opening", opening / "model.lsi"),
            "replies": _add(site, "opening", opening / "replies.json"),
        },
        "licences": "licences.txt",
    }
    template = (WEB / "index.html").read_text("utf-8")
    page = render_page(template, scripts.script, scripts.style, description)
    (site / "index.html").write_bytes(page.encode())
    (site / ".nojekyll").touch()
    _add_listing(site)
    add_service_worker(site)


def _add(site: Path, folder: str, source: Path) -> str:
    stem, dot, suffixes = source.name.partition(".")
    path = f"{folder}/{stem}-{fingerprint([source])}{dot}{suffixes}"
    (site / folder).mkdir(exist_ok=True)
    shutil.copyfile(source, site / path)
    return path


def _add_sample(site: Path, sample: dict[str, Any]) -> dict[str, Any]:
    parts = [part for part in ("file", "queries", "qrels") if part in sample]
    return sample | {part: _add(site, "samples", SAMPLES / sample[part]) for part in parts}


def _opening(sample: dict[str, Any]) -> Path:
    """The first example's model and replies, which the page shows while Python starts."""
    data = (SAMPLES / sample["file"]).read_bytes()

    def fill(folder: Path) -> None:
        from lsi_core.bridge.opening import record

        model, replies = record(sample, data)
        (folder / "model.lsi").write_bytes(model)
        (folder / "replies.json").write_bytes(json.dumps(replies, separators=(",", ":")).encode())

    return cached("opening", [ROOT / "lsi_core", json.dumps(sample), data], fill, keep=50)


def _add_listing(site: Path) -> None:
    """files.json lets the page copy the site. It names itself and the service worker too."""
    names = [*_names(site), "files.json", "service-worker.js"]
    (site / "files.json").write_bytes(json.dumps(sorted(names), indent=0).encode())
