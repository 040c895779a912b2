"""Write docs/options.md from the options' declarations: python -m build.option_reference"""

from collections.abc import Iterator
from itertools import groupby

from build.cache import ROOT
from lsi_core.base import kinds
from lsi_core.base.declaration import Declaration
from lsi_core.reading.options import ReadOptions
from lsi_core.space.options import PRESETS, Options
from lsi_core.text.languages import ENGLISH, LANGUAGES

PAGE = ROOT / "docs" / "options.md"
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
            name = declared.name
            preset = f"`{PRESETS['textbook'][name]}`" if name in PRESETS["textbook"] else ""
            cells = (f"`{name}`", declared.label, _default(declared), preset)
            yield f"| {' | '.join(cells)} | {declared.help}{_takes(declared.kind)} |"
        yield ""


def _choices(declarations: list[Declaration]) -> Iterator[str]:
    yield "## Choices\n\n| Option | Value | Meaning |\n|---|---|---|"
    for declared in declarations:
        kind = declared.kind
        if isinstance(kind, kinds.Choice) and ENGLISH not in kind.choices:
            for value, meaning in kind.choices.items():
                yield f"| `{declared.name}` | `{value}` | {meaning} |"
    yield ""


def _takes(kind: kinds.Kind) -> str:
    if isinstance(kind, kinds.Flag):
        return ""
    if not isinstance(kind, kinds.Choice) or ENGLISH not in kind.choices:
        return f" Takes {kind.expected}."
    own = [kinds.Words.expected] if isinstance(kind, kinds.ChoiceOrWords) else []
    named = [choice for choice in kind.choices if choice not in LANGUAGES]
    return f" Takes {', '.join(own + named)} or a [language](terms.md#language)."


def _default(declared: Declaration) -> str:
    # Elsewhere None leaves the value to be chosen, but no lowest score is ever chosen.
    if declared.default == () or declared.name == "min_score":
        return "none"
    return "automatic" if declared.default is None else f"`{declared.default}`"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
