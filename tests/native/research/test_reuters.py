import pytest

from lsi_core import Model


@pytest.fixture(scope="module")
def reuters(records):
    return Model.fit(records("reuters21578"))


@pytest.mark.parametrize(
    ("term", "expected"),
    [("oil", {"crude", "petroleum"}), ("wheat", {"barley", "grain"}), ("germany", {"bonn"})],
)
def test_well_known_neighbours_lead_the_lists(reuters, term, expected):
    found = reuters.neighbours(term)
    assert expected <= {row.term for row in found}
    assert min(row.documents for row in found) >= found.min_documents > 10


def test_every_story_that_was_sent_twice_is_found(reuters):
    contents = [reuters.corpus.content(i) for i in range(len(reuters.corpus))]
    rest = reuters.remove(*(row.id for row in reuters.duplicates())).corpus
    assert len(set(contents)) < len(contents)
    assert len({rest.content(i) for i in range(len(rest))}) == len(rest) > 0.95 * len(contents)
