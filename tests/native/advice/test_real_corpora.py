from pathlib import Path

import pytest

from lsi_core import Model, read

SAMPLE = Path(__file__).parents[3] / "web" / "samples" / "everyday.jsonl"


def test_the_sample_has_nothing_to_fix():
    assert not Model.fit(read(SAMPLE)).advice()


@pytest.mark.parametrize("name", ["med", "cran"])
def test_clean_abstracts_have_nothing_to_fix(records, name):
    assert not Model.fit(records(name)).advice()


def test_raw_counts_of_news_are_led_by_said(records):
    stories = records("reuters21578")[:2000]
    found = {each.code: each for each in Model.fit(stories, global_weight="none", k=50).advice()}
    assert found["filler"].fix.stop_words == ("said",)
    assert "duplicates" in found


@pytest.mark.parametrize("step", [3, 10, 30])
def test_a_footer_among_real_subjects_is_found(records, step):
    footer = (
        "This email and any attachments are confidential and intended solely for the addressee. "
        "If you have received it in error please notify the sender and delete it"
    )
    texts = [record["text"] for record in records("med")]
    texts[::step] = [f"{text} {footer}." for text in texts[::step]]
    (finding,) = Model.fit(texts).advice()
    assert finding.evidence[0]["passage"] == footer
