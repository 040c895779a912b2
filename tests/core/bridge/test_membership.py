import pytest

from lsi_core import Model
from lsi_core.bridge import clusters, membership, topics
from lsi_core.bridge.session import Session

TEXTS = ["oak elm fir", "elm fir oak oak", "fir oak", "cod eel", "eel cod cod", ""]


@pytest.fixture
def session():
    return Session(Model.fit(TEXTS, k=2, min_df=1))


def test_a_document_has_the_cluster_and_the_tags_of_its_words(session):
    found = membership.of(session, "4")
    assert found["cluster"]["number"] == 2
    assert set(found["cluster"]["label"].split(", ")) == {"cod", "eel"}
    assert [set(tag.split(" / ")) for tag in found["tags"]] == [{"cod", "eel"}]


def test_an_empty_document_has_neither(session):
    assert membership.of(session, "6") == {"cluster": None, "tags": []}


def test_a_large_corpus_gives_only_what_has_been_found(session, monkeypatch):
    monkeypatch.setattr(membership, "_MOST_WEIGHTS", 0)
    assert membership.of(session, "4") == {"cluster": None, "tags": []}
    clusters.overview(session)
    found = membership.of(session, "4")
    assert (found["cluster"]["number"], found["tags"]) == (2, [])
    topics.nmf(session)
    assert len(membership.of(session, "4")["tags"]) == 1
