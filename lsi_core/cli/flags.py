"""Arguments that commands share. Each `add_...` has a function that reads what it added."""

import sys
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lsi_core.base import kinds
from lsi_core.base.declaration import Declaration, OptionGroup
from lsi_core.base.errors import LsiError, OptionError
from lsi_core.base.progress import Progress, silent
from lsi_core.cli.messages import flag_of, say
from lsi_core.reading.options import ReadOptions
from lsi_core.space.space import Space
from lsi_core.storage.atomic import STANDARD_OUTPUT, check_writable, is_stream
from lsi_core.storage.model_file import check_no_model_at, load

if TYPE_CHECKING:
    from lsi_core.reading.report import Reading

_METAVARS: dict[type, str] = {
    kinds.Integer: "N",
    kinds.Number: "X",
    kinds.Words: "LIST|FILE",
    kinds.ChoiceOrWords: "none|LANGUAGE|FILE",
    kinds.NamedWeights: "NAME=WEIGHT,...",
}
_MOST_CHOICES_LISTED = 8


def add_options(
    parser: ArgumentParser, group: type[OptionGroup], only: Container[str] | None = None
) -> None:
    """A flag for each option of the group, or for those named in `only`, under its stage."""
    stages: dict[str, Any] = {}
    for declared in group.declarations():
        if only is not None and declared.name not in only:
            continue
        if declared.stage not in stages:
            stages[declared.stage] = parser.add_argument_group(declared.stage)
        if isinstance(declared.kind, kinds.Flag):
            how: dict[str, Any] = {"action": BooleanOptionalAction}
        else:
            how = {"metavar": _METAVARS.get(type(declared.kind), "NAME")}
        stages[declared.stage].add_argument(
            flag_of(declared.name), default=SUPPRESS, help=_help(declared), **how
        )


def given_options(args: Namespace, group: type[OptionGroup]) -> dict[str, Any]:
    """Only the options that were typed, checked, so that a preset or a model supplies the rest."""
    return {
        declared.name: declared.coerce(_from_file(declared, value))
        for declared in group.declarations()
        if (value := getattr(args, declared.name, None)) is not None
    }


def add_model(parser: ArgumentParser, adjustable: bool = True) -> None:
    parser.add_argument("model", metavar="MODEL", help="a .lsi file, from lsi build or the page")
    if adjustable:
        parser.add_argument(
            "-k", dest="first", type=int, metavar="N", help="use only the first N dimensions"
        )
        parser.add_argument("--off", metavar="N,...", help="switch these dimensions off, from 1")


def load_model(args: Namespace) -> Space:
    """MODEL, under `-k` and `--off`."""
    space = load(args.model)
    if getattr(args, "first", None) is not None:
        space = space.truncated(args.first)
        say(*(f"note: {note.message}" for note in space.notices if note.code == "k-lowered"))
    if getattr(args, "off", None) is not None:
        numbers: Any = [] if args.off == "none" else args.off.replace(",", " ").split()
        space = space.without_dimensions(numbers)
    return space


def add_top(parser: ArgumentParser, default: int | None = 10, what: str = "results") -> None:
    """`args.top`. The core checks its range."""
    shown = "all" if default is None else default
    about = f"how many {what} to list (default: {shown})"
    parser.add_argument("--top", type=int, default=default, metavar="N", help=about)


def add_inputs(parser: ArgumentParser, nargs: str = "+") -> None:
    """INPUT paths, and the options of reading."""
    about = "files, folders or archives of documents; - is standard input"
    parser.add_argument("inputs", nargs=nargs, metavar="INPUT", help=about)
    add_options(parser, ReadOptions)


def read_inputs(
    args: Namespace, progress: Progress = silent, paths: Sequence[str] | None = None
) -> "Reading":
    """The documents of INPUT, or of other `paths`, under the reading options that were typed."""
    from lsi_core.reading.limits import read_stream
    from lsi_core.reading.read import read_sources
    from lsi_core.reading.sources import Source, sources_at

    options = ReadOptions.of(given_options(args, ReadOptions))
    sources: list[Source] = []
    for path in args.inputs if paths is None else paths:
        sources += [Source("", read_stream(sys.stdin.buffer))] if path == "-" else sources_at(path)
    return read_sources(sources, options, progress)


def output_path(path: str, inputs: Iterable[str | None] = ()) -> str:
    """Where `-o` writes: `-` is standard output. Refuses an input, or what cannot be written."""
    check_writable(path := dash_as_output(path))
    target = Path(path)
    for source in filter(None, inputs):
        both_exist = target.exists() and Path(source).exists()
        if both_exist and not is_stream(path) and target.samefile(source):
            raise LsiError(f"“{path}” is an input, and writing would destroy it. Choose another.")
    return path


def result_path(path: str) -> str:
    """Where `-o` writes something that is not a model."""
    check_no_model_at(path := output_path(path))
    return path


def dash_as_output(path: str) -> str:
    """A file's exact bytes may hold escape sequences, so they never go to a terminal."""
    if path in ("-", STANDARD_OUTPUT) and sys.stdout.isatty():
        raise LsiError("Standard output is a terminal. Give -o PATH, or redirect the output.")
    return STANDARD_OUTPUT if path == "-" else path


def _from_file(declared: Declaration, value: Any) -> Any:
    """A list of words may be typed with commas, or be the name of a file of them."""
    kind = declared.kind
    if not isinstance(kind, kinds.Words | kinds.ChoiceOrWords) or declared.stage == "reading":
        return value
    if isinstance(kind, kinds.ChoiceOrWords) and value.lower() in {*kind.choices, *kind.aliases}:
        return value
    if "," in value and not _is_file(value):
        return kinds.Words().coerce(value)
    if _is_file(value):
        from lsi_core.reading.decoding import TextFile

        data = Path(value).read_bytes()
        lines = TextFile.of(data, None).read().splitlines() if data else []
        return kinds.Words().coerce("\n".join(line for line in lines if not line.startswith("#")))
    if "/" in value or value.lower().endswith((".txt", ".csv")):
        message = f"There is no file named “{value}”. To mean the word itself, add a comma."
        raise OptionError(message, option=declared.name)
    return value


def _is_file(value: str) -> bool:
    try:
        return Path(value).exists() and not Path(value).is_dir()
    except OSError:  # a long list of words is too long for a name
        return False


def _help(declared: Declaration) -> str:
    kind, default, words = declared.kind, declared.default, [declared.help]
    if isinstance(kind, kinds.Choice) and len(kind.choices) <= _MOST_CHOICES_LISTED:
        words.append(f"One of: {', '.join(kind.choices)}.")
    if isinstance(default, bool):
        words.append(f"Default: {'on' if default else 'off'}.")
    elif default not in (None, ()):
        words.append(f"Default: {default}.")
    return " ".join(words).replace("%", "%%")
