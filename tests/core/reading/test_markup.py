import io
import zipfile

import pytest

from lsi_core.base.errors import LimitError, ReadError

PAGE = """<!DOCTYPE html><html><head><title>Oaks &amp; elms</title>
<link rel="canonical" href="https://example.org/oaks"><style>p { color: red }</style>
<script>document.write("<p>script</p>")</script></head><body class="sidebar">
<header><a href="/">Site name</a></header><nav><ul><li>Home<li>About</ul></nav>
<div class="menu"><p>Menu</div>
<h1>Oaks &amp; elms</h1><p>An <b>o</b>ak is
a tree.<p hidden>Hidden<p>Two<br>lines<!-- comment --><![broken]>
<table><tr><td>left<td>right</table><svg><title>icon</title></svg>
<footer>Copyright</footer></body></html>"""

MARKDOWN = """---
title: "Oaks: a guide"
permalink: /oaks/
tags: trees
---
Growth
======

An **oak** is a [_tall_ tree](https://example.org/a_(b)) &amp; <em>old</em>.
It has 2 * 3 snake_case `<b>` parts.[^1] ![A leaf](leaf.png)
<!-- unseen -->

- [x] first item
2. second item

| Name | Age |
|------|----:|
| Elm  | 90  |

```python
# kept as code
```

[ref]: https://example.org
"""


def docx(body):
    data = io.BytesIO()
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", f'<document xmlns="{namespace}">{body}</document>')
    return data.getvalue()


