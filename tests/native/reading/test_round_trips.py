"""Whatever a writer saves, the readers give back; whatever else arrives is refused cleanly."""

import csv
import gzip
import io
import json
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lsi_core.base.errors import LsiError
from lsi_core.base.results import plain
from lsi_core.reading.read import read, read_sources
from lsi_core.reading.sources import Source

quick = settings(max_examples=80, derandomize=True, deadline=None, database=None)
cells = st.text("ab é,;|\"'\\\n=<", max_size=20).map(lambda middle: f"x{middle}y")
PIECES = ['{"text":', *'{}[]",;\t\n\r <>#*`-|\0é.1a', '"a"', "id", "text", "<p>", "---\n", "null"]


def texts(name, text):
    reading = read_sources([Source.of_bytes(name, text.encode())])
    return [document.text for document in reading.corpus]


@quick
@given(st.lists(cells, min_size=1, max_size=8), st.sampled_from(",;\t|"), st.booleans())
def test_a_table_from_the_csv_module_reads_back(written, separator, quote_all):
    text = io.StringIO()
    quoting = csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    writer = csv.writer(text, delimiter=separator, quoting=quoting)
    writer.writerows([("id", "text"), *enumerate(written)])
    assert texts("t.csv", text.getvalue()) == written


@quick
@given(st.lists(st.text(max_size=20).map("x".__add__), min_size=1, max_size=8), st.booleans())
def test_json_lines_read_back(written, escaped):
    lines = (json.dumps({"text": text}, ensure_ascii=escaped) for text in written)
    assert texts("t.jsonl", "\n".join(lines)) == written


@pytest.mark.parametrize("name", ["", "t.csv", "t.json", "t.md", "t.html"])
@quick
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_a_sound_corpus_or_a_clear_error(name, text):
    with suppress(LsiError):
        reading = read_sources([Source(name, text)])
        assert len(set(reading.corpus.ids)) == len(reading.corpus) > 0
        json.dumps(plain([reading, list(reading.corpus)]), allow_nan=False)


def records(collections, name):
    with gzip.open(collections / name / "corpus.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


def test_cranfield_keeps_every_record_and_its_empty_ones(collections):
    corpus = read(collections / "cran" / "corpus.jsonl.gz").corpus
    found = [{"_id": d.id, "title": d.title, "text": d.text} for d in corpus]
    assert found == records(collections, "cran")
    assert not corpus.content(corpus.position("471"))


@pytest.mark.parametrize("name", ["cisi", "cran", "reuters21578"])
def test_real_titles_are_a_list_and_real_abstracts_are_paragraphs(collections, name):
    chosen = [record for record in records(collections, name)[:300] if record["title"]]
    for start in range(0, len(chosen) - 6, 6):
        group = chosen[start : start + 6]
        titles = [" ".join(record["title"].split()) for record in group]
        assert texts("", "\n".join(titles)) == titles
        paragraphs = [textwrap.fill(record["text"], 72).strip() for record in group]
        assert texts("", "\n\n".join(paragraphs)) == paragraphs
