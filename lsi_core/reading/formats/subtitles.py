"""SubRip and WebVTT: the spoken words as running text, without cue numbers and times."""

import html
import re

from lsi_core.reading.content import Prose

# A cue's text runs from its line of times to the next blank line.
_CUE = re.compile(r"^[ \t]*+[\d:.,]++ *+-->.*+((?:\n[ \t]*+\S.*+)*+)", re.M)
_STYLE = re.compile(r"<[^<>\n]*+>|\{\\[^{}\n]*+\}")


def read_subtitles(text: str) -> Prose:
    spoken = html.unescape(_STYLE.sub("", " ".join(_CUE.findall(text))))
    return Prose(" ".join(spoken.split()))
