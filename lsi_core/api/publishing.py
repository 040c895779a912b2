"""The model's methods for handing it to other people."""

from collections.abc import Iterable

from lsi_core.base.notices import Notice
from lsi_core.space.space import Space
from lsi_core.storage.atomic import PathLike, replacing
from lsi_core.storage.model_file import check_no_model_at


class Publishing(Space):
    def publish(
        self, folder: PathLike, *, title: str = "", base_url: str = "", keep: Iterable[str] = ()
    ) -> list[Notice]:
        """Write a static search site. It holds the documents' text, for anyone to read.

        A document with no `url` links to its id under `base_url`. Annotations are left out, and
        so is all metadata but the fields named in `keep`. The notices say what that was.
        """
        from lsi_core.publishing.app import app_files
        from lsi_core.publishing.folder import write_folder
        from lsi_core.publishing.search_site import search_site

        files, notices = search_site(self, app_files(), title=title, base_url=base_url, keep=keep)
        write_folder(files, folder)
        return notices

    def report(self, path: PathLike | None = None, *, title: str = "") -> str:
        """One HTML page of the map, clusters, topics and settings, also saved to `path` if given.

        It has no scripts and makes no requests. It quotes the start of some documents.
        """
        from lsi_core.publishing.report.page import report

        page = report(self, title)
        if path is not None:
            check_no_model_at(path)
            with replacing(path) as file:
                file.write(page)
        return page.decode()
