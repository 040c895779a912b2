"""Turn the app's files and a model into a site that searches that model and does nothing else."""

import io
import json
import zipfile
from collections.abc import Iterable

from lsi_core.base.errors import LsiError
from lsi_core.base.notices import Notice, counted
from lsi_core.base.progress import Progress, silent
from lsi_core.clusters.clustering import clusters
from lsi_core.publishing import app
from lsi_core.publishing.app import Files
from lsi_core.publishing.browsing import listing
from lsi_core.publishing.public import public_copy
from lsi_core.space.space import Space
from lsi_core.storage.model_file import to_bytes

FRONT = "published.json"

_WORKBENCH_FOLDERS = ("samples/", "opening/")
_WORKBENCH_KEYS = ("samples", "opening", "project")
_COMPRESSED = (".pack", ".whl")
_MOST_SUBJECTS = 10
_MOST_ON_GITHUB = 100 * 2**20


def search_site(
    space: Space,
    app_files: Files,
    *,
    title: str = "",
    base_url: str = "",
    keep: Iterable[str] = (),
    progress: Progress = silent,
) -> tuple[Files, list[Notice]]:
    """The site's files. The page asks afresh for `FRONT`, which names the model by its content."""
    described = app.description(app_files[app.PAGE])
    if not described or described["runtime"]["core"]["path"] not in app_files:
        raise LsiError("The app's own files are from two versions. Reload the page and try again.")
    public, notices = public_copy(space, base_url, keep, progress)
    title, count = " ".join(title.split()) or "Search", len(public.corpus)
    model = to_bytes(public)
    if len(model) > _MOST_ON_GITHUB:
        message = (
            f"The model is {len(model) / 2**20:,.0f} MiB, and a GitHub repository takes no file "
            "over 100 MiB. Use another host, fewer documents or a lower k."
        )
        notices.append(Notice("too-large-for-github", message))
    model_path = app.model_path(model)
    front = {
        "title": title,
        "model": model_path,
        "documents": count,
        "subjects": _subjects(public, progress),
        "first": listing(public.corpus),
    }
    described = {key: value for key, value in described.items() if key not in _WORKBENCH_KEYS}
    page = app.with_description(app_files[app.PAGE], {**described, "published": FRONT})
    files = {
        **{
            name: data
            for name, data in app_files.items()
            if not name.startswith(_WORKBENCH_FOLDERS)
        },
        app.PAGE: app.with_title(page, title, f"Search {counted(count, 'document')} by meaning."),
        app.SERVICE_WORKER: app.NO_CACHE_WORKER,
        FRONT: json.dumps(front).encode(),
        model_path: model,
        ".nojekyll": b"",
    }
    files[app.LISTING] = json.dumps(sorted({*files, app.LISTING}), indent=0).encode()
    return files, notices


def zipped(files: Files, progress: Progress = silent) -> memoryview:
    archive, done, total = io.BytesIO(), 0, sum(map(len, files.values()))
    with zipfile.ZipFile(archive, "w") as writer:
        for name, data in sorted(files.items()):
            progress("Packing the site", done / total)
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # a web server must be able to read it
            method = zipfile.ZIP_STORED if name.endswith(_COMPRESSED) else zipfile.ZIP_DEFLATED
            writer.writestr(entry, data, method, compresslevel=1)
            done += len(data)
    return archive.getbuffer()


def _subjects(space: Space, progress: Progress) -> list[str]:
    """Queries to start from: the leading word of each of the largest clusters."""
    words = (row.terms[0] for row in clusters(space, progress=progress) if row.terms)
    return list(dict.fromkeys(words))[:_MOST_SUBJECTS]
