"""Tables in the shapes that survey tools, keyword tools, shops, blogs and Python give them."""

import json
from itertools import combinations

import pytest

ANSWERS = ["The parcel came late and wet", "Nobody answered the phone", "Far too dear for me"]
KEYWORDS = [f"{kind} running {item}" for kind in ("trail", "road") for item in "abcde"]


def table(*rows):
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize(
    "more",
    [
        [["Start Date", "Progress", "Duration (in seconds)", "Why did you leave us?"]],
        [
            ["Start Date", "Progress", "Duration (in seconds)", "Why did you leave us?"],
            [json.dumps({"ImportId": name}) for name in ("start", "progress", "time", "QID1")],
        ],
        [["", "", "", "Open-Ended Response"]],
        [["---", ":---", "---:", "---"]],
    ],
    ids=["questions", "questions and import ids", "kinds of answer", "a rule"],
)
def test_further_header_rows_are_no_documents(texts_of, more):
    rows = [[f"2024-01-0{n} 10:00", 100, 60 + n, text] for n, text in enumerate(ANSWERS, 1)]
    text = table(["Date", "Progress", "Time", "Q1"], *more, *rows * 3)
    assert texts_of("s.csv", text) == ANSWERS * 3


@pytest.mark.parametrize("gaps", [["", "", ""], ["n/a", "n/a", "n/a"], ["none", "n/a", 3]])
def test_a_first_row_that_lacks_its_numbers_is_a_document(texts_of, gaps):
    rows = [[*gaps, ANSWERS[0]], [1, 2, 3, ANSWERS[1]], [4, 5, 6, ANSWERS[2]]]
    assert texts_of("s.csv", table(["Age", "Score", "Visits", "Comment"], *rows)) == ANSWERS


def test_a_column_that_lists_categories_is_not_text(texts_of):
    features = ["People also ask", "Image pack", "Top stories", "Local pack", "Video preview"]
    rows = zip(KEYWORDS, map(", ".join, combinations(features, 3)), strict=True)
    assert texts_of("k.csv", table(["Keyword", "SERP Features"], *rows)) == KEYWORDS


def test_search_terms_are_the_text_and_not_their_keywords_or_totals(texts_of):
    rows = [[term, "running shoes", 5] for term in KEYWORDS]
    totals = [["Total: Search terms", "--", 50], ["Total: Account", "--", 50]]
    text = table(["Search term", "Keyword", "Clicks"], *rows, *totals)
    assert texts_of("k.csv", text) == KEYWORDS


def test_a_last_row_about_something_called_total_is_a_document(texts_of):
    rows = zip(["Acme", "Shell", "Total"], ANSWERS, strict=True)
    assert texts_of("c.csv", table(["Company", "Review"], *rows)) == ANSWERS


def test_columns_about_a_paper_are_not_its_text(texts_of):
    rows = [[f"Journal of the {n} Society", f"Ann Doe and Bob {n}", n] for n in ANSWERS]
    text = table(["Source title", "Author full names", "Abstract"], *rows)
    assert texts_of("p.csv", text) == ANSWERS


def test_a_subject_that_is_a_category_is_not_a_title(read_file):
    text = table(["Subject", "Text"], *(["sport", keyword] for keyword in KEYWORDS))
    first = read_file("t.csv", text).corpus[0]
    assert (first.title, first.metadata) == ("", {"Subject": "sport"})


def test_a_column_written_in_html_loses_its_markup_unless_the_format_is_set(texts_of):
    cells = [f"<p class=lead><b>{answer}</b></p>" for answer in ANSWERS]
    text = table(["id", "Body"], *enumerate(cells))
    assert texts_of("shop.csv", text) == ANSWERS
    assert texts_of("shop.csv", text, input_format="csv") == cells
    assert texts_of("", "\n".join(cells)) == ANSWERS


def test_a_tag_quoted_here_and_there_stays_text(texts_of):
    cells = ["<p>Why does </p> show?", *ANSWERS]
    assert texts_of("t.csv", table(["id", "Body"], *enumerate(cells))) == cells
    assert texts_of("", "\n".join(cells)) == cells


