"""Run one check and count what passed."""

import os
import subprocess
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from build.checks.stages import Check

NO_TESTS_SELECTED = 5  # pytest's exit status


def run_check(check: Check, pytest_arguments: list[str], *, live: bool) -> Counter[str]:
    """A test counts once, and so does any other tool. Unless `live`, print only at the end."""
    started = time.monotonic()
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "report.xml")
        command = list(check.command)
        if check.suites:
            command += ["-q", f"--junitxml={report}", *pytest_arguments]
        done = subprocess.run(
            command,
            cwd=check.cwd,
            # Checks run side by side, and BLAS threads that share a core crawl.
            env={"OPENBLAS_NUM_THREADS": "1"} | os.environ,
            stdout=None if live else subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        counts = count_outcomes(done.returncode, report if check.suites else None)
    verdict = "FAILED" if counts["failed"] else "ok"
    details = (done.stdout or "") if check.suites or counts["failed"] else ""
    print(f"{details}== {check.name}: {verdict} ({time.monotonic() - started:.0f} s)", flush=True)
    return counts


def count_outcomes(status: int, report: Path | None) -> Counter[str]:
    if report is None:
        return Counter(["failed" if status else "passed"])
    if not report.exists():
        return Counter(["failed"])
    counts = Counter(map(_outcome, ElementTree.parse(report).iter("testcase")))
    if status not in (0, NO_TESTS_SELECTED) and not counts["failed"]:
        counts["failed"] = 1  # pytest itself broke
    return counts


def summary(counts: Counter[str]) -> str:
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    return f"{counts['passed']} passed, {counts['failed']} failed{skipped}"


def _outcome(case: ElementTree.Element) -> str:
    marks = {child.tag for child in case}
    return (
        "failed" if marks & {"failure", "error"} else "skipped" if "skipped" in marks else "passed"
    )
