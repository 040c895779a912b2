"""A site's folder gives its pages, and nothing that its owner would not publish."""

import shutil

import pytest

from lsi_core.publishing import app, search_site
from lsi_core.reading.read import read

KEY = "-----BEGIN RSA PRIVATE KEY-----\nabc"
PAGES = {
    "about.html": "<p>Elm</p>",
    "guide/keys.md": f"A key starts with {KEY}",
    "guide/templates/use.md": "---\ndraft: false\npublished: true\n---\nFir",
    "index.md": "Oak",
    "notes.txt": "Ash",
}
NAMES = """
    _config.yml CNAME robots.txt manifest.json package.json package-lock.json Gemfile Gemfile.lock
    .env prod.env id_rsa certs/site.pem node_modules/a/README.md netlify.toml deploy.sh 404.html
    search/index.json _drafts/next.md _layouts/post.html _data/staff.csv _site/index.html
    vendor/a/README.md
"""
OTHERS = {
    **dict.fromkeys(NAMES.split(), "secret words"),
    **{f"find/{name}": '["old"]' for name in (search_site.FRONT, app.PAGE, "a.txt")},
    **{f"app/{name}": '["old"]' for name in (app.LISTING, app.SERVICE_WORKER, "a.txt")},
    "deploy": KEY,
    "soon.md": "---\ntitle: Soon\ndraft: true # until May\n---\nsecret",
    "later.md": "+++\ndraft = true\n+++\nsecret",
    "never.html": "---\npublished: false\n---\n<p>secret</p>",
}


def saved(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return saved(tmp_path_factory.mktemp("site"), PAGES | OTHERS)


def test_a_site_gives_its_pages_and_says_what_was_left_out(site):
    reading = read(site)
    assert list(reading.corpus.ids) == list(PAGES)
    counts = [notice.count for notice in reading.notices if notice.code == "files-left-out"]
    assert sum(counts) == len(OTHERS) - len([".env", "node_modules"])
    assert "unreadable-file" not in [notice.code for notice in reading.notices]


def test_an_archive_of_a_site_gives_the_same(site, tmp_path):
    archive = shutil.make_archive(str(tmp_path / "site"), "tar", site)
    assert list(read(archive).corpus.ids) == list(PAGES)


@pytest.mark.parametrize("name", ["_config.yml", "soon.md", "deploy", "_drafts/next.md"])
def test_a_file_that_is_named_alone_is_read(site, name):
    assert len(read(site / name).corpus)


def test_setting_the_format_reads_settings_and_drafts_but_no_keys(site):
    ids = set(read(site, input_format="text").corpus.ids)
    assert {"_config.yml", "soon.md"} <= ids
    assert ids.isdisjoint({"deploy", "id_rsa", "find/a.txt"})


def test_code_and_json_outside_a_site_are_documents(tmp_path):
    files = {"a.py": "import oak", "data/published.json": '["Elm"]', "README.md": "Fir"}
    assert len(read(saved(tmp_path, files | {"door-lock.json": '["Yew"]'})).corpus) == 4


def test_notes_outside_a_site_may_have_the_names_of_its_files(tmp_path):
    names = "404.html 404.md ads.txt humans.txt requirements-2025.txt robots.txt security.txt"
    files = dict.fromkeys(names.split(), "Oak") | {"db.php": "secret words"}
    assert list(read(saved(tmp_path, files)).corpus.ids) == names.split()


def test_records_that_are_named_beside_a_site_are_no_part_of_it(site, tmp_path):
    saved(tmp_path, {"faq.json": '[{"id": "q", "text": "Yew"}]'})
    assert list(read(site, tmp_path / "faq.json").corpus.ids) == [*PAGES, "q"]
