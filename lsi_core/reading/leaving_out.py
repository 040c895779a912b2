"""The files of a folder that are not its documents. Once read, they could well be published."""

import re
from collections.abc import Iterable, Iterator

from lsi_core.base.errors import ReadError

SETTINGS = "Settings, code and templates are not documents. To read one, set input_format."
DRAFT = "Drafts are not read with their folder. To read one, set input_format."
SECRET = "Keys and passwords are read only from a file that is given alone."
PUBLISHED = "A search site that was published earlier is not read again."


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_SETTINGS_SUFFIXES = _set(
    "yml yaml toml ini cfg conf lock properties gemspec webmanifest css scss sass less js mjs cjs "
    "map svg"
)
_SETTINGS_NAMES = re.compile(
    r"cname|_redirects|_headers|(gem|make|rake|docker|proc|pip|caddy)file|go\.(mod|sum)"
    r"|(manifest|package(-lock)?|composer|vercel|firebase|[\w.-]*(config|settings))(\.\w+)?\.json"
)
_SETTINGS_FOLDERS = _set(
    "_layouts _includes _data _sass _plugins _site _templates _build bower_components site-packages"
)
_SECRET_NAMES = re.compile(
    r".*\.(pem|key|p12|pfx|ppk|jks|env)|id_(rsa|dsa|ecdsa|ed25519)(\.pub)?|htpasswd"
    r"|credentials|(credentials|secrets?|client_secret.*|token)\.(json|ya?ml|toml)"
)
_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY")
_LONGEST_KEY_FILE = 20_000

# Elsewhere these may well be the corpus.
_SUFFIXES_IN_A_SITE = _set(
    "json xml py rb php sh go ts tsx jsx vue svelte astro njk liquid hbs ejs erb sql log bak"
)
_NAMES_IN_A_SITE = re.compile(
    r"404\.(html|md)|(robots|humans|security|(app-)?ads|requirements[\w-]*)\.txt"
)
_SIGNS_OF_A_SITE = _set("index.html index.md cname conf.py")
_GENERATORS_FOLDERS = {
    "_config.yml": _set("vendor themes scaffolds public"),
    "mkdocs.yml": _set("site overrides"),
    **dict.fromkeys(
        ("hugo.toml", "hugo.yaml", "config.toml"),
        _set("archetypes layouts templates themes public"),
    ),
}
# A search site, and the whole app.
_PUBLISHED_FILES = (("index.html", "published.json"), ("service-worker.js", "files.json"))


class LeftOutError(ReadError):
    """The file could be read, but is not meant to be."""


class Folder:
    """The relative names of files that were given together, or that one archive holds."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._names = {name.lower() for name in names}

    def add(self, name: str) -> None:
        self._names.add(name.lower())

    def why_left_out(self, name: str, format_is_set: bool) -> LeftOutError | None:
        """Setting the format says that the files are documents, whatever they are called."""
        *folders, file = name.lower().removesuffix(".gz").split("/")
        # A site at the top may have been unzipped beside the folders of its own documents.
        if any(map(self._is_published, list(_paths(folders))[1:])):
            return LeftOutError(PUBLISHED)
        if _SECRET_NAMES.fullmatch(file):
            return LeftOutError(SECRET)
        if format_is_set:
            return None
        if "_drafts" in folders:
            return LeftOutError(DRAFT)
        return LeftOutError(SETTINGS) if self._is_setting(folders, file) else None

    def _is_published(self, path: str) -> bool:
        return any(all(path + name in self._names for name in names) for names in _PUBLISHED_FILES)

    def _is_setting(self, folders: list[str], file: str) -> bool:
        suffix = file.rpartition(".")[2] if "." in file else ""
        if suffix in _SETTINGS_SUFFIXES or _SETTINGS_NAMES.fullmatch(file):
            return True
        if not _SETTINGS_FOLDERS.isdisjoint(folders):
            return True
        if _NAMES_IN_A_SITE.fullmatch(file) and self._is_in_a_site(folders):
            return True
        # A robots.txt may be a note on robots, but code may hold passwords, so a hint is enough.
        if suffix in _SUFFIXES_IN_A_SITE and self._is_in_a_site(folders, "robots.txt"):
            return True
        return any(
            inner in own and path + config in self._names
            for path, inner in zip(_paths(folders), folders, strict=False)
            for config, own in _GENERATORS_FOLDERS.items()
        )

    def _is_in_a_site(self, folders: list[str], *hints: str) -> bool:
        signs = (*_SIGNS_OF_A_SITE, *_GENERATORS_FOLDERS, *hints)
        return any(path + name in self._names for path in _paths(folders) for name in signs)


def holds_a_key(text: str) -> bool:
    """A long file that quotes a key is about something else."""
    return len(text) < _LONGEST_KEY_FILE and bool(_PRIVATE_KEY.search(text))


def _paths(folders: list[str]) -> Iterator[str]:
    """Each folder that holds a file, from the top: "", "a/", "a/b/"."""
    return ("".join(f"{name}/" for name in folders[:depth]) for depth in range(len(folders) + 1))
