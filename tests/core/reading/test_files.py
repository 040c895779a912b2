import gzip
import io
import json
import sys
import tarfile
import zipfile

import pytest

from lsi_core.base.errors import LimitError, OptionError, ReadError
from lsi_core.base.results import plain
from lsi_core.reading import limits
from lsi_core.reading.read import read, read_sources
from lsi_core.reading.sources import Source

FILES = {
    "notes/10.txt": b"Fir\nand ash",
    "notes/2.md": b"*Elm*",
    "A.TXT": b"Oak",
    ".git/config": b"hidden",
    "__MACOSX/._A.TXT": b"\0\5\x16\7",
    "notes/~$lock.docx": b"lock",
    "Thumbs.db": b"\0\1",
}
EXPECTED = [("A.TXT", "Oak"), ("notes/2.md", "Elm"), ("notes/10.txt", "Fir\nand ash")]
IMAGE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"./{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return data.getvalue()


def sources(files):
    return [Source.of_bytes(name, content) for name, content in files.items()]


def documents(reading):
    return [(document.id, document.text) for document in reading.corpus]


def test_a_folder_gives_a_document_per_file_under_its_relative_name(tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    reading = read(tmp_path)
    assert documents(reading) == EXPECTED
    assert [notice.code for notice in reading.notices] == ["split"]


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_archive_reads_like_its_folder(read_file, pack):
    assert documents(read_file("all.bin", pack(FILES))) == EXPECTED


def test_a_hidden_file_given_by_name_is_read(tmp_path):
    (tmp_path / ".notes").write_text("Oak")
    (tmp_path / "b.txt").write_text("Elm")
    assert read(tmp_path / ".notes", tmp_path / "b.txt").corpus.ids == [".notes", "b.txt"]


def test_positions_run_on_across_files():
    files = {"a.csv": b"text\nOak\nElm", "b.jsonl": b'{"title": "Fir"}', "c.txt": b"Ash\nYew"}
    corpus = read_sources(sources(files)).corpus
    assert corpus.ids == ["1", "2", "3", "c.txt"]
    assert list(map(corpus.content, range(4))) == ["Oak", "Elm", "Fir", "Ash\nYew"]


def test_pasted_text_is_split_even_beside_files():
    given = [Source.of_text("Oak\nElm"), *sources({"a.txt": b"Fir\nAsh", "b.txt": b"Yew"})]
    assert read_sources(given).corpus.ids == ["1", "2", "a.txt", "b.txt"]


def test_each_source_can_have_its_own_options():
    table = b"a,b\nOak,Elm\n"
    both = [Source.of_bytes("t.csv", table, header_row=1, text_columns=name) for name in "ab"]
    assert documents(read_sources(both)) == [("1", "Oak"), ("2", "Elm")]


def test_unreadable_files_are_named_and_the_rest_load():
    bad = {
        "photo.png": IMAGE,
        "empty.txt": b"",
        "cut.txt.gz": gzip.compress(b"Oak " * 99)[:-9],
        "cut.zip": zipped(FILES)[:99],
        "old.doc": b"\xd0\xcf\x11\xe0" + bytes(99),
        "site.css": b"p { color: red }",
        "numbers.csv": b"x,y\n1,2",
    }
    reading = read_sources(sources({"a.txt": b"Oak\nElm", **bad, "b.txt": b"Fir"}))
    assert documents(reading) == [("a.txt", "Oak\nElm"), ("b.txt", "Fir")]
    assert [file.name for file in reading.files if file.error] == list(bad)
    assert all(any(name in notice.message for notice in reading.notices) for name in bad)
    json.dumps(plain(reading.files), allow_nan=False)


def test_with_nothing_readable_the_cause_is_raised(read_file, tmp_path):
    with pytest.raises(ReadError, match=r"photo\.png.*binary"):
        read_file("photo.png", IMAGE)
    with pytest.raises(ReadError, match="no text"):
        read_file("", " \n ")
    with pytest.raises(ReadError, match="no file or folder"):
        read(tmp_path / "absent.txt")
    with pytest.raises(ReadError, match="holds no files"):
        read(tmp_path)


def test_an_encoding_can_be_set_and_a_wrong_one_is_refused(read_file, texts_of):
    data = "Żółw".encode("cp1250")
    assert texts_of("a.txt", data, encoding="windows-1250") == ["Żółw"]
    with pytest.raises(ReadError, match="not valid utf-8"):
        read_file("a.txt", data, encoding="utf-8")
    for name in ("klingon", "rot13", "utf-7"):
        with pytest.raises(OptionError, match="no encoding named"):
            read_file("a.txt", data, encoding=name)


@pytest.mark.parametrize("word", ["naïve", "don’t", "“gold”", "Straße", "£5"])
def test_one_windows_character_in_a_short_file_is_read_right(texts_of, word):
    table = f"id,text\n1,{word} gold\n2,silver truck\n3,oak elm\n"
    assert texts_of("a.csv", table.encode("cp1252"))[0] == f"{word} gold"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Привет, как дела, это простой текст", "cp1251"),
        ("これは日本語の文章です。", "cp932"),
        ("这是一个中文句子，用来测试。", "gbk"),
        ("Le café est déjà très bon à Paris", "mac_roman"),
    ],
)
def test_an_older_encoding_is_found_and_named(read_file, text, encoding):
    reading = read_file("a.txt", text.encode(encoding))
    assert (reading.corpus.text(0), reading.notices[-1].code) == (text, "encoding")


