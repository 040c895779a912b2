"""snowballstemmer's entry points for the site. Its own import all its languages at once."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any


@cache
def algorithms() -> list[str]:
    modules = (path.stem for path in Path(__file__).parent.glob("*_stemmer.py*"))
    return sorted(module.removesuffix("_stemmer") for module in modules)


def stemmer(lang: str) -> Any:
    lang = lang.lower()
    if lang not in algorithms():
        raise KeyError(f"Stemming algorithm '{lang}' not found")
    module = import_module(f"snowballstemmer.{lang}_stemmer")
    return getattr(module, f"{lang.title().replace('_', '')}Stemmer")()
