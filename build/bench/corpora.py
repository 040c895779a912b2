"""The corpora that are timed: Reuters, other shapes from the collections, and made-up text."""

import gzip
import json
import os
import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

JUDGED = ("med", "cran", "cisi", "cacm", "npl")
REUTERS = "reuters21578"

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_MESS: list[Any] = [
    str.maketrans({"'": "’", '"': "”", "-": "—"}),
    str.maketrans("eaoc", "éãöç"),
    str.maketrans(_LATIN, "абцдефгхийклмнопщрстувшжыз"),
    *[str.maketrans({})] * 3,
]


def collections() -> Path | None:
    folder = os.environ.get("LSI_COLLECTIONS")
    return Path(folder) if folder else None


def records(path: Path) -> list[dict[str, Any]]:
    data = path.read_bytes()
    lines = (gzip.decompress(data) if path.suffix == ".gz" else data).splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def texts_of(path: Path) -> list[str]:
    return [f"{row.get('title', '')}\n{row['text']}".strip() for row in records(path)]


def shapes() -> Iterator[tuple[str, list[str]]]:
    folder = collections()
    if folder is None:
        print("LSI_COLLECTIONS is unset, so the collections are skipped for made-up text.\n")
        yield "Made-up", list(made_up(20_000, 130))
        return
    news = texts_of(folder / REUTERS / "corpus.jsonl.gz")
    every = news + [text for name in JUDGED for text in texts_of(folder / name / "corpus.jsonl.gz")]
    yield "Reuters", news
    yield "Short titles", short_titles(every)
    yield "Long and messy", long_and_messy(every)
    yield "Abstracts", texts_of(folder / "cisi" / "corpus.jsonl.gz")


def short_titles(texts: list[str], count: int = 100_000) -> list[str]:
    """The first nine words of sentences."""
    sentences = (words.split() for text in texts for words in re.split(r"[.?!]\s", text))
    titles = [" ".join(words[:9]) for words in sentences if len(words) >= 4]
    return random.Random(0).sample(titles, count)


def long_and_messy(texts: list[str], parts: int = 12) -> list[str]:
    """Runs of documents joined, half of them with curly quotes, accents or Cyrillic letters."""
    rng = random.Random(0)

    def messy(text: str) -> str:
        address = f"https://example.org/{rng.getrandbits(32):x}?page={rng.randrange(99)}"
        return f"{text.translate(rng.choice(_MESS))}\u00a0… {address} 👍\r\n"

    starts = range(0, len(texts), parts)
    return ["\n".join(map(messy, texts[start : start + parts])) for start in starts]


def made_up(documents: int, words: int, vocabulary: int = 300_000) -> Iterator[str]:
    """Seeded text whose words follow Zipf's law, half of them drawn from the document's topic."""
    rng = np.random.default_rng(0)
    syllables = np.array([first + vowel for first in "bcdfghklmnprstvz" for vowel in "aeiou"])
    endings = rng.choice(["", "", "", "s", "ed", "ing", "ly", "n", "t"], vocabulary)
    spelt = ["".join(row) for row in rng.choice(syllables, (vocabulary, 3))]
    lexicon = np.array([stem + end for stem, end in zip(spelt, endings, strict=True)], object)
    for start in range(0, documents, 5000):
        shape = (min(5000, documents - start), words)
        ranks = (vocabulary ** rng.random(shape)).astype(np.int64)
        topics = (400 ** rng.random((shape[0], 1))).astype(np.int64)
        chosen = np.where(rng.random(shape) < 0.5, ranks, (ranks + 701 * topics) % vocabulary)
        yield from map(" ".join, lexicon[chosen].tolist())


def write_lines(path: Path, texts: Iterable[str]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps({"text": text}, ensure_ascii=False) + "\n" for text in texts)
    return path