def test_an_accent_far_into_a_file_is_seen(read_file):
    text = "The truck arrived at the gate.\n" * 10_000 + "The café’s crème brûlée"
    assert read_file("a.txt", text.encode("cp1252")).corpus.text(10_000) == text[-23:]


def test_a_missing_reader_is_not_taken_for_a_bad_file(monkeypatch):
    monkeypatch.delitem(sys.modules, "lsi_core.reading.formats.pdf", raising=False)
    monkeypatch.setitem(sys.modules, "pypdf", None)
    with pytest.raises(ModuleNotFoundError):
        read_sources(sources({"a.txt": b"Oak", "b.pdf": b"%PDF-1.4"}))


def test_progress_rises_to_one():
    seen = []
    read_sources(
        sources({"a.zip": zipped(FILES), "b": b"Oak"}), progress=lambda _, x: seen.append(x)
    )
    assert seen == sorted(seen)
    assert (len(seen), seen[0], seen[-1]) == (5, 0, 1)


@pytest.mark.parametrize(
    ("limit", "content", "options"),
    [
        ("FILE_BYTES", b"oak " * 300, {}),
        ("UNPACKED_BYTES", gzip.compress(b"oak " * 300), {}),
        ("UNPACKED_BYTES", zipped({"a": b"oak " * 150, "b": b"elm " * 150}), {}),
        ("UNPACKED_BYTES", zipped(dict.fromkeys("ab", gzip.compress(b"oak " * 150))), {}),
        ("UNPACKED_BYTES", b"oak " * 100, {"split": "skip-gram", "window": 50}),
        ("DOCUMENTS", b"oak\n" * 1001, {}),
        ("DOCUMENTS", b"oak " * 1005, {"split": "skip-gram"}),
        ("DOCUMENTS", b'{"text": "oak"}\n' * 1001, {}),
        ("DOCUMENTS", b"id,text\n" + b"1,oak\n" * 1001, {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_input_past_a_limit_is_refused(monkeypatch, read_file, limit, content, options):
    assert read_file("big", content, **options).corpus
    monkeypatch.setattr(limits, limit, 1000)
    with pytest.raises(LimitError, match="limit"):
        read_file("big", content, **options)


@pytest.mark.parametrize(
    ("name", "start", "record", "end"),
    [("a.jsonl", "", '{"text": "{"}\n', ""), ("a.json", "[", '{"a": {"text": "b"}},', "]")],
)
def test_too_many_records_are_counted_and_never_parsed(
    monkeypatch, read_file, name, start, record, end
):
    monkeypatch.setattr(limits, "DOCUMENTS", 5)
    assert len(read_file(name, start + (record * 5).rstrip(",") + end).corpus) == 5
    with pytest.raises(LimitError):
        read_file(name, f"{start}{record * 6} not JSON")


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"inner": data})])
def test_archives_nest_to_a_limit(read_file, pack):
    data = b"Oak"
    for _ in range(limits.ARCHIVE_DEPTH):
        data = pack(data)
    assert read_file("nest", data).corpus.text(0) == "Oak"
    with pytest.raises(LimitError, match="deeper"):
        read_file("nest", pack(data))
