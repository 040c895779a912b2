"""Find the command, import it alone, run it, and turn every expected failure into a message."""

import argparse
import difflib
import io
import os
import pkgutil
import sys
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from lsi_core.base.errors import LsiError
from lsi_core.base.version import VERSION
from lsi_core.cli import commands
from lsi_core.cli.messages import say, with_flags

BAD_INPUT, CLOSED_PIPE = 2, 141

_ALIASES = {"neighbors": "neighbours"}
_ABOUT = "Latent Semantic Indexing that explains every number."
_START = "Start with: lsi build documents.jsonl -o model.lsi. For more: lsi COMMAND --help."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        say(f"{self.prog}: error: {message}", f"See {self.prog} --help.")
        raise SystemExit(BAD_INPUT)


def run(words: list[str]) -> int:
    _stand_in_for_closed_streams()
    _prepare_output()
    try:
        status = _status_of(words)
        sys.stdout.flush()
    except BrokenPipeError:
        _abandon_output()
        return CLOSED_PIPE
    except MemoryError:
        say("lsi: error: Out of memory. Try fewer documents, a lower -k or a higher --min-df.")
        return BAD_INPUT
    except OSError as error:
        place = f": “{error.filename}”" if error.filename else ""
        say(f"lsi: error: {error.strerror or error}{place}.")
        _abandon_output()
        return BAD_INPUT
    return status


def _status_of(words: list[str]) -> int:
    """argparse exits after help or a mistake, with its output still to be flushed."""
    try:
        return _dispatch(words)
    except SystemExit as stop:
        return int(stop.code or 0)


def _dispatch(words: list[str]) -> int:
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    if not words or words[0].startswith("-"):
        return _overview(words)
    name = _ALIASES.get(words[0], words[0])
    if name not in _names():
        close = difflib.get_close_matches(name, _names(), n=1)
        hint = f" Did you mean {close[0]}?" if close else ""
        _Parser("lsi").error(f"There is no command named “{name}”.{hint}")
    command = _command(name)
    parser = _parser(f"lsi {name}", description=command.__doc__)
    command.configure(parser)
    # Plain parsing gives up an optional word, such as a query, as soon as a flag precedes it.
    parse = parser.parse_args if "--" in words else parser.parse_intermixed_args
    try:
        return int(command.run(parse(words[1:])) or 0)
    except LsiError as error:
        message = with_flags(str(error), error.option, parser._option_string_actions)
        say(f"lsi {name}: error: {message}")
        return BAD_INPUT


def _overview(words: list[str]) -> int:
    parser = _parser("lsi", usage="lsi COMMAND ...", add_help=False)
    parser.add_argument("-h", "--help", action="store_true", help="show this help")
    parser.add_argument("--version", action="version", version=f"lsi {VERSION}")
    parser.parse_args(words)
    summaries = {name: str(_command(name).__doc__).splitlines()[0] for name in _names()}
    listing = "\n".join(f"  {name:<12}  {summary}" for name, summary in summaries.items())
    parser.description, parser.epilog = f"{_ABOUT}\n\ncommands:\n{listing}", _START
    parser.print_help()
    return 0


def _parser(name: str, **settings: Any) -> _Parser:
    # An abbreviation in a script would break on the day that a like flag is added.
    formatter = argparse.RawDescriptionHelpFormatter
    return _Parser(name, allow_abbrev=False, formatter_class=formatter, **settings)


def _names() -> list[str]:
    modules = pkgutil.iter_modules(commands.__path__)
    return [module.name.replace("_", "-") for module in modules if module.name[0] != "_"]


def _command(name: str) -> ModuleType:
    return import_module(f"{commands.__name__}.{name.replace('-', '_')}")


def _stand_in_for_closed_streams() -> None:
    """A scheduler may start a command with a stream closed, which Python gives as None."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8"))


def _prepare_output() -> None:
    """Files and pipes get UTF-8 whatever the locale, and no character can fail a write."""
    if not isinstance(sys.stdout, io.TextIOWrapper):
        return
    if sys.stdout.isatty():
        sys.stdout.reconfigure(errors="replace")
        return
    if sys.stdout is sys.__stdout__ and isinstance(sys.stdout.buffer, io.FileIO):
        # Under PYTHONUNBUFFERED, a write that a full disk cuts short would pass for a whole one.
        sys.stdout = io.TextIOWrapper(os.fdopen(sys.stdout.fileno(), "wb", closefd=False))
    sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")


def _abandon_output() -> None:
    """Python flushes standard output again as it exits, and would report the same failure."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
