"""Latent Semantic Indexing that explains every number. Start with `Model.fit`."""

from importlib import import_module

from lsi_core.base.version import VERSION

# Importing `typing` would be most of the time in which the command cannot yet catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lsi_core.api.model import Model
    from lsi_core.base.corpus import Document
    from lsi_core.base.errors import LsiError
    from lsi_core.reading.read import read, split

__version__ = VERSION
__all__ = ["Document", "LsiError", "Model", "read", "split"]

# Imported on first use, so that the page and each command start with only the modules they need.
_HOMES = {
    "Document": "base.corpus",
    "LsiError": "base.errors",
    "Model": "api.model",
    "read": "reading.read",
    "split": "reading.read",
}


def __getattr__(name: str) -> "Any":
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