@pytest.mark.parametrize(
    "value",
    [
        {"review": dict(enumerate(ANSWERS)), "stars": dict(enumerate([1, 2, 3]))},
        {n: {"review": answer, "stars": n} for n, answer in enumerate(ANSWERS)},
    ],
    ids=["by column", "by row"],
)
def test_json_from_pandas_gives_a_document_per_row_whatever_the_columns_are_called(texts_of, value):
    assert texts_of("frame.json", json.dumps(value)) == ANSWERS


@pytest.mark.parametrize(
    "pasted",
    [
        repr(ANSWERS),
        "documents = [  # from the tutorial\n" + "".join(f'    "{a}",\n' for a in ANSWERS) + "]\n",
    ],
)
def test_a_pasted_python_list_gives_its_strings(texts_of, pasted):
    assert texts_of("", pasted) == ANSWERS


def test_a_record_with_a_title_and_no_text_gives_its_description(texts_of):
    records = [{"title": "Bad", "description": answer, "note": "kept aside"} for answer in ANSWERS]
    assert texts_of("p.json", json.dumps(records)) == ANSWERS


def test_a_blog_posts_content_is_its_rendered_words(texts_of):
    posts = [{"content": {"rendered": f"<p>{a}</p>", "protected": False}} for a in ANSWERS]
    assert texts_of("posts.json", json.dumps(posts)) == ANSWERS


def test_a_pasted_json_list_keeps_jsons_escapes(texts_of):
    assert texts_of("", r'["and\/or", "tin"]') == ["and/or", "tin"]


@pytest.mark.parametrize("more", [1, 2])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_survey_with_few_answers_keeps_its_header(texts_of, more, count):
    wording = ["Start Date", "Progress made", "Duration (in seconds)", "Why did you leave us?"]
    ids = [json.dumps({"ImportId": name}) for name in "abcd"]
    rows = [[f"2024-01-0{n}", 100, 60 + n, text] for n, text in enumerate(ANSWERS[:count], 1)]
    text = table(["StartDate", "Progress", "Duration", "Q1"], *[wording, ids][:more], *rows)
    assert texts_of("s.csv", text) == ANSWERS[:count]


def test_the_titles_in_a_report_of_several_lists_are_no_documents(texts_of):
    top, rising = ([f"{keyword},50" for keyword in part] for part in (KEYWORDS[:6], KEYWORDS[6:]))
    text = "\n".join(["Category: All", "shoes: (2024)", "", "TOP", *top, "", "RISING", *rising])
    assert texts_of("related.csv", text) == KEYWORDS
    assert len(texts_of("related.csv", text, header_row=0)) == len(KEYWORDS) + 4


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_row_that_only_lacks_its_number_is_no_title(texts_of, between):
    rows = [KEYWORDS[0], *(f"{keyword},50" for keyword in KEYWORDS[1:])]
    assert texts_of("k.csv", between.join(rows)) == KEYWORDS


def test_a_space_after_each_comma_does_not_hide_a_table(texts_of):
    rows = [f"{keyword}, {n}" for n, keyword in enumerate(KEYWORDS)]
    assert texts_of("k.csv", "\n".join(["Phrase used, Volume", *rows])) == KEYWORDS


def test_comment_lines_may_open_json(texts_of):
    lines = ['// exported "today', "# by hand", *(json.dumps({"text": a}) for a in ANSWERS)]
    assert texts_of("a.jsonl", "\n".join(lines)) == ANSWERS


@pytest.mark.parametrize(
    ("name", "is_id"), [("Ticket #", True), ("Case Number", True), ("Phone number", False)]
)
def test_a_column_that_numbers_the_tickets_gives_the_ids(read_file, name, is_id):
    table = f"Status,{name},Text\nopen,507,oak\nopen,311,elm\n"
    assert list(read_file("t.csv", table).corpus.ids) == (["507", "311"] if is_id else ["1", "2"])


@pytest.mark.parametrize("keys", ["11 12 13 14", "red blue red blue"])
def test_a_row_that_groups_two_columns_is_not_their_header(read_file, keys):
    rows = "".join(f"{key},The lid of box {n} is stuck\n" for n, key in enumerate(keys.split()))
    reading = read_file("t.csv", f"Who,What\nTeam,Gripe\n{rows}")
    assert (reading.files[0].table.columns, len(reading.corpus)) == (["Team", "Gripe"], 4)
    assert len(read_file("t.csv", f"Team,Gripe\nN/A,Nothing\n{rows}").corpus) == 5
