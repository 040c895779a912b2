"""HTML: the text that a visitor came to read."""

import re
from collections import Counter
from html.parser import HTMLParser
from typing import NamedTuple

from lsi_core.reading.content import Block, Prose


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VOID = _names("area base br col embed hr img input link meta param source track wbr")
_UNSEEN = _names("script style noscript template svg select button iframe object rt rp title")
_BLOCKS = _names(
    "address article aside blockquote body caption dd details div dl dt fieldset figcaption figure "
    "footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tr ul"
)
_CLOSED_BY_NEXT = _names("p li dt dd tr td th")
_AROUND_CONTENT = _names("header footer aside")
_NAVIGATION = _names(
    "nav navbar navigation menu menubar sidebar breadcrumb breadcrumbs banner contentinfo search "
    "toc pagination footer site-header site-footer site-nav skip-link headerlink cookie-banner"
)
_NEVER_NAVIGATION = _names("html body main article section h1 h2 h3 h4 h5 h6")
_HEADING = re.compile("h[1-6]")


class _Place(NamedTuple):
    """An open element, and what it and its ancestors make of the text inside."""

    tag: str = ""
    unseen: bool = False
    navigation: bool = False
    named_navigation: bool = False
    link: bool = False
    main: bool = False
    article: bool = False
    preformatted: bool = False
    level: int = 0


def read_web_page(markup: str) -> Prose:
    page = _Page()
    # Older parsers raise on a malformed "<![", which browsers take for a comment, and take
    # quadratic time over tags and comments that nothing closes.
    page.feed(markup.replace("<![", "<!_[") + "<!-- -->")
    page.close()
    page.end_block()
    blocks = _content(page.blocks)
    headings = [block for block, _ in page.blocks if block.level == 1]
    if headings and not any(block.level == 1 for block in blocks):
        blocks.insert(0, headings[-1])
    return Prose.of_blocks(blocks, " ".join(page.title.split()), page.metadata)


def _content(found: list[tuple[Block, _Place]]) -> list[Block]:
    found = [(block, place) for block, place in found if not place.navigation] or [
        (block, place) for block, place in found if place.article
    ]
    found = [(block, place) for block, place in found if place.main] or found
    plain = [block for block, place in found if not place.named_navigation]
    unlinked = [block for block, place in found if not (place.named_navigation and place.link)]
    # A class such as "sidebar" may be on a wrapper around the whole page.
    kept, doubted = (sum(len(block.text) for block in blocks) for blocks in (plain, unlinked))
    return unlinked if not kept or doubted > max(500, 5 * kept) else plain


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.metadata: dict[str, str] = {}
        self.blocks: list[tuple[Block, _Place]] = []
        self._open = [_Place()]
        self._open_tags: Counter[str] = Counter()
        self._pieces: list[str] = []
        self._place = _Place()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: (value or "").strip() for name, value in attrs}
        if tag in _CLOSED_BY_NEXT and self._open[-1].tag == tag:
            self.handle_endtag(tag)
        if tag in _BLOCKS:
            self.end_block()
        elif tag in ("br", "td", "th"):
            self._pieces.append("\n" if tag == "br" else " ")
        elif tag == "link" and given.get("rel", "").lower() == "canonical" and given.get("href"):
            self.metadata["url"] = given["href"]
        elif tag == "meta" and given.get("property") == "og:url" and given.get("content"):
            self.metadata.setdefault("url", given["content"])
        if tag not in _VOID:
            self._open.append(_inside(self._open[-1], tag, given))
            self._open_tags[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_block()
        if self._open_tags[tag]:
            closed = ""
            while closed != tag:
                closed = self._open.pop().tag
                self._open_tags[closed] -= 1

    def handle_data(self, data: str) -> None:
        place = self._open[-1]
        if place.tag == "title" and not self._open_tags["svg"]:
            self.title += data
        if place.unseen:
            return
        if data.strip():
            self._place = place
        self._pieces.append(data if place.preformatted else data.replace("\n", " "))

    def end_block(self) -> None:
        lines = (" ".join(line.split()) for line in "".join(self._pieces).split("\n"))
        self._pieces.clear()
        # Two line breaks in a row are how older pages end a paragraph.
        for text in re.split(r"\n{2,}", "\n".join(lines).strip()):
            if text := text.removesuffix("¶").strip():
                self.blocks.append((Block(text, self._place.level), self._place))


def _inside(outer: _Place, tag: str, given: dict[str, str]) -> _Place:
    labels = " ".join(given.get(name, "") for name in ("role", "class", "id")).lower().split()
    is_main = tag == "main" or given.get("role") == "main"
    in_content = is_main or outer.main or outer.article
    navigation = tag == "nav" or (tag in _AROUND_CONTENT and not in_content)
    named = tag not in _NEVER_NAVIGATION and not _NAVIGATION.isdisjoint(labels)
    hidden = (
        (named and tag in ("a", "span"))
        or given.get("hidden", "until-found") != "until-found"
        or given.get("aria-hidden") == "true"
        or "display:none" in given.get("style", "").replace(" ", "")
    )
    return _Place(
        tag,
        unseen=outer.unseen or tag in _UNSEEN or (hidden and tag not in ("html", "body")),
        navigation=(outer.navigation or navigation) and not is_main,
        named_navigation=(outer.named_navigation or named) and not is_main,
        link=outer.link or tag == "a",
        main=outer.main or is_main,
        article=outer.article or tag == "article",
        preformatted=outer.preformatted or tag == "pre",
        level=int(tag[1]) if _HEADING.fullmatch(tag) else outer.level,
    )
