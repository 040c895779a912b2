"""Print A_k or another of a model's matrices, or chosen rows and columns of it."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace

from lsi_core.cli import flags, output
from lsi_core.tables.matrices import MATRICES
from lsi_core.tables.table import Table, table

_AXES = {"terms": "TERM", "documents": "ID", "dimensions": "N"}
_ROWS, _COLUMNS = 40, 9


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    about = f"one of {', '.join(MATRICES)} (default: ak)"
    parser.add_argument("--matrix", default="ak", metavar="NAME", help=about)
    for axis, metavar in _AXES.items():
        about = f"only these {axis}, in this order"
        parser.add_argument(f"--{axis}", nargs="+", action="extend", metavar=metavar, help=about)
    output.add_output(parser)


def run(args: Namespace) -> None:
    space = flags.load_model(args)
    chosen = table(space, args.matrix, **{axis: getattr(args, axis) for axis in _AXES})
    matrix = chosen.matrix
    if args.json:
        sys.stdout.writelines(_json_chunks(chosen))
        return
    corner = matrix.rows.removesuffix("s")
    if args.csv:
        lines = ([name, *values.tolist()] for name, values in chosen.lines())
        output.show(args, None, ([corner, *chosen.columns], lines))
        return
    # What was asked for by name is shown in full.
    height = chosen.shape[0] if getattr(args, matrix.rows) else _ROWS
    width = chosen.shape[1] if getattr(args, matrix.columns) else _COLUMNS
    shown, notices = chosen.preview(height, width)
    totals = zip(shown.lines(), shown.row_totals, strict=True)
    rows = [[name, *values, total] for (name, values), total in totals]
    rows.append(["Total", *shown.column_totals, shown.total])
    advice = " Totals cover the whole matrix. Name the rows or columns, or use --csv or --json."
    notices = [replace(notice, message=notice.message + advice) for notice in notices]
    output.show(args, None, ([corner, *shown.columns, "Total"], rows), notices)


def _json_chunks(chosen: Table) -> Iterator[str]:
    """One JSON object, a row at a time. `rows` and `columns` say which lists name the lines."""
    matrix = chosen.matrix
    head = {
        matrix.rows: chosen.rows,
        matrix.columns: chosen.columns,
        "rows": matrix.rows,
        "columns": matrix.columns,
        "notices": [],
    }
    yield json.dumps(head).removesuffix("}") + ', "values": ['
    for index, (_, values) in enumerate(chosen.lines()):
        yield (", " if index else "") + json.dumps(values.tolist(), allow_nan=False)
    yield "]}\n"
