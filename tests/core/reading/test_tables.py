import csv
import datetime
import io

import pytest

from lsi_core.base.errors import ReadError

ROWS = [
    ["id", "title", "text", "year"],
    ["a1", "Café", "Prices rose, and the café’s owner left; nobody came.", "2021"],
    ["a2", "Silver", 'She said "silver"\nand left the crème brûlée.', "2022"],
    ["a3", "Gold", "Shipment of gold arrived in a truck.", "2023"],
]
EXPECTED = [(row[0], row[1], row[2], {"year": row[3]}) for row in ROWS[1:]]
SENTENCES = ["The parcel came late and wet", "Nobody answered the phone", "Far too dear for me"]


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def documents(reading):
    return [(d.id, d.title, d.text, d.metadata) for d in reading.corpus]


LAYOUTS = {
    "clean": ROWS,
    "title rows": [["Survey of 2024"], ["Exported", "3 May"], [], *ROWS],
    "padded title": [["Comments", "", "", ""], ["", "", "", ""], *ROWS],
    "empty rows": [[], ROWS[0], [], ROWS[1], ["", "", "", ""], *ROWS[2:], [], [" "]],
    "empty columns": [["", *row, "", ""] for row in ROWS],
    "repeated header": [*ROWS[:2], ROWS[0], *ROWS[2:]],
    "units and total": [ROWS[0], ["", "", "", "AD"], *ROWS[1:], ["Total", "", "", "6066"]],
    "loud header": [[" ID ", "Title", "TEXT", "year"], *ROWS[1:]],
}


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_messy_table_reads_like_the_clean_one(read_file, layout, separator):
    text = saved(LAYOUTS[layout], delimiter=separator)
    assert documents(read_file("DATA.CSV", text)) == EXPECTED


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_messy_sheet_reads_like_the_clean_one(read_file, layout):
    assert documents(read_file("DATA.XLSX", workbook(Data=LAYOUTS[layout]))) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_the_encoding_makes_no_difference(read_file, encoding):
    assert documents(read_file("t.csv", saved(ROWS).encode(encoding))) == EXPECTED


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("name", ["", "export.txt"])
def test_a_table_is_recognised_without_its_extension(read_file, name, separator):
    assert documents(read_file(name, saved(ROWS, delimiter=separator))) == EXPECTED


def test_a_code_fence_around_a_table_is_dropped(read_file):
    assert documents(read_file("", f"```csv\n{saved(ROWS)}```\n")) == EXPECTED


def test_a_row_without_text_stays_only_if_it_has_an_id(read_file):
    reading = read_file("t.csv", "id,text,year\na,,2020\n,,2021\nb,Oak,2022\n")
    assert reading.corpus.ids == ["a", "b"]
    assert "1 row with no text" in reading.notices[-1].message


def test_column_names_inside_a_later_cell_do_not_choose_the_separator(texts_of):
    lines = [*SENTENCES, "Comments, notes, questions"]
    assert texts_of("", "".join(f"{n}\t{line}\n" for n, line in enumerate(lines))) == lines


def test_a_word_in_a_list_is_no_header(texts_of):
    assert texts_of("t.csv", "boots\nreview\nsocks\n") == ["boots", "review", "socks"]


def test_excel_can_declare_the_separator(read_file):
    assert documents(read_file("t.csv", "sep=;\r\n" + saved(ROWS, delimiter=";"))) == EXPECTED


@pytest.mark.parametrize(
    "lines",
    [
        ["Gold, silver and lead", "Oak, elm and ash", "Cats, dogs and mice"],
        ["title, author and date were lost", "the text, sadly, was too"],
        ["\tAn indented line", "\tAnother one"],
        ["Question, answer, comment", "Gold, silver, lead and so on.", "Nothing here"],
        ["oak,elm,fir", "ash,yew,box", "fig,bay,oak"],
    ],
)
def test_pasted_lines_with_commas_are_not_a_table(texts_of, lines):
    assert texts_of("", "\n".join(lines)) == [line.strip() for line in lines]


def test_a_very_long_cell_is_whole(texts_of):
    long = "word " * 250_000 + "end"
    assert texts_of("t.csv", saved([["id", "text"], [1, long], [2, "short"]])) == [long, "short"]


@pytest.mark.parametrize("header", [[], ["text"], ["Comments"], ["Complaint"]])
@pytest.mark.parametrize("quoted", [True, False])
def test_one_column_keeps_its_commas(texts_of, header, quoted):
    lines = ["Gold, silver and lead were sold", *SENTENCES, "Late; wet, cold and dear"]
    text = saved([line] for line in header + lines) if quoted else "\n".join(header + lines)
    assert texts_of("t.csv", text) == lines


@pytest.mark.parametrize(
    ("header", "others"),
    [
        (["Respondent", "What went wrong with your order?"], ["1", "2", "3"]),
        (["Kunde", "Anliegen"], ["Ann", "Bo", "Cy"]),
        (["", "0"], ["0", "1", "2"]),
        (["Who", "Remark"], ["a@example.org", "b@example.org", "c@example.org"]),
        (None, ["1", "2", "3"]),
        (None, ["ham", "spam", "ham"]),
        (None, ["review", "question", "review"]),
        (None, ["Ann", "Bo", "Cy"]),
    ],
)
def test_the_header_and_the_text_are_found_by_their_look(texts_of, header, others):
    rows = [header] * bool(header) + list(zip(others, SENTENCES, strict=True))
    assert texts_of("t.csv", saved(rows)) == SENTENCES


