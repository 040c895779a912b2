"""Each fault is planted in a generated corpus that has none, is found, and goes with its fix."""

import json
import random

import pytest

from lsi_core import LsiError, Model
from lsi_core.base.results import plain

FOOTER = (
    "This message is confidential and intended solely for the named recipient. If you received "
    "it in error, kindly notify the sender and delete every copy."
)


def generated(size=240, subjects=12, lengths=(25, 45), seed=0):
    """Each document draws half of its words from its subject, and half from words shared by all."""
    chance, texts = random.Random(seed), []
    own, shared = [1 / (rank + 4) for rank in range(40)], [1 / (rank + 20) for rank in range(400)]
    for number in range(size):
        half = chance.randint(*lengths) // 2
        words = [f"s{number % subjects}w{i}" for i in chance.choices(range(40), own, k=half)]
        words += [f"w{i}" for i in chance.choices(range(400), shared, k=half)]
        chance.shuffle(words)
        texts.append(" ".join(words))
    return texts


CLEAN = generated()
RAW = {"local_weight": "count", "global_weight": "none"}


def every(step, addition):
    return [f"{text} {addition}" if i % step == 0 else text for i, text in enumerate(CLEAN)]


def codes(model):
    return [finding.code for finding in model.advice()]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("options", [{}, {"k": 12}, {"k": 50}, RAW, {"normalize": "none"}])
def test_a_sound_corpus_raises_nothing(seed, options):
    found = Model.fit(generated(seed=seed), **options).advice()
    assert (list(found), len(found.passed)) == ([], 7)


PLANTED = {
    "length": ("length", generated(lengths=(10, 300)), {**RAW, "normalize": "none"}),
    "narration": ("filler", every(5, "said said said told mr mr"), {}),
    "pronouns": ("filler", every(3, "he she he she his her"), {"stop_words": "none"}),
    "a word in every document": ("filler", every(1, "acme acme acme"), RAW),
    "a footer in some": ("boilerplate", every(7, FOOTER), {}),
    "a footer in half": ("boilerplate", every(2, FOOTER), {"global_weight": "smooth-idf"}),
    "a footer in all": ("boilerplate", every(1, FOOTER), RAW),
    "a rare word": ("rare-word", every(60, "zyzzyva " * 40), {}),
    "a short document": ("lone-document", [*CLEAN, "w390 w391"], {"normalize": "length"}),
    "a huge document": ("lone-document", [*CLEAN, CLEAN[0] * 40], {**RAW, "normalize": "none"}),
    "copies": ("duplicates", CLEAN + [f"{text} again" for text in CLEAN[:12]], {}),
    "k near the rank": ("k-high", CLEAN, {"k": 200}),
    "k in the noise": ("k-high", CLEAN, {"k": 140}),
    "k below the subjects": ("k-low", CLEAN, {"k": 4}),
}


@pytest.mark.parametrize(("code", "texts", "options"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_found_and_fixed(code, texts, options):
    model = Model.fit(texts, **options)
    found = model.advice()
    json.dumps(plain(found), allow_nan=False)
    (finding,) = [each for each in found if each.code == code]
    assert finding.evidence
    assert code not in codes(model.fix(finding))


def test_boilerplate_is_quoted_and_not_called_filler():
    (finding,) = Model.fit(every(7, FOOTER)).advice()
    assert finding.evidence[0]["passage"] == FOOTER.rstrip(".")
    assert finding.evidence[0]["documents"] == 35


def test_a_subject_with_long_documents_is_not_a_length_dimension():
    long, short = generated(80, 2, (190, 210))[::2], generated(80, 2, (20, 24))[1::2]
    assert "length" not in codes(Model.fit(long + short))


def test_a_k_that_matches_a_few_clear_subjects_is_not_too_low():
    assert codes(Model.fit(generated(subjects=4), k=4)) == []


def test_several_fixes_apply_together():
    texts = [
        f"{text} said said said told mr mr" if i % 5 == 1 else text
        for i, text in enumerate(every(7, FOOTER))
    ]
    model = Model.fit(texts + texts[:9])
    assert codes(model) == ["boilerplate", "filler", "duplicates"]
    assert codes(model.fix(*model.advice())) == []


@pytest.mark.parametrize("texts", [["oak"], ["oak", ""], ["oak elm"] * 30, [*CLEAN[:25], "", ""]])
@pytest.mark.parametrize("k", [1, None])
def test_degenerate_corpora_get_advice_that_can_be_followed(texts, k):
    model = Model.fit(texts, k=k)
    json.dumps(plain([model.advice(), model.zipf(), model.term_counts()]), allow_nan=False)
    assert model.fix(*model.advice()).k >= 1


def test_a_code_in_place_of_a_finding_is_refused():
    with pytest.raises(LsiError, match="findings that advice"):
        Model.fit(["oak elm", "elm fir"]).fix("k-low")
