"""The settings that open a page of a static site, in YAML or TOML."""

import re

_FRONT_MATTER = re.compile(
    r"\s*+(---|\+\+\+)[ \t]*\n(?=[\w-]+ *[:=]|#|\1)(.*?)^(?:\1|\.\.\.)[ \t]*$", re.S | re.M
)
_SETTING = re.compile(r"^([\w-]+)[ \t]*[:=][ \t]*(?![>|][-+]?$)(\S.*)$", re.M)
_YES, _NO = ("true", "yes"), ("false", "no")
_UNPUBLISHED = {
    "draft": _YES,
    "private": _YES,
    "published": _NO,
    "publish": _NO,
    "status": ("draft", "private"),
}


def split_front_matter(text: str) -> tuple[dict[str, str], str]:
    """The settings that fit on one line, and the text after them all."""
    if not (front := _FRONT_MATTER.match(text)):
        return {}, text
    found = _SETTING.findall(front[2])
    return {name.lower(): value.strip().strip("\"'") for name, value in found}, text[front.end() :]


def is_draft(text: str) -> bool:
    settings, _ = split_front_matter(text)
    return any(
        settings.get(name, "").partition("#")[0].strip(" \t\"'").lower() in values
        for name, values in _UNPUBLISHED.items()
    )
