"""SubRip and WebVTT: the spoken words as running text, without cue numbers and times."""

import html
import re
from itertools import groupby

from lsi_core.reading.content import Prose

_CUE_START = re.compile(r"^(?:\d++[ \t]*+\n)?[ \t]*+[\d:.,]++ *+-->.*+", re.M)
_STYLE = re.compile(r"</?\w[^<>\n]*+>|\{\\[^{}\n]*+\}")


def read_subtitles(text: str) -> Prose:
    cues = (after.partition("\n\n")[0] for after in _CUE_START.split(text)[1:])
    spoken = html.unescape(_STYLE.sub("", "".join(cues)))
    lines = filter(None, (" ".join(line.split()) for line in spoken.split("\n")))
    # Automatic captions roll: each cue repeats the line before it.
    return Prose(" ".join(line for line, _ in groupby(lines)))
