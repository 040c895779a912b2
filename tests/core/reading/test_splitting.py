import textwrap

import pytest

from lsi_core.reading.read import split

LINES = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]
TITLES = [
    "Human machine interface for lab abc computer applications",
    "A survey of user opinion of computer system response time",
    "The EPS user interface management system",
    "System and human system engineering testing of EPS",
    "Relation of user perceived response time to error measurement",
    "The generation of random binary unordered trees",
    "The intersection graph of paths in trees",
]
PARAGRAPHS = [
    "The harbour froze early that year, and the boats stayed at their moorings until the thaw. "
    "Nobody in the village could remember a longer winter, or a quieter one than this.",
    "In spring the fleet went out again with new nets and the same old engines. The catch was "
    "poor at first, but by the end of May the holds were full and the market had opened again.",
    "By autumn the talk had turned to the price of fuel, as it did every year, and to whether the "
    "young people would stay. Most of them left before the first snow came down from the hills.",
]


def wrapped(width, between="\n\n"):
    return between.join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)


def test_three_pasted_lines_are_three_documents(read_file):
    reading = read_file("", "\n".join(LINES))
    assert [(d.id, d.text) for d in reading.corpus] == list(zip("123", LINES, strict=True))
    assert reading.files[0].split == "line"
    assert "3 documents, one per line" in reading.notices[0].message


@pytest.mark.parametrize(
    "lines",
    [
        LINES,
        TITLES,
        [title.lower() for title in TITLES],
        [LINES[0].lower()[:-1], LINES[2].lower()[:-1], LINES[2].lower()],
        [f"U.S. {title.upper()}" for title in TITLES],
        [f"{number}. {title}" for number, title in enumerate(TITLES, 1)],
        [f"- {title}" for title in TITLES] + ["- The end."],
    ],
)
@pytest.mark.parametrize("blanks", [(), (1,), (2,), (0, 2, 4), range(8)])
def test_stray_blank_lines_in_a_list_change_nothing(texts_of, lines, blanks):
    text = "".join("\n" * (at in blanks) + line + "\n" for at, line in enumerate(lines))
    assert texts_of("", text) == lines


@pytest.mark.parametrize("end", ["\r\n", "\r", " \n", "\t\n", "\u2028"])
def test_any_line_end_will_do(texts_of, end):
    assert texts_of("list.txt", end.join(LINES)) == LINES


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100, 120, 1000])
def test_hard_wrapped_paragraphs_stay_whole(texts_of, width):
    assert texts_of("story.txt", wrapped(width)) == PARAGRAPHS


def test_wrapped_capitals_stay_whole(texts_of):
    assert texts_of("", wrapped(60).upper()) == [paragraph.upper() for paragraph in PARAGRAPHS]


def test_wrapped_paragraphs_need_no_blank_lines(texts_of):
    assert texts_of("story.txt", wrapped(72, "\n")) == PARAGRAPHS


def test_a_long_wrapped_paragraph_stays_whole_beside_a_short_one(texts_of):
    paragraphs = [" ".join(PARAGRAPHS * 8), PARAGRAPHS[0]]
    assert texts_of("", "\n\n".join(textwrap.fill(p, 60) for p in paragraphs)) == paragraphs


def test_one_paragraph_is_cut_into_sentences(texts_of):
    assert texts_of("", " ".join(LINES)) == LINES


def test_one_endless_line_is_cut_into_windows(read_file):
    reading = read_file("", "oak elm fir ash " * 250)
    assert (reading.files[0].split, len(reading.corpus)) == ("window", 10)


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee paid 3.50 for it, e.g. by card.", "“Why?”", "J. R. Hart left... and came back!"],
        ["She was 42.", "So was I.", "Nobody minded."],
        ["今天下雨。", "明天晴天！", "你来吗？"],
        ["all lower case.", "still two sentences."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(texts_of, sentences):
    assert texts_of("", " ".join(sentences), split="sentence") == sentences


def test_sentences_run_over_wrapped_lines_but_not_over_list_items(texts_of):
    assert len(texts_of("", wrapped(60), split="sentence")) == 6
    assert texts_of("", "\n".join(TITLES), split="sentence") == TITLES


def test_windows_cover_every_word_once(texts_of):
    assert texts_of("", "a b c\nd e f g", split="window", window=3) == ["a b c", "d e f", "g"]
    assert texts_of("", "今天下雨。明天", window=4) == ["今天下雨。", "明天"]


def test_skip_grams_slide_by_a_word_within_each_line(texts_of):
    found = texts_of("", "a b c d\ne f", split="skip-gram", window=3)
    assert found == ["a b c", "b c d", "e f"]


def test_passages_name_their_source(read_file):
    corpus = read_file("story.txt", wrapped(72)).corpus
    assert corpus.ids == ["1", "2", "3"]
    assert corpus.metadata[2] == {"source": "story.txt"}


def test_split_takes_a_text_or_documents():
    assert [document.text for document in split("\n".join(LINES))] == LINES
    corpus = split([{"id": "x", "text": " ".join(LINES), "year": 1999}], split="sentence")
    assert corpus[1].text == LINES[1]
    assert corpus[1].metadata == {"year": 1999, "source": "x"}


def test_a_row_with_a_title_alone_survives_splitting(texts_of):
    table = "title,text\nOak,One here. Two here.\nElm,\n"
    assert texts_of("t.csv", table, split="sentence") == ["One here.", "Two here.", "Elm"]


@pytest.mark.parametrize("between", [", ", ",", "; "])
def test_a_list_on_one_line_gives_its_items(texts_of, between):
    items = ["running shoes", "10,000 steps", "socks", "how to start running?", "5k plan"]
    assert texts_of("", between.join(items)) == items


def test_a_sentence_with_many_commas_stays_whole(texts_of):
    sentence = "We sell gold, silver, tin, lead, and zinc."
    assert texts_of("", sentence) == [sentence]


def test_a_heading_and_its_text_between_blank_lines_are_one_document(texts_of):
    entries = list(zip(["Fire", "What came?", "Gold"], LINES, strict=True))
    assert texts_of("", "\n\n".join(map("\n".join, entries))) == list(map(" ".join, entries))


@pytest.mark.parametrize("width", range(50, 80, 4))
def test_an_indent_starts_a_wrapped_paragraph(texts_of, width):
    text = "\n".join(textwrap.fill(part, width, initial_indent="   ") for part in PARAGRAPHS)
    assert texts_of("", text) == PARAGRAPHS


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("width", [16, 20, 40])
def test_narrowly_wrapped_chinese_is_split_by_paragraph(texts_of, width, between):
    paragraphs = [
        "今天上午我们在会议室讨论了新产品的设计方案，大家都认为iPhone版本需要进一步改进。"
        "下午工程师开始修改图纸，并且准备了测试计划。",
        "天气预报说明天会有大雨，所以运动会推迟到下个星期举行。"
        "学生们听到这个消息以后都有一点失望，但是仍然继续训练。",
    ]
    wrapped = ("\n".join(p[at : at + width] for at in range(0, len(p), width)) for p in paragraphs)
    assert [text.replace(" ", "") for text in texts_of("", between.join(wrapped))] == paragraphs


def test_chinese_headlines_are_split_by_line(texts_of):
    lines = [
        "国务院召开常务会议研究部署经济工作",
        "北京今日迎来入冬以来首场大范围降雪天气",
        "新能源汽车销量再创新高",
        "多地出台政策支持民营企业发展壮大",
        "这个冬天为什么这么冷？",
    ]
    assert texts_of("", "\n".join(lines)) == lines
