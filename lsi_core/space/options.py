"""Every option of a model, and the presets that set several at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from lsi_core.base.declaration import OptionGroup, checked, option
from lsi_core.base.kinds import Choice, Integer
from lsi_core.space.search_options import SearchOptions
from lsi_core.text.options import TermOptions
from lsi_core.weighting.options import WeightOptions

MOST_DIMENSIONS = 2000

PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "textbook": {
        "local_weight": "count",
        "global_weight": "none",
        "normalize": "none",
        "scaling": "unscaled",
        "rank": "cosine",
        "stop_words": "none",
        "stem": False,
        "phrases": False,
        "fix_typos": False,
        "min_df": 1,
    },
}
PRESET = Choice(
    {
        "default": "Ignores filler words and word endings: best for real text",
        "textbook": "Raw counts of every word, as in the published examples",
    }
)


@dataclass(frozen=True, kw_only=True)
class FactorOptions(OptionGroup):
    """How the matrix is reduced."""

    stage = "dimensions"

    k: int | None = option(
        None,
        Integer(1, 1_000_000),
        label="Dimensions (k)",
        help="How many patterns of word use to keep. Fewer blur more words together.",
        common=True,
    )
    scaling: str = option(
        "scaled",
        Choice(
            {
                "scaled": "documents U′a, query U′q, terms U S",
                "unscaled": "documents V, query S⁻¹U′q, terms U",
            }
        ),
        label="Scaling",
        help="Whether strong dimensions count for more than weak ones in a cosine.",
    )


@dataclass(frozen=True, kw_only=True)
class Options(SearchOptions, FactorOptions, WeightOptions, TermOptions):
    """The options of every stage after reading, and the preset that they started from."""

    stage = "preset"

    preset: str = option(
        "default",
        PRESET,
        label="Preset",
        help="A starting point for all other settings. A setting that you give overrides it.",
        common=True,
    )

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        preset = checked("preset", given.get("preset", "default"), PRESET)
        return super().of({**PRESETS[preset], **given})

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """These options with `changes`. A new preset resets every option that presets govern."""
        governed = set().union(*PRESETS.values()) if "preset" in changes else set()
        kept = {name: value for name, value in vars(self).items() if name not in governed}
        return self.of({**kept, **changes})
