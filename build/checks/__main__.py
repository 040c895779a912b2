"""The `test` command: `[STAGE ...] [PYTEST ARGUMENTS]`."""

import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

from build.cache import SITE, BuildError
from build.checks.outcomes import run_check, summary
from build.checks.stages import STAGES, Check
from build.website.assemble import build_site

LANES = 2


def main(arguments: list[str]) -> int:
    named = list(takewhile(STAGES.__contains__, arguments))
    rest = arguments[len(named) :]
    paths = [word.removeprefix("./") for word in rest if word.startswith(("tests/", "./tests/"))]
    options = [word for word in rest if word.removeprefix("./") not in paths]
    # Arguments for pytest alone are a wish to run tests, not linters.
    stages = named or [name for name in STAGES if not rest or name not in ("lint", "types")]

    checks = [check for name in stages for check in STAGES[name]()]
    checks = [check for check in checks if not check.suites or targets(check, paths)]
    if any(check.suites for check in checks):
        build_site(SITE)

    def run(check: Check) -> Counter[str]:
        return run_check(check, [*targets(check, paths), *options], live=len(checks) == 1)

    with ThreadPoolExecutor(LANES) as lanes:
        counts = sum(lanes.map(run, checks), Counter[str]())
    print(summary(counts))
    return 0 if counts["passed"] and not counts["failed"] else 1


def targets(check: Check, paths: list[str]) -> list[str]:
    """The paths that lie in this check's suites; or all of its suites, when none is named."""
    if not paths or paths == ["tests/"]:
        return list(check.suites)
    return [path for path in paths if path.startswith(check.suites)]


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(f"error: {error}")
