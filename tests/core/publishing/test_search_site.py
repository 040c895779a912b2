"""What a published site holds, and what it must not."""

import io
import json
import zipfile

import pytest

from lsi_core import LsiError, Model
from lsi_core.publishing import app
from lsi_core.publishing.public import public_copy
from lsi_core.publishing.search_site import search_site, zipped
from lsi_core.storage.model_file import from_bytes

DESCRIBED = {"runtime": {"core": {"path": "runtime/core.whl"}}, "samples": [], "project": {}}
APP = {
    "index.html": (
        '<meta name="description" content="App"><title>App</title>'
        f'<script type="application/json" id="site">{json.dumps(DESCRIBED)}</script>'
    ).encode(),
    "runtime/core.whl": b"core",
    "samples/one.txt": b"sample",
    "opening/model.lsi": b"sample",
    "service-worker.js": b"caches everything",
}
PAGES = [
    {"id": "trees/red oak.html", "text": "oak elm forest", "email": "ann@example.org"},
    {"id": "elm.html", "text": "elm fir forest", "URL": "https://example.org/elm", "kind": "tree"},
    {"id": "gold.html", "text": "gold silver zanzibar", "url": "/metals/gold"},
    {"id": "tin.html", "text": "silver tin mine", "url": " JavaScript:alert(1)"},
]


@pytest.fixture(scope="module")
def model():
    return Model.fit(PAGES, k=2, min_df=1)


def published(model, **choices):
    files, _ = search_site(model, APP, **choices)
    return files, Model.of(from_bytes(files[json.loads(files["published.json"])["model"]]))


def urls(model, base_url=""):
    return [row.get("url") for row in public_copy(model, base_url)[0].corpus.metadata]


def test_the_published_model_ranks_as_the_original_with_only_its_k_dimensions(model):
    _, copy = published(model)
    ours, theirs = model.search("oak silver"), copy.search("oak silver")
    assert [hit.id for hit in theirs] == [hit.id for hit in ours] != []
    assert [hit.score for hit in theirs] == pytest.approx([hit.score for hit in ours])
    assert (len(model.factors.values), len(copy.factors.values)) == (4, 2)


def test_annotations_and_other_fields_are_left_out(model):
    noted = model.annotated("past_queries", ["my secret"]).rename_cluster(
        model.clusters()[0], "my secret"
    )
    files, copy = published(noted, keep=["kind"])
    assert copy.annotations == {}
    assert {name for row in copy.corpus.metadata for name in row} == {"url", "kind"}
    assert not any(b"secret" in data or b"ann@" in data for data in files.values())


def test_a_field_that_is_searched_stays():
    model = Model.fit(PAGES, min_df=1, fields={"text": 1, "kind": 1})
    assert published(model)[1].corpus.metadata[1]["kind"] == "tree"


def test_no_word_of_a_removed_document_is_published(model):
    files, copy = published(model.remove("gold.html"))
    assert "zanzibar" not in copy.vocabulary.terms
    assert not any(b"zanzibar" in data for data in files.values())


def test_only_web_and_relative_links_are_kept(model):
    assert urls(model) == [None, "https://example.org/elm", "/metals/gold", None]
    assert "links-left-out" in [notice.code for notice in public_copy(model)[1]]


@pytest.mark.parametrize(
    ("base", "oak", "gold"),
    [
        ("https://a.test/docs", "https://a.test/docs/trees/red%20oak.html", "https://a.test/"),
        ("../", "../trees/red%20oak.html", "/"),
    ],
)
def test_ids_become_links_under_a_base_url(model, base, oak, gold):
    assert urls(model, base) == [oak, "https://example.org/elm", f"{gold}metals/gold", None]


@pytest.mark.parametrize(
    ("base", "links"),
    [
        ("../", "../a/b.md ../a/index.md ../README.md ../reindex.md ../c.html"),
        ("../{page}.html", "../a/b.html ../a/ ../ ../reindex.html ../c.html"),
        ("/x{page}/", "/x/a/b/ /x/a/ /x/ /x/reindex/ /x/c.html"),
    ],
)
def test_markdown_links_to_the_page_that_is_built_from_it(base, links):
    ids = ["a/b.md", "a/index.md", "README.md", "reindex.md", "c.html"]
    assert urls(Model.fit(dict.fromkeys(ids, "oak elm")), base) == links.split()


def test_an_address_typed_without_its_scheme_is_not_taken_for_a_path(model):
    assert urls(model, "example.org/docs")[0] == "https://example.org/docs/trees/red%20oak.html"


@pytest.mark.parametrize(
    ("choices", "cause"), [({"base_url": "javascript:x"}, "base_url"), ({"keep": ["x"]}, "email")]
)
def test_a_bad_choice_is_refused(model, choices, cause):
    with pytest.raises(LsiError, match=cause):
        published(model, **choices)


def test_the_site_has_no_samples_and_no_offline_cache_and_lists_itself(model):
    files, _ = published(model)
    assert app.description(files["index.html"]).keys() == {"runtime", "published"}
    assert not any(data in (b"sample", b"caches everything") for data in files.values())
    assert json.loads(files["files.json"]) == sorted(files)


def test_a_title_stays_text(model):
    page = published(model, title=r"</title><b>\1 & Co")[0]["index.html"]
    assert rb"<title>&lt;/title&gt;&lt;b&gt;\1 &amp; Co</title>" in page


def test_the_zip_holds_the_same_files(model):
    files, _ = published(model)
    archive = zipfile.ZipFile(io.BytesIO(zipped(files)))
    assert {name: archive.read(name) for name in archive.namelist()} == files


def test_app_files_of_two_versions_are_refused(model):
    with pytest.raises(LsiError, match="two versions"):
        search_site(model, {"index.html": APP["index.html"]})
