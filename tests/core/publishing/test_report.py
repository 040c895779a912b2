"""The HTML report."""

import re
from html.parser import HTMLParser

import pytest

from lsi_core import LsiError, Model

SHIPMENTS = [
    "Shipment of gold damaged in a fire",
    "Delivery of silver arrived in a silver truck",
    "Shipment of gold arrived in a truck",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.texts.append(data)


def test_it_gives_the_published_singular_values_and_the_settings(tmp_path):
    html = Model.fit(SHIPMENTS, preset="textbook", k=2).report(tmp_path / "report.html")
    expected = {"Map", "Clusters", "Topics", "4.0989", "2.3616", "textbook", "unscaled"}
    assert expected <= set(Page(html).texts)
    assert (tmp_path / "report.html").read_bytes() == html.encode()


def test_users_text_stays_text_and_nothing_is_fetched():
    mark = '</title><img src="x"><script>'
    documents = [{"id": f"{mark}{n}", "text": f"{mark} {s}"} for n, s in enumerate(SHIPMENTS)]
    model = Model.fit(documents, keep_words=[mark])
    model = model.rename_cluster(model.clusters()[0], f"{mark} named")
    page = Page(model.report(title=mark))
    assert not page.tags & {"script", "img"}
    assert {mark, f"{mark} named"} <= set(page.texts)
    addresses = [value for name, value in page.attributes if name in ("href", "src")]
    assert addresses and all(value.startswith(("#", "data:")) for value in addresses)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Model.fit(["oak elm"]),
        lambda: Model.fit(["oak elm"] * 3),
        lambda: Model.fit([*SHIPMENTS, ""], k=1),
        lambda: Model.fit(SHIPMENTS, k=3).without_dimensions([1]).add(["gold truck"]),
    ],
    ids=["one document", "copies", "k = 1 and an empty document", "changed since the fit"],
)
def test_any_model_has_a_report(make):
    page = Page(make().report())
    assert "svg" in page.tags
    assert not any("nan" in text.lower().replace("%", " ").split() for text in page.texts)


def test_the_theme_recolours_every_role_in_the_map():
    style, _, body = Model.fit(SHIPMENTS).report().partition("</style>")
    roles = set(re.findall(r'class="((?:fill|stroke)-\w+)"', body))
    assert "fill-ink" in roles
    assert roles == set(re.findall(r"^\.((?:fill|stroke)-\w+) ", style, re.MULTILINE))


def test_a_report_never_takes_the_place_of_a_model(tmp_path):
    model, path = Model.fit(["oak elm", "oak fir"]), tmp_path / "trees.lsi"
    model.save(path)
    with pytest.raises(LsiError, match="is a model"):
        model.report(path)
    assert Model.load(path).terms == model.terms
