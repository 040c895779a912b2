"""The same texts saved in each format that there is a reader for."""

import csv
import html
import io
import json
import textwrap
import zipfile
from collections.abc import Callable

import openpyxl
import pypdf
from pypdf.generic import ContentStream, DictionaryObject, NameObject

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
TEXTS_ON_A_PAGE = 4


def as_csv(texts: list[str]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([("id", "text"), *enumerate(texts)])
    return file.getvalue().encode()


def as_xlsx(texts: list[str]) -> bytes:
    workbook, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet()
    for cells in [("id", "text"), *enumerate(texts)]:
        sheet.append(cells)
    workbook.save(file)
    return file.getvalue()


def as_zip(members: dict[str, str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return file.getvalue()


def as_docx(texts: list[str]) -> bytes:
    body = "".join(f"<w:p><w:r><w:t>{html.escape(text)}</w:t></w:r></w:p>" for text in texts)
    document = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    return as_zip({"word/document.xml": document})


def as_pdf(texts: list[str]) -> bytes:
    def entries(**values: object) -> DictionaryObject:
        return DictionaryObject({NameObject(f"/{name}"): value for name, value in values.items()})

    font = entries(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    writer, file = pypdf.PdfWriter(), io.BytesIO()
    for start in range(0, len(texts), TEXTS_ON_A_PAGE):
        some = texts[start : start + TEXTS_ON_A_PAGE]
        lines = (line.encode().hex() for text in some for line in [*textwrap.wrap(text, 90), ""])
        content = ContentStream(None, writer)
        content.set_data(f"BT /F 8 Tf 9 TL 30 820 Td <{'> Tj T* <'.join(lines)}> Tj ET".encode())
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = entries(Font=entries(F=font))
        page.replace_contents(content)
    writer.write(file)
    return file.getvalue()


WRITERS: dict[str, Callable[[list[str]], bytes]] = {
    "txt": lambda texts: "\n".join(texts).encode(),
    "md": lambda texts: "\n\n".join(f"**Story** {text}" for text in texts).encode(),
    "html": lambda texts: "".join(f"<p>{html.escape(text)}</p>" for text in texts).encode(),
    "jsonl": lambda texts: "\n".join(json.dumps({"text": text}) for text in texts).encode(),
    "csv": as_csv,
    "xlsx": as_xlsx,
    "docx": as_docx,
    "pdf": as_pdf,
    "zip": lambda texts: as_zip({f"{number}.txt": text for number, text in enumerate(texts)}),
}
