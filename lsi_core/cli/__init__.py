"""The `lsi` command. Each module in `commands` is one of its commands."""

import sys

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    """Run `lsi` with these arguments and return its exit status."""
    try:
        # Imported here, so that Ctrl-C is caught while the command loads too.
        from lsi_core.cli.running import run

        return run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        if sys.stderr:
            sys.stderr.write("Interrupted.\n")
        return _INTERRUPTED
