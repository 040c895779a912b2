"""HTML from parts. Any string that is not `Markup` is text, and is escaped."""

import html
from collections.abc import Iterable
from typing import TypeAlias


class Markup(str):
    """HTML that is safe as it stands."""


Child: TypeAlias = "str | Iterable[Child]"


def tag(name: str, /, *children: Child, **attributes: object) -> Markup:
    """`tag("p.note", text, dir="auto")`. What follows a dot in the name is a class."""
    name, *classes = name.split(".")
    given = {"class": " ".join(classes), **attributes}
    listed = "".join(
        f' {key.replace("_", "-")}="{html.escape(str(value))}"'
        for key, value in given.items()
        if value != ""
    )
    return Markup(f"<{name}{listed}>{_joined(children)}</{name}>")


def bar(share: float, colour: str = "var(--accent)") -> Markup:
    """A bar that fills `share` of its track. It is a border, which printers keep."""
    width = f"{100 * min(1.0, abs(share)):.1f}%"
    return tag("span.bar", tag("i", style=f"width:{width};color:{colour}"))


def percent(share: float) -> str:
    return f"{100 * share:z.1f}%"


def _joined(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Markup) else html.escape(child)
    return "".join(map(_joined, child))
