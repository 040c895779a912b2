import gzip
import json

import pytest

from lsi_core.base.errors import LimitError, ReadError

RECORDS = [{"id": "a", "text": "Oak and elm"}, {"id": "b", "text": "Café crème, s’il vous plaît"}]
TEXTS = [record["text"] for record in RECORDS]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.jsonl", LINES),
        ("d.JSON", LINES),
        ("", LINES),
        ("", gzip.compress(LINES.encode())),
        ("D.JSONL.GZ", gzip.compress(LINES.encode("utf-16"))),
        ("d.ndjson", ("\n" + LINES.replace("\n", "\r\n \r\n")).encode("utf-8-sig")),
        ("d.jsonl", "\n".join(json.dumps(record, indent=2) for record in RECORDS)),
        ("d.json", json.dumps(RECORDS, indent=2)),
        ("d.json", json.dumps({"count": 2, "tags": ["x", "y", "z"], "data": {"items": RECORDS}})),
        ("d.json", json.dumps({"title": "Export", "documents": RECORDS})),
        ("d.json", json.dumps({"hits": [{"_id": r["id"], "_source": r} for r in RECORDS]})),
        ("d.json", json.dumps({record["id"]: record["text"] for record in RECORDS})),
        ("d.json", json.dumps({record["id"]: {"text": record["text"]} for record in RECORDS})),
        ("d.json", json.dumps({"id": ["a", "b"], "text": TEXTS})),
        ("d.json", json.dumps({"id": {"0": "a", "1": "b"}, "text": dict(enumerate(TEXTS))})),
        ("d.json", json.dumps([["id", "text"], ["a", TEXTS[0]], ["b", TEXTS[1]]])),
    ],
    ids=lambda value: value if len(value) < 12 else "",
)
def test_every_usual_shape_gives_the_same_documents(read_file, name, content):
    assert [{"id": d.id, "text": d.text} for d in read_file(name, content).corpus] == RECORDS


def test_a_list_of_strings_is_a_document_each(texts_of):
    assert texts_of("", json.dumps(TEXTS)) == TEXTS
    assert texts_of("d.json", json.dumps({"documents": TEXTS})) == TEXTS
    assert texts_of("d.json", json.dumps({"text": TEXTS})) == TEXTS


def test_other_fields_are_metadata_unless_asked_for(read_file):
    line = '{"_id": 7, "id": "x", "title": "T", "text": "Oak", "note": "a long note of many words"}'
    document = read_file("d.jsonl", line).corpus[0]
    assert (document.id, document.title, document.text) == ("7", "T", "Oak")
    assert document.metadata == {"id": "x", "note": "a long note of many words"}
    assert read_file("d.jsonl", line, text_columns="text,note").corpus.text(0).endswith("words")


def test_one_record_with_a_list_inside_is_one_document(read_file):
    line = '{"id": "a", "title": "Oak", "authors": [{"name": "Ann"}, {"name": "Bo"}]}'
    assert read_file("d.jsonl", line).corpus.ids == ["a"]


def test_records_that_spell_the_text_field_differently_all_keep_their_text(texts_of):
    assert texts_of("d.jsonl", '{"text": "Oak"}\n{"Text": "Elm"}\n{"body": "Fir"}') == [
        "Oak",
        "Elm",
        "Fir",
    ]


def test_empty_documents_keep_their_place(read_file):
    reading = read_file("d.jsonl", '{"_id": "a", "text": null}\n{"_id": "b"}\n{"text": "Oak"}')
    assert [(d.id, d.text) for d in reading.corpus] == [("a", ""), ("b", ""), ("3", "Oak")]


def test_repeated_ids_get_a_suffix_and_a_notice(read_file):
    ids = [None, "a", "a", "a-2", "1"]
    reading = read_file("d.json", json.dumps([{"id": name, "text": "Oak"} for name in ids]))
    assert reading.corpus.ids == ["1-2", "a", "a-3", "a-2", "1"]
    assert (reading.notices[-1].code, reading.notices[-1].count) == ("duplicate-ids", 2)


def test_an_id_is_kept_exactly(read_file):
    lines = '{"id": "1.0", "text": "a"}\n{"id": 0, "text": "b"}\n{"id": "007", "text": "c"}'
    assert read_file("d.jsonl", lines).corpus.ids == ["1.0", "0", "007"]


def test_values_are_strict_json_and_text_can_be_saved(read_file):
    line = r'{"text": "a\ud83d b\ud83d\ude00 ' + '\u2028c", "x": [NaN, 1e999], "\\udc00": 1}'
    document = read_file("d.jsonl", line).corpus[0]
    assert document.text == "a\ufffd b😀 \u2028c"
    assert document.metadata == {"x": [None, None], "\ufffd": 1}


def test_text_that_only_looks_like_json_can_be_read_as_text(read_file, texts_of):
    text = '["Oak", she said]'
    with pytest.raises(ReadError, match="read it as text"):
        read_file("", text)
    assert texts_of("", text, input_format="text") == [text]


def test_a_broken_line_is_named(read_file):
    with pytest.raises(ReadError, match=r"“d.jsonl”.*line 3"):
        read_file("d.jsonl", LINES + '{"id": "c", "text": oak}\n' + LINES)


@pytest.mark.parametrize("opening", ["[", "[\n", '["]",', '["\\\\",'])
@pytest.mark.parametrize("depth", [100, 100_000])
def test_deep_nesting_is_refused(read_file, depth, opening):
    with pytest.raises(LimitError, match="64 levels"):
        read_file("d.jsonl", '{"text": "a", "x": ' + opening * depth + "1" + "]" * depth + "}")


def test_brackets_and_quotes_inside_a_long_text_are_no_nesting(read_file):
    text = '[{"\\' * 400_000
    assert read_file("d.json", json.dumps([{"text": text}] * 2)).corpus.text(1) == text


@pytest.mark.parametrize("content", ["[]", "{}", " \n", "[[]]", "[{}]", "null", "[1, 2]"])
def test_json_without_documents_is_refused(read_file, content):
    with pytest.raises(ReadError, match=r"empty|no text|No column"):
        read_file("d.json", content)
