"""The `lsi` command. Each module in `commands` is one of its commands."""

from lsi_core.cli.running import main

__all__ = ["main"]
