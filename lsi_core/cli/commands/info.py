"""Describe a model: its size, singular values and options."""

from argparse import ArgumentParser, Namespace
from typing import Any

from lsi_core.base.results import cell_text
from lsi_core.cli import flags, output, saving
from lsi_core.cli.messages import flag_of

_VALUES_SHOWN = 8


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    output.add_output(parser)


def run(args: Namespace) -> None:
    space = flags.load_model(args)
    facts = saving.facts(space)
    values = space.singular_values.tolist()
    if len(values) > _VALUES_SHOWN and not args.csv:
        values = [*values[: _VALUES_SHOWN - 1], "…", values[-1]]
    shown = facts | {"singular_values": values, "options": (), "notices": ()}
    rows = [[name.replace("_", " "), value] for name, value in shown.items() if value != ()]
    options = vars(space.options).items()
    rows += [[f"option {flag_of(name)}", _spelt(value)] for name, value in options if value != ()]
    output.show(args, facts, (["name", "value"], rows))


def _spelt(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple) and isinstance(value[0], tuple):
        return ",".join(f"{name}={weight:g}" for name, weight in value)
    if isinstance(value, float):
        return f"{value:g}"
    return "auto" if value is None else cell_text(value)
