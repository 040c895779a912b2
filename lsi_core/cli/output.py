"""Results on standard output as a table, JSON or CSV; notices and progress on standard error."""

import dataclasses
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from lsi_core.base.notices import Notice
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import plain, tabulate
from lsi_core.cli.messages import printable, say, with_flags
from lsi_core.cli.table_text import print_table
from lsi_core.exports.spreadsheet import csv_chunks

Table = tuple[Sequence[str], Iterable[Sequence[Any]]]
"""A header and rows of cells."""


def add_output(parser: ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument("--csv", action="store_true", help="print the table as CSV")


def show(
    args: Namespace, result: Any, table: Table | None = None, notices: Iterable[Notice] = ()
) -> None:
    """Print `Results`, a dataclass or a dict, in the form that was asked for.

    `table` is what people and CSV get, if not the result's own rows or its names and values.
    `notices` join the result's own.
    """
    own = result.get("notices") if isinstance(result, Mapping) else getattr(result, "notices", ())
    every = list(dict.fromkeys([*notices, *(own or ())]))
    if getattr(args, "json", False):
        reply = plain(result)
        reply = reply if isinstance(reply, dict) else {"results": reply}
        sys.stdout.write(json.dumps({**reply, "notices": plain(every)}, allow_nan=False) + "\n")
        return
    header, rows = table or _table_of(result)
    if getattr(args, "csv", False):
        write(csv_chunks(header, rows))
    else:
        print_table(header, rows)
    show_notices(every)


def write(chunks: Iterable[str]) -> None:
    """Exact text for a file or a pipe; for a terminal, text without escapes."""
    sys.stdout.writelines(map(printable, chunks) if sys.stdout.isatty() else chunks)


def show_text(*lines: str) -> None:
    """Lines for people to read."""
    sys.stdout.write("".join(f"{printable(line)}\n" for line in lines))


def show_notices(notices: Iterable[Notice]) -> None:
    sys.stdout.flush()
    say(*(f"note: {with_flags(notice.message)}" for notice in notices))


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A callback that draws on standard error, if that is a terminal, and leaves no trace."""
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import progress as bars
    from rich.console import Console

    stage_column = bars.TextColumn("{task.description}", markup=False)
    columns = (stage_column, bars.BarColumn(), bars.TaskProgressColumn())
    console = Console(stderr=True)
    with bars.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Starting", total=1)
        yield lambda stage, done: bar.update(task, description=printable(stage), completed=done)


def _table_of(result: Any) -> Table:
    if isinstance(result, list):
        return tabulate(result)
    if dataclasses.is_dataclass(result):
        names, (values,) = tabulate([result])
        result = dict(zip(names, values, strict=True))
    return ["name", "value"], [item for item in result.items() if item[0] != "notices"]
