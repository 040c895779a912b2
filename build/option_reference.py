"""Write docs/options.md from the options' declarations: python -m build.option_reference"""

from collections.abc import Iterator
from itertools import groupby

from build.cache import ROOT
from lsi_core.base import kinds
from lsi_core.base.declaration import Declaration
from lsi_core.reading.options import ReadOptions
from lsi_core.space.options import PRESETS, Options

PAGE = ROOT / "docs" / "options.md"
MOST_CHOICES_EXPLAINED = 8
INTRODUCTION = """\
# Options

<!-- Written by `python -m build.option_reference` from the declarations in the code. -->

An option has one name everywhere: a keyword in Python, a flag with dashes on the command line
(`min_df` is `--min-df`), and the labelled control in the page. Reading options go to `read`; all
others go to `Model.fit`. An option that you give overrides the preset.
"""


def reference() -> str:
    declarations = [*ReadOptions.declarations(), *Options.declarations()]
    return "\n".join([INTRODUCTION, *_stages(declarations), *_choices(declarations)])


def _stages(declarations: list[Declaration]) -> Iterator[str]:
    for stage, members in groupby(declarations, lambda declared: declared.stage):
        yield f"## {stage.capitalize()}\n"
        yield "| Option | In the page | Default | `textbook` | Meaning |\n|---|---|---|---|---|"
        for declared in members:
            name, kind = declared.name, declared.kind
            preset = _shown(PRESETS["textbook"][name]) if name in PRESETS["textbook"] else ""
            takes = "" if isinstance(kind, kinds.Flag) else f" Takes {kind.expected}."
            cells = (f"`{name}`", declared.label, _shown(declared.default), preset)
            yield f"| {' | '.join(cells)} | {declared.help}{takes} |"
        yield ""


def _choices(declarations: list[Declaration]) -> Iterator[str]:
    yield "## Choices\n\n| Option | Value | Meaning |\n|---|---|---|"
    for declared in declarations:
        kind = declared.kind
        if isinstance(kind, kinds.Choice) and len(kind.choices) <= MOST_CHOICES_EXPLAINED:
            for value, meaning in kind.choices.items():
                yield f"| `{declared.name}` | `{value}` | {meaning} |"
    yield ""


def _shown(value: object) -> str:
    if value is None:
        return "automatic"
    return "none" if value == () else f"`{value}`"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
