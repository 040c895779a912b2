"""`lsi site`, `lsi serve` and `lsi report`, with the site that was built in this checkout."""

import json
import socket
from pathlib import Path

import pytest

from lsi_core import Model
from lsi_core.cli import main
from lsi_core.publishing import app


@pytest.fixture
def lsi(site, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Model.fit(["oak elm", "elm fir", "fir ash"]).save("trees.lsi")
    Model.fit(["gold tin", "tin lead", "lead zinc"]).save("metals.lsi")

    def run(line, status=0):
        assert main(line.split()) == status
        return capsys.readouterr().err

    return run


def contents(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_without_a_model_the_whole_app_is_written(lsi, site):
    lsi("site -o new/app")
    assert contents("new/app") == contents(site)


def test_it_says_that_the_site_holds_the_text_before_it_writes(lsi):
    said = lsi("site -o out --model trees.lsi")
    assert said.index("full text of 3 documents") < said.index("Wrote out")


def test_publishing_again_removes_the_old_model_and_keeps_the_owners_files(lsi):
    own = {".git/HEAD": b"ref", "CNAME": b"example.org"}
    Path("out/.git").mkdir(parents=True)
    for name, data in own.items():
        Path("out", name).write_bytes(data)
    lsi("site -o out")
    lsi("site -o out --model trees.lsi")
    Path("out/model/notes.txt").write_bytes(b"mine")
    lsi("site -o out --model metals.lsi")
    Model.load("metals.lsi").publish("fresh")
    assert contents("out") == {**contents("fresh"), **own, "model/notes.txt": b"mine"}


@pytest.mark.parametrize(
    "files",
    [
        {"thesis.txt": b"mine"},
        {"index.html": b"mine", "files.json": b'["index.html"]'},
    ],
)
def test_a_folder_of_other_work_is_left_alone(lsi, files):
    Path("out").mkdir()
    for name, data in files.items():
        Path("out", name).write_bytes(data)
    assert "not a site written by lsi" in lsi("site -o out", status=2)
    assert contents("out") == files


def test_a_listing_cannot_reach_outside_its_folder(lsi):
    lsi("site -o out --model trees.lsi")
    listing = Path("out/files.json")
    listing.write_text(json.dumps([*json.loads(listing.read_text()), "../metals.lsi"]))
    lsi("site -o out --model trees.lsi")
    assert Path("metals.lsi").exists()


def test_bad_input_leaves_everything_as_it_was(lsi):
    lsi("site -o out --model trees.lsi")
    before = contents(".")
    for flags, cause in {
        "-o out --model missing.lsi": "missing.lsi",
        "-o out --model metals.lsi --base-url ftp://x": "--base-url",
        "-o out --title Trees": "needs --model",
        "-o trees.lsi": "it is a file",
    }.items():
        assert cause in lsi(f"site {flags}", status=2)
    assert contents(".") == before


def test_serve_names_a_port_that_is_taken(lsi):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in lsi(f"serve --port {port}", status=2)


@pytest.mark.parametrize("line", ["serve", "site -o out"])
def test_without_the_built_site_it_says_what_is_missing(lsi, monkeypatch, tmp_path, line):
    monkeypatch.setattr(app, "_PACKAGE", tmp_path / "lsi_core")
    assert "Node.js" in lsi(line, status=2)
    assert not Path("out").exists()


def test_the_report_is_the_librarys_and_never_replaces_its_model(lsi):
    lsi("report trees.lsi -o trees.html --title Trees")
    assert "is a model" in lsi("report trees.lsi -o trees.lsi", status=2)
    assert Path("trees.html").read_text("utf-8") == Model.load("trees.lsi").report(title="Trees")
