"""Work done in a subset is kept in the model that it came from."""

import pytest

from lsi_core import LsiError, Model
from lsi_core.bridge import subsets
from lsi_core.bridge.session import Session
from lsi_core.publishing.links import open_link
from lsi_core.publishing.public import public_copy
from lsi_core.storage.adjustments import adjusted

TEXTS = ["oak elm", "elm oak tree", "fir pine", "pine fir cone", "gold tin", "tin gold mine"]
TREES = ["1", "2", "3", "4"]


@pytest.fixture(scope="module")
def whole():
    model = Model.fit(TEXTS, min_df=1).accept_synonyms("gold", "tin")
    return model.judge("oak", "1", True).judge("oak", "5", False)


def visit(outer, path, work):
    """Open each list of ids within the last, do `work` in the innermost, and come back."""
    session = Session(outer)
    levels = [{"documents": ids, "adjustments": subsets.open(session, ids)} for ids in path]
    session.space = work(Model.of(session.space))
    return Model.of(adjusted(outer, subsets.gather(session, levels)[0]))


def opened(outer, *path):
    session = Session(outer)
    for ids in path:
        subsets.open(session, ids)
    return Model.of(session.space)


def name_one(model):
    return model.rename_cluster(model.clusters()[0], "Mine")


def names(model):
    return [cluster.label for cluster in model.clusters() if cluster.named]


def test_names_come_back_with_their_documents_or_nearly_those(whole):
    back = visit(whole, [TREES], name_one)
    assert names(back) == names(opened(back, ["4", "5", "6"])) == []
    assert names(opened(back, TREES)) == names(opened(back, [*TREES, "5"])) == ["Mine"]


def test_names_are_kept_from_a_subset_of_a_subset(whole):
    path = [TREES, ["1", "3"]]
    assert names(opened(visit(whole, path, name_one), *path)) == ["Mine"]


def test_synonyms_and_marks_are_shared_with_the_whole(whole):
    def work(model):
        return model.accept_synonyms("fir", "pine").judge("oak", "1", None).judge("oak", "2", True)

    back = visit(whole, [TREES], work)
    assert back.synonyms() == {"gold": ["tin"], "fir": ["pine"]}
    assert [mark["id"] for mark in back.annotations["judgments"]] == ["5", "2"]


def test_only_looking_adds_nothing():
    assert visit(Model.fit(TEXTS), [TREES], lambda model: model).annotations == {}


def test_a_link_or_a_site_holds_no_subsets_and_no_past_queries(whole):
    back = visit(whole, [TREES], name_one).annotated("past_queries", ["my secret"])
    assert set(open_link(back.link("https://example.org/"))[0].annotations) == {*whole.annotations}
    assert public_copy(back)[0].annotations == {}


def test_a_removed_document_leaves_its_subsets(whole):
    back = visit(whole, [TREES], name_one).remove("2")
    assert back.annotations["opened_subsets"][0]["documents"] == ["1", "3", "4"]


@pytest.mark.parametrize(
    "value", [7, [{"documents": [1], "work": {}}], [{"documents": [], "work": {"qrels": 7}}]]
)
def test_subsets_of_another_shape_are_refused(whole, value):
    with pytest.raises(LsiError, match="opened_subsets"):
        whole.annotated("opened_subsets", value)
