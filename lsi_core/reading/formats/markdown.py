"""Markdown: its words without the markup, and the simple values of its front matter."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from lsi_core.reading.content import Block, Prose
from lsi_core.reading.front_matter import split_front_matter

_URL_SETTINGS = ("url", "canonical_url", "canonical", "permalink")
_CODE = re.compile(r"^[ \t]*(```+|~~~+)[^\n`]*\n(.*?)(?:^[ \t]*\1[`~]*[ \t]*$|\Z)", re.S | re.M)
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|^<(script|style)\b.*?(?:</\1>|\Z)", re.S | re.M | re.I)
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_ITEM = re.compile(r"(?:[-*+]|\d{1,9}[.)])\s+(?:\[[ xX]\]\s+)?(.*)")
_RULE = re.compile(r"[-=*_|:\s]{3,}|\[[^\]^][^\]]*\]:\s*\S+(?:\s+[\"'(].*)?")
# Looking ahead for a mark first saves trying every alternative at every letter.
_INLINE = re.compile(
    r"""(?=[`\\!\[<{*~_]) (?:
      (?<!`)`++(?P<code>[^`]++)`+
    | \\(?P<escaped>[^\w\s])
    | !?\[(?P<link>(?:[^\[\]]|\[[^\[\]]*\])*+)\]
      \((?:[^()]|\([^()]*\))*+\)
    | (?<![\w\]])!?\[(?P<reference>[^\[\]]+)\]\[[^\[\]]*\]
    | \[\^[^\[\]]*\]:? | <(?:https?|mailto):[^<>]*> | \{[{%][^{}]*[}%]\}
    | </?(?:a|b|code|del|em|i|ins|kbd|mark|s|small|span|strong|sub|sup|u)(?:\s(?=[^<>]*=)[^<>]*)?>
    | (?P<tag></[\w-]+> | <[\w-]+(?:\s[\w:-]+=[^<>]*|\s*/)>
      | <(?:br|center|details|div|h\d|hr|li|[ou]l|p|pre|summary|t[dhr]|table|tbody|thead)>)
    | (?<![\w*])\*{1,3}(?=[^\s*]) | (?<=[^\s*])\*{1,3}(?![\w*]) | \*\* | ~~
    | (?<!\w)_{1,3}(?=[^\W_]) | (?<=[^\s_])_{1,3}(?!\w)
    )""",
    re.X,
)


def read_markdown(text: str) -> Prose:
    settings, text = split_front_matter(text)
    if url := next((settings[name] for name in _URL_SETTINGS if name in settings), None):
        settings["url"] = url
    blocks: list[Block] = []
    parts = _CODE.split(text)
    for position in range(0, len(parts), 3):
        blocks += _blocks(_UNSEEN.sub("", parts[position]))
        blocks += [Block(code.strip()) for code in parts[position + 2 : position + 3]]
    prose = Prose.of_blocks(blocks, settings.pop("title", ""), settings)
    # Bare lines with a stray blank among them are a list, whatever the file is called.
    is_bare = prose.text.split() == text.split()
    return replace(prose, marked=False) if is_bare else prose


def _blocks(text: str) -> Iterator[Block]:
    lines: list[str] = []
    for raw in [*text.split("\n"), ""]:
        line = raw.lstrip("> \t").rstrip()
        heading, item = _HEADING.fullmatch(line), _ITEM.fullmatch(line)
        is_rule, is_row = _RULE.fullmatch(line), line.startswith("|")
        if lines and (not line or heading or item or is_rule or is_row):
            underline = {"=": 1, "-": 2}.get("".join(set(line)), 0) if len(lines) == 1 else 0
            yield Block(_plain("\n".join(lines)), underline)
            lines = []
        if heading:
            yield Block(_plain(re.sub(r" #+$", "", heading[2])), len(heading[1]))
        elif is_row and not is_rule:
            yield Block(" ".join(_plain(line.replace("|", " ")).split()))
        elif line and not is_rule:
            lines.append(item[1] if item else line)


def _plain(text: str) -> str:
    def unmarked(found: re.Match[str]) -> str:
        if label := found["link"] or found["reference"]:
            return _INLINE.sub(unmarked, label)
        return found["code"] or found["escaped"] or (" " if found["tag"] else "")

    return html.unescape(_INLINE.sub(unmarked, text)).strip()