def pdf(pages, password=None):
    from pypdf import PdfWriter
    from pypdf.generic import DictionaryObject, NameObject, StreamObject

    def entries(**named):
        return DictionaryObject({NameObject(f"/{name}"): value for name, value in named.items()})

    writer = PdfWriter()
    font = entries(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for lines in pages:
        page = writer.add_blank_page(600, 800)
        page[NameObject("/Resources")] = entries(Font=entries(F=font))
        stream = StreamObject()
        drawn = "".join(f"({line}) Tj 0 -14 Td " for line in lines)
        stream.set_data(f"BT /F 12 Tf 50 750 Td {drawn} ET".encode())
        page.replace_contents(stream)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    data = io.BytesIO()
    writer.write(data)
    return data.getvalue()


@pytest.mark.parametrize("name", ["oaks.HTM", ""])
def test_a_page_loses_markup_scripts_and_navigation(read_file, name):
    document = read_file(name, PAGE, split="file").corpus[0]
    assert document.title == "Oaks & elms"
    assert document.text == "An oak is a tree.\n\nTwo\nlines\n\nleft right"
    assert document.metadata == {"url": "https://example.org/oaks"}


@pytest.mark.parametrize(
    "page",
    [
        "<div>Banner</div><div class=sidebar><main><p>Oak</p><nav>Next</nav></main></div>",
        "<div class='page navigation'><p>Oak</p></div>",
        "<nav><a>Home</a><article><p>Oak</p></article>",
        "<p><a class=headerlink>#</a>Oak</p>",
        "<form><select><option>Elm</select><p>Oak</form>",
    ],
)
def test_the_content_of_an_odd_page_is_found(texts_of, page):
    assert texts_of("p.html", page, split="file") == ["Oak"]


def test_a_page_with_only_a_title_gives_that(texts_of):
    assert texts_of("p.html", "<title>Oak</title>", split="paragraph") == ["Oak"]


@pytest.mark.parametrize("rest", ["<!--", "<a ", "<b x="])
def test_markup_left_open_at_the_end_is_no_text(texts_of, rest):
    assert texts_of("p.html", "<p>Oak</p>" + rest * 1000) == ["Oak"]


@pytest.mark.parametrize("name", ["p.html", "p.md"])
def test_an_absurd_character_number_is_refused(read_file, name):
    with pytest.raises(ReadError, match="damaged"):
        read_file(name, f"Oak &#{'9' * 5000};")


def test_markdown_loses_its_markup(read_file, texts_of):
    assert texts_of("oaks.md", MARKDOWN) == [
        "Growth An oak is a tall tree & old. It has 2 * 3 snake_case <b> parts. A leaf",
        "first item",
        "second item",
        "Name Age",
        "Elm 90",
        "# kept as code",
    ]
    document = read_file("oaks.md", MARKDOWN, split="file").corpus[0]
    assert (document.id, document.title) == ("oaks.md", "Oaks: a guide")
    assert (document.metadata["url"], document.metadata["tags"]) == ("/oaks/", "trees")


def test_markdown_keeps_what_only_looks_like_markup(texts_of):
    text = "If a<b and c>d then List<String> holds m[i][j]."
    assert texts_of("notes.md", text) == [text]


def test_bare_lines_in_markdown_are_a_list(texts_of):
    assert texts_of("list.md", "oak\nelm\n\nfir\n") == ["oak", "elm", "fir"]


def test_a_word_document_gives_its_accepted_text(read_file):
    body = """
    <p><pPr><pStyle val="Title"/></pPr><r><t>Trees</t></r></p>
    <p><pPr><tabs><tab/></tabs></pPr><r><t>An o</t></r><ins><r><t>ak</t><tab/><t>grows</t></r></ins>
      <del><r><delText>died</delText></r></del><moveFrom><r><t>moved</t></r></moveFrom>
      <r><instrText>PAGE</instrText></r></p>
    <tbl><tr><tc><p><r><t>left</t></r></p></tc><tc><p><r><t>right</t></r></p></tc></tr></tbl>
    <p><r><Choice><txbxContent><p><r><t>box</t></r></p></txbxContent></Choice>
      <Fallback><txbxContent><p><r><t>box</t></r></p></txbxContent></Fallback></r></p>"""
    document = read_file("trees.DOCX", docx(body), split="file").corpus[0]
    assert (document.title, document.text) == ("Trees", "An oak grows\n\nleft right\n\nbox")


def test_deep_xml_is_refused(read_file):
    with pytest.raises(LimitError, match="256 levels"):
        read_file("a.docx", docx("<r>" * 100_000 + "</r>" * 100_000))


def test_a_pdf_loses_running_heads_and_mends_cut_words(texts_of):
    bodies = [["A ship-", "ment of gold."], ["Silver came."], ["A truck left."]]
    pages = [["Annual report", *body, f"Page {n}"] for n, body in enumerate(bodies, 1)]
    found = texts_of("r.pdf", pdf(pages), split="file")
    assert found == ["A shipment of gold. Silver came. A truck left."]


def test_a_gap_ends_a_paragraph_of_a_pdf_even_after_a_full_line(texts_of):
    first = ["The harbour froze early, and the boats", "stayed at their moorings until the thaw."]
    second = ["In spring the fleet went out with nets.", "The catch was poor at first, but then it"]
    second.append("grew.")
    found = texts_of("r.pdf", pdf([[*first, "", *second]]))
    assert found == [" ".join(first), " ".join(second)]


def test_pages_without_text_are_named(read_file):
    assert "“2”" in read_file("r.pdf", pdf([["Gold"], []])).notices[-1].message


def test_a_pdf_that_opens_without_a_password_is_read(texts_of):
    assert texts_of("r.pdf", pdf([["Gold"]], password="")) == ["Gold"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pdf([[]]), "scan"),
        (lambda: pdf([["Gold"]], password="secret"), "encrypted"),
        (lambda: pdf([["Gold"]])[:200], "damaged"),
        (lambda: b"<html>Not found</html>", "not a real pdf"),
        (lambda: docx("<p>"), "damaged"),
    ],
)
def test_an_unreadable_document_names_the_cause(read_file, make, cause):
    with pytest.raises(ReadError, match=cause):
        read_file("r.pdf", make())


def test_a_saved_log_loses_its_terminal_codes(read_file):
    log = "\x1b[1;32mprinter\x1b[0m jams\x1b[K\nthe [red] tray is \x1b[mempty\n"
    texts = [document.text for document in read_file("a.txt", log, encoding="utf-8").corpus]
    assert texts == ["printer jams", "the [red] tray is empty"]