def test_keywords_are_text_but_their_categories_are_not(texts_of):
    rows = [["Keyword", "Intent", "Volume"], ["boots", "buy now", 9], ["red boots", "buy now", 5]]
    assert texts_of("t.csv", saved(rows)) == ["boots", "red boots"]


def test_every_open_question_of_a_survey_is_text_but_its_author_is_not(read_file):
    rows = [
        ["Author", "Happy?", "What did you like?", "What could be better?"],
        ["Ann Marie van Dijk", "Yes", "The staff were really friendly", ""],
        ["Jean de la Cour", "Yes", "", "More parking near the door"],
        ["Bo Erik af Lund", "No", "Good food", "Lower prices for the kids"],
    ]
    assert read_file("t.csv", saved(rows)).files[0].table.text_columns == rows[0][2:]


def test_one_column_may_have_a_title_above_its_header(texts_of):
    assert (
        texts_of("t.csv", "\n".join(["Export of remarks", "", "Remark", *SENTENCES])) == SENTENCES
    )


def test_several_text_columns_become_fields(read_file):
    rows = [["Ticket ID", "Subject", "Problem", "Fix", "Link"]]
    rows += [
        [f"T{n}", "Late", text, text + " no more", f"/t/{n}"] for n, text in enumerate(SENTENCES)
    ]
    corpus = read_file("t.csv", saved(rows)).corpus
    assert list(corpus.fields) == ["title", "Problem", "Fix"]
    assert (corpus.ids[1], corpus.metadata[1]["url"]) == ("T1", "/t/1")


def test_the_preview_shows_the_choice(read_file):
    reading = read_file("t.csv", saved(LAYOUTS["title rows"]))
    table = reading.files[0].table
    assert (table.columns, table.rows, table.header_row) == (ROWS[0], ROWS[1:], 4)
    assert (table.id_column, table.title_column, table.text_columns) == ("id", "title", ["text"])
    assert "“Survey of 2024”" in reading.notices[-1].message


def test_the_choice_can_be_changed(read_file):
    text = saved(ROWS)
    titles = read_file("t.csv", text, text_columns=["Title"], id_column="4").corpus
    assert (titles.ids[0], titles.content(0)) == ("2021", "Café")
    assert titles.metadata[0] == {"id": "a1", "text": ROWS[1][2]}
    bare = read_file("t.csv", text, header_row=0, text_columns="3").corpus
    assert [document.text for document in bare] == [row[2] for row in ROWS]
    plain = read_file("t.csv", text, title_column="none", id_column="none").corpus
    assert (plain.ids[0], list(plain.fields)) == ("1", ["text"])


def test_an_unknown_column_is_named_with_those_that_exist(read_file):
    with pytest.raises(ReadError, match=r"no column “body”.*“text”") as refusal:
        read_file("t.csv", saved(ROWS), text_columns="body")
    assert refusal.value.option == "text_columns"


def test_columns_with_one_name_are_both_kept(read_file):
    corpus = read_file("t.csv", "text,tag,tag,__proto__\nOak,a,b,c\n").corpus
    assert corpus.metadata[0] == {"tag": "a", "tag 2": "b", "__proto__": "c"}


@pytest.mark.parametrize(
    "texts",
    [
        ['"Gold" is a metal', 'A 5" nail', "Oak"],
        ['"Gold is a metal', "Oak", 'A nail of 5"'],
        ['"Gold is a metal', 'A nail of 5"', "Oak"],
        ['"Gold is a metal', "Oak", "Elm"],
    ],
)
def test_stray_quotes_between_tabs_are_text(texts_of, texts):
    rows = "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert texts_of("t.tsv", "id\ttext\n" + rows) == texts


def test_an_unclosed_quote_is_refused_with_its_line(read_file):
    with pytest.raises(ReadError, match="line 3"):
        read_file("t.csv", 'id,text\n1,Oak\n2,"Elm\n3,Fir\n4,"Ash"\n')


def test_an_unquoted_comma_is_kept_or_refused_but_never_cuts_the_text(read_file, texts_of):
    assert texts_of("t.csv", "id,text\n1,Oak, elm\n2,Fir\n") == ["Oak, elm", "Fir"]
    with pytest.raises(ReadError, match="Row 2 has 4 cells"):
        read_file("t.csv", "id,text,year\n1,Oak, elm,2020\n2,Fir,2021\n3,Ash,2022\n")


def test_a_table_of_numbers_is_refused_but_still_previewed(read_file):
    with pytest.raises(ReadError, match="No column of text") as refusal:
        read_file("t.csv", "x,y\n1,2\n3,4\n")
    assert refusal.value.files[0].table.columns == ["x", "y"]


def test_rows_of_bare_words_keep_them_all(texts_of):
    assert texts_of("", "oak\telm\nfir\tash\nyew\tbox") == ["oak elm", "fir ash", "yew box"]


def test_the_sheet_with_the_text_is_read_and_the_others_named(read_file):
    data = workbook(About=[["Made by the survey team"]], Answers=ROWS, Unused=[])
    reading = read_file("t.xlsx", data)
    assert documents(reading) == EXPECTED
    assert reading.files[0].table.sheets == ["About", "Answers", "Unused"]
    assert "not “About”" in reading.notices[-1].message
    assert read_file("t.xlsx", data, sheet="about").corpus.text(0) == "Made by the survey team"


def test_cells_of_a_sheet_become_json_values(read_file):
    rows = [["id", "text", "day", "score"], [7.0, "a_x000D_b", datetime.date(2024, 2, 1), 1.5]]
    found = documents(read_file("t.xlsx", workbook(Data=rows)))
    assert found == [("7", "", "a\rb", {"day": "2024-02-01", "score": 1.5})]
