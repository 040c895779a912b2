import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lsi_core import Model


@pytest.fixture
def dialog(shared_app):
    shared_app.get_by_role("button", name="Export", exact=True).click()
    dialog = shared_app.get_by_role("dialog", name="Export")
    yield dialog
    dialog.get_by_role("button", name="Close").click()


def downloaded(dialog, name):
    with dialog.page.expect_download() as download:
        dialog.get_by_role("button", name=name, exact=True).click()
    assert download.value.suggested_filename == name
    return Path(download.value.path())


def test_a_matrix_of_several_parts_arrives_whole_and_agrees_with_the_library(dialog):
    model = Model.load(downloaded(dialog, "lsi-reproduce.script.lsi"))
    with downloaded(dialog, "lsi-matrix.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header[1:] == list(model.corpus.ids)
    assert [row[0] for row in rows] == model.terms
    assert list(map(float, rows[-1][1:])) == pytest.approx(
        model.coordinates @ model.u[-1], abs=1e-6
    )


def test_a_choice_changes_the_file(dialog):
    dialog.get_by_role("radiogroup", name="Vectors for word2vec").get_by_label("documents").check()
    assert downloaded(dialog, "lsi-vectors.txt").read_text().splitlines()[1].startswith("1 ")


def test_unreviewed_synonyms_say_so(dialog):
    assert "=>" in downloaded(dialog, "lsi-synonyms.txt").read_text()
    expect(dialog.get_by_text("These are unreviewed neighbours")).to_be_visible()


def test_cancel_saves_nothing_and_the_next_export_works(dialog):
    names = []
    dialog.page.on("download", lambda download: names.append(download.suggested_filename))
    dialog.get_by_role("button", name="lsi-matrix.csv").wait_for()
    # Both clicks happen inside the page, before the worker can answer the first.
    dialog.evaluate("""async (node) => {
      const button = (name) =>
        [...node.querySelectorAll("button")].find((each) => each.textContent === name);
      button("lsi-matrix.csv").click();
      await Promise.resolve();
      button("Cancel").click();
    }""")
    expect(dialog.get_by_role("progressbar")).to_have_count(0)
    assert "cluster" in downloaded(dialog, "lsi-documents.csv").read_text("utf-8").splitlines()[0]
    assert names == ["lsi-documents.csv"]
