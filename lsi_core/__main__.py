"""`python -m lsi_core` is the `lsi` command."""

from lsi_core.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
