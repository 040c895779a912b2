"""Words for standard error, with options spelt as flags and nothing that a terminal would obey."""

import re
import sys
from collections.abc import Container

# Control characters, and the overrides that would reverse the rest of a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_QUOTED_OR_NAME = re.compile(r"“[^”]*”|'[^' ]*'|(?<![\w/.-])[a-z]+(?:_[a-z]+)+(?![\w/]|\.\w)")


def printable(text: str) -> str:
    """The user's text with no escape sequence left in it. Line feeds and tabs stay."""
    return _UNSAFE.sub("\ufffd", text.replace("\r\n", "\n"))


def say(*lines: str) -> None:
    sys.stderr.write("".join(f"{printable(line)}\n" for line in lines))


def flag_of(name: str) -> str:
    return f"-{name}" if len(name) == 1 else f"--{name.replace('_', '-')}"


def with_flags(message: str, option: str | None = None, flags: Container[str] = ()) -> str:
    """Spell min_df as --min-df, and point at the flag for `option` if it is among `flags`."""

    def respelt(found: re.Match[str]) -> str:
        return flag_of(found[0]) if found[0] in names else found[0]

    if "_" in message:
        names = {option, *_option_names()}
        message = _QUOTED_OR_NAME.sub(respelt, message)
    if option is None or flag_of(option) not in flags or flag_of(option) in message:
        return message
    if message.startswith(f"{option} "):
        return flag_of(option) + message.removeprefix(option)
    return f"{message} (See {flag_of(option)}.)"


def _option_names() -> list[str]:
    from lsi_core.reading.options import ReadOptions
    from lsi_core.space.options import Options

    return [declared.name for group in (Options, ReadOptions) for declared in group.declarations()]
