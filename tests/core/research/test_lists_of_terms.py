from pathlib import Path

from lsi_core import Model, read

EVERYDAY = Path(__file__).parents[3] / "web/samples/everyday.jsonl"


def test_a_short_list_of_keywords_falls_into_its_subjects():
    model = Model.fit(read(EVERYDAY))
    pairs = [{"engine", "mechanic"}, {"oven", "bake"}, {"hotel", "flight"}, {"soil", "plants"}]
    groups = model.term_groups(terms=sorted(set().union(*pairs)))
    assert sorted(sorted(group.terms) for group in groups) == sorted(map(sorted, pairs))


def test_numbers_are_neighbours_only_once_the_threshold_is_lifted():
    texts = ["profit million 11.3", "profit million 11.3 shares", "oak elm", "elm fir oak"] * 2
    model = Model.fit(texts, k=2)
    assert "11.3" not in [row.term for row in model.neighbours("million", min_documents=2)]
    assert "11.3" in [row.term for row in model.neighbours("million", min_documents=1)]
