import sys

import pytest

from build.checks.__main__ import targets
from build.checks.outcomes import run_check, summary
from build.checks.stages import Check

SUITE = """
import pytest
def test_good(): assert True
def test_bad(): assert False
def test_broken(no_such_fixture): pass
def test_absent(): pytest.skip("absent")
"""


def test_each_test_counts_once_and_an_error_is_a_failure(tmp_path):
    (tmp_path / "test_it.py").write_text(SUITE)
    check = Check("suite", [sys.executable, "-m", "pytest"], (".",), cwd=tmp_path)
    assert summary(run_check(check, [], live=False)) == "1 passed, 2 failed, 1 skipped"


@pytest.mark.parametrize(
    ("status", "suites", "expected"),
    [
        (0, (), "1 passed, 0 failed"),
        (1, (), "0 passed, 1 failed"),
        (0, ("tests",), "0 passed, 1 failed"),  # a pytest that ends without a report
    ],
)
def test_a_command_without_a_report_counts_once(status, suites, expected):
    check = Check("tool", [sys.executable, "-c", f"raise SystemExit({status})"], suites)
    assert summary(run_check(check, [], live=False)) == expected


def test_named_paths_go_only_to_the_stages_that_hold_them():
    check = Check("pyodide", [], ("tests/core",))
    assert targets(check, []) == ["tests/core"]
    assert targets(check, ["tests/core/a.py::b", "tests/native"]) == ["tests/core/a.py::b"]
