"""Numbers and cells are written just as Python's own formatting and `csv` module write them."""

import csv
import io

import numpy as np
import pytest

from lsi_core.exports.numbers import number_lines
from lsi_core.exports.spreadsheet import BYTE_ORDER_MARK, csv_chunks


@pytest.mark.parametrize(("dtype", "digits"), [(np.float32, 9), (np.float64, 15)])
def test_numbers_of_every_size_are_written_as_printf_writes_them(dtype, digits):
    random = np.random.default_rng(0)
    spread = random.normal(size=4000) * 10 ** random.uniform(-7, 6, 4000)
    round_ones = np.outer(10.0 ** np.arange(-6, 7), [1, -1, 0.5, 1.25]).astype(dtype).ravel()
    edges = [np.nextafter(round_ones, dtype(towards)) for towards in (0, np.inf)]
    others = [0, -0.0, 1e-40, -3e38, 1 / 1024, 1 / 8192, 100.0625, 1000]
    values = np.concatenate((spread, round_ones, *edges, others)).astype(dtype).reshape(4, -1).T
    wanted = [",".join(f"{value:z.{digits}g}" for value in row) for row in values.tolist()]
    assert number_lines(values, ",") == wanted


def test_cells_are_quoted_as_the_csv_module_quotes_them():
    rows = [["a,b", 'say "x"', "a\nb", "a\rb", " é ", "", None], [""], [1, 0.1, True, np.int32(-3)]]
    wanted = io.StringIO()
    csv.writer(wanted).writerows(rows)
    assert "".join(csv_chunks(rows[0], rows[1:])) == BYTE_ORDER_MARK + wanted.getvalue()
