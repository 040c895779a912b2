import gzip

import pytest

from lsi_core.base.errors import ReadError
from lsi_core.evaluation.qrels import read_qrels
from lsi_core.evaluation.queries import read_queries
from lsi_core.reading.sources import Source

QUERIES = {"1": "café prices, today", "2": "silver truck"}
QRELS = {"1": {"d1": 2, "d2": 0}, "2": {"d3": 1}}
BEIR = "query-id\tcorpus-id\tscore\n1\td1\t2\n1\td2\t0\n2\td3\t1\n"


def file(content):
    return Source.of_bytes("given", content.encode() if isinstance(content, str) else content)


@pytest.mark.parametrize(
    "text",
    [
        '{"_id": "1", "text": "café prices, today"}\n\n{"_id": 2, "text": "silver truck"}\n',
        '[{"QID": 1, "Query": "café prices, today"}, {"QID": 2, "Query": "silver truck"}]',
        '{"1": "café prices, today", "2": "silver truck"}',
        "1\tcafé prices, today\r\n2\tsilver truck\r\n",
        '```jsonl\n{"_id": 1, "text": "café prices, today"}\n{"text": "silver truck"}\n```\n',
        '// made in May\n{"_id": 1, "text": "café prices, today"}\n{"text": "silver truck"}',
        '# made in May\n"1"\t"café prices, today"\n"2"\t"silver truck"\n3\t\n',
        "id,query\n1,café prices, today\n2,silver truck,\n",
        "1 café prices, today\n2 silver truck",
        "café prices, today\nsilver truck",
        'My queries\n\nText,Query ID\n"café prices, today",1\n,\nsilver truck,2\n',
        'Query,Searches\n"café prices, today",70\nsilver truck,20\n',
        "query\ncafé prices, today\nsilver truck\n",
        "id;query\n1;café prices, today\n2;silver truck\n",
        "<top>\n<num> Number: 1\n<title> Topic: café prices,\n today\n\n<desc> Description:\nNo."
        "\n</top>\n<TOP><NUM>2</NUM><TITLE>silver truck</TITLE></TOP>",
        '<topics><topic number="1"><query>caf&#233; prices, today</query></topic>'
        '<topic number="2"><query>silver truck</query></topic></topics>',
    ],
)
def test_every_layout_gives_the_same_queries(text):
    assert read_queries(file(text)) == QUERIES


def test_an_id_is_not_taken_for_a_header():
    assert read_queries(file("query1\toak\nquery2\telm")) == {"query1": "oak", "query2": "elm"}


@pytest.mark.parametrize(
    "text",
    [
        BEIR,
        f"```tsv\n{BEIR}```",
        "1\td1\t2\n1\td2\t0\n2\td3\t1",
        "1 0 d1 2\r\n1  0 d2 0\r\n\r\n2 Q0 d3 1\r\n",
        "# made in May\n1\t0\td1\t2\n1 0 d2 0\n2\t0\td3\t1\n",
        "Judgments\nGrade;Doc ID;Topic\n2;d1;1\n0;d2;1\n;;\n1;d3;2\n",
        "frage,treffer,note\n1,d1,2\n1,d2,0\n2,d3,1\n",
        "qid,docid,rel,comment\n1,d1,2,good\n1,d2,0,\n2,d3,1,\n",
        '{"1": {"d1": 2, "d2": 0}, "2": {"d3": 1}}',
        '{"query-id": 1, "corpus-id": "d1", "score": 2}\n'
        '{"query-id": 1, "corpus-id": "d2", "score": 0}\n{"query-id": 2, "corpus-id": "d3"}',
    ],
)
def test_every_layout_gives_the_same_judgments(text):
    assert read_qrels(file(text)) == QRELS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encoding_and_compression_make_no_difference(encoding):
    queries = "1\tcafé prices, today\n2\tsilver truck\n".encode(encoding)
    assert read_queries(file(gzip.compress(queries))) == QUERIES
    assert read_qrels(file(gzip.compress(BEIR.encode(encoding)))) == QRELS


def test_plain_queries_that_start_with_numbers_are_not_taken_for_ids():
    assert read_queries(file("2020 olympics\n3d printing\n")) == {
        "1": "2020 olympics",
        "2": "3d printing",
    }


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_queries, " \n", "holds none"),
        (read_queries, "1\toak\n1\telm", "Two different queries"),
        (read_queries, '{"_id": 1}\n{"_id": 2}', "no field named text"),
        (read_queries, "id,query\n", "holds none"),
        (read_queries, "My queries\n1\toak\n2\telm", "“My queries” is not an id"),
        (read_queries, "1\toak\t70\n2\telm\t20", "add a header"),
        (read_qrels, "qid,docid,rel\n1,d1,1\n,d2,1", "Line 3"),
        (read_queries, BEIR, "judgments"),
        (read_qrels, "query-id\tcorpus-id\tscore\n", "holds none"),
        (read_qrels, "1 0 d1 1\n1 0 d2\n1 0 d3 1", "Line 2"),
        (read_qrels, "1 0 d1 1\n1 0 d2 nan", "not a number"),
        (read_qrels, "1 Q0 d7 1 0.98 mine", "run of results"),
        (read_qrels, '{"_id": "1", "text": "a"}\n{"_id": "2", "text": "b"}', "must name"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(read, text, cause):
    with pytest.raises(ReadError, match=f"“given”.*{cause}"):
        read(file(text))


@pytest.mark.parametrize("query", ['"new york" hotels', "1,000 men, or more"])
@pytest.mark.parametrize("layout", ["1\t{}\n2\toak\n", "id,query\n1,{}\n2,oak\n"])
def test_a_query_keeps_its_own_quotes_and_commas(layout, query):
    assert read_queries(file(layout.format(query))) == {"1": query, "2": "oak"}
