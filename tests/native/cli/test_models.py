"""The commands that make and change a model, and the frame that every command runs in."""

import csv
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lsi_core import Model
from lsi_core.cli import main

ROOT = Path(__file__).parents[3]
TEXT = """Shipment of gold damaged in a fire
Delivery of silver arrived in a silver truck
Shipment of gold arrived in a truck
"""


@pytest.fixture
def lsi(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds gold.txt and its model, m.lsi."""
    monkeypatch.chdir(tmp_path)
    Path("gold.txt").write_text(TEXT)

    def run(line, *more, status=0, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        assert main([*line.split(), *more]) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in line else out

    run("build gold.txt -o m.lsi --preset textbook -k 2")
    return run


def process(*words, **how):
    command = [sys.executable, *words]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    return subprocess.run(command, env=environment, stderr=subprocess.PIPE, text=True, **how)


def test_info_gives_the_published_singular_values(lsi):
    info = lsi("info m.lsi --json")
    assert (info["documents"], info["terms"], info["k"], info["notices"]) == (3, 11, 2, [])
    assert info["singular_values"] == pytest.approx([4.0989, 2.3616], abs=1e-4)
    assert "4.0989, 2.3616" in lsi("info m.lsi")
    assert lsi("info m.lsi -k 3 --off 1,2 --json")["singular_values"] == [pytest.approx(1.273669)]


def test_a_typed_option_overrides_the_preset_and_the_others_follow_it(lsi):
    options = lsi("build gold.txt -o n.lsi --stem --preset textbook --json")["options"]
    assert (options["stem"], options["local_weight"]) == (True, "count")


@pytest.mark.parametrize(
    ("value", "terms"), [("none", 11), ("EN", 8), ("gold,silver", 9), ("stop.txt", 9)]
)
def test_stop_words_are_none_a_language_a_list_or_a_file(lsi, value, terms):
    Path("stop.txt").write_text("# metals\r\nGold\r\nsilver\r\n", "utf-16")
    assert lsi(f"build gold.txt -o n.lsi --no-stem --stop-words {value} --json")["terms"] == terms


def test_documents_come_from_standard_input(lsi):
    assert lsi("build - -o n.lsi --json", stdin=TEXT)["documents"] == 3


def test_a_dry_run_shows_the_columns_and_writes_nothing(lsi):
    Path("t.csv").write_text("id,text\nA,gold truck arrived\nB,silver truck arrived\n")
    table = lsi("build t.csv -o n.lsi --dry-run --json")["files"][0]["table"]
    assert (table["id_column"], table["text_columns"]) == ("id", ["text"])
    assert "gold truck arrived" in lsi("build t.csv --dry-run")
    assert not Path("n.lsi").exists()


def test_a_model_as_input_is_refitted_with_its_other_options_kept(lsi):
    info = lsi("build m.lsi -o n.lsi --stop-words english --json")
    assert (info["terms"], info["k"], info["options"]["local_weight"]) == (8, 2, "count")


def test_added_documents_are_folded_in_unless_a_refit_is_asked_for(lsi):
    folded = lsi("add m.lsi - -o n.lsi --json", stdin="A zebra in a truck")
    assert (folded["documents"], folded["terms"], folded["folded"]) == (4, 11, 1)
    assert any("zebra" in notice["message"] for notice in folded["notices"])
    refitted = lsi("add m.lsi - --refit --json", stdin="A zebra in a truck")
    assert (refitted["documents"], refitted["terms"], refitted["folded"]) == (4, 12, 0)


def test_an_edit_keeps_what_it_does_not_name(lsi):
    Model.fit([{"id": "a", "title": "T", "text": "gold", "year": 1}, "silver"]).save("n.lsi")
    lsi("edit n.lsi a", "silver truck")
    expected = {"id": "a", "text": "silver truck", "title": "T", "metadata": {"year": 1}}
    assert lsi("documents n.lsi a --json")["documents"] == [expected]
    lsi("edit n.lsi a --file gold.txt --title New")
    assert lsi("documents n.lsi a") == f"id: a\nyear: 1\n\nNew\n{TEXT}"


def test_removed_documents_are_gone_and_the_others_keep_their_ids(lsi):
    lsi("remove m.lsi 1")
    assert [row["id"] for row in lsi("documents m.lsi --json")["documents"]] == ["2", "3"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("build absent.txt -o m.lsi", "absent.txt"),
        ("build gold.txt", "-o model.lsi"),
        ("build gold.txt -o gold.txt", "is an input"),
        ("build . -o gold.txt", "not a model"),
        ("build gold.txt -o absent/m.lsi", "no folder"),
        ("build gold.txt -o m.lsi -k 0", "-k must be"),
        ("build gold.txt -o m.lsi --min-df 9", "Lower --min-df"),
        ("build gold.txt -o m.lsi --local-weight x", "--local-weight must be one of"),
        ("build gold.txt -o m.lsi --stop-words absent.txt", "no file named"),
        ("build gold.txt -o m.lsi --stop-words klingon", "klingon"),
        ("build gold.txt m.lsi -o n.lsi", "lsi add"),
        ("build m.lsi -o n.lsi --split line", "--split"),
        ("build - -o m.lsi", "empty"),
        ("info gold.txt", "not a .lsi model"),
        ("info m.lsi --off 1,2", "must stay on"),
        ("info m.lsi --jsn", "--jsn"),
        ("inf m.lsi", "Did you mean info?"),
        ("edit m.lsi 1", "TEXT"),
        ("advice m.lsi -k 1 --fix all", "say with -o"),
        ("evaluate m.lsi", "See --queries"),
        ("map m.lsi -o - --json", "both go"),
        ("report absent.lsi -o m.lsi", "is a model"),
        ("link m.lsi example.org", "https://"),
        ("link m.lsi https://example.org --tab nope", "weights"),
        ("remove m.lsi 1 9", "“9”"),
        ("remove m.lsi 1 2 3", "at least one"),
    ],
)
def test_bad_input_exits_2_names_its_cause_and_changes_no_file(lsi, line, cause):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert cause in lsi(line, status=2)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("terminal", [False, True])
def test_text_stays_text(lsi, monkeypatch, terminal):
    Model.fit(["[bold]gold[/bold] :smile: \x1b]0;title\x07", "=1+1 silver"]).save("n.lsi")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    shown = lsi("documents n.lsi") + lsi("documents n.lsi 1")
    assert shown.count("[bold]gold[/bold] :smile:") == 2
    assert "\x1b]" not in shown
    assert list(csv.reader(io.StringIO(lsi("documents n.lsi --csv"))))[2][2] == "'=1+1 silver"


@pytest.mark.parametrize("line", ["export m.lsi documents-csv", "build gold.txt -o -"])
def test_a_file_is_not_poured_into_a_terminal(lsi, monkeypatch, line):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "-o PATH" in lsi(line, status=2)


def test_ctrl_c_ends_cleanly(lsi, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("lsi_core.space.fitting.fit", interrupt)
    assert lsi("build gold.txt -o m.lsi", status=130) == "Interrupted.\n"


@pytest.mark.parametrize("module", ["argparse", "lsi_core.base.errors", "numpy"])
def test_ctrl_c_ends_cleanly_while_the_command_loads(lsi, module):
    code = f"""
import runpy, sys

def interrupt(event, details):
    if event == "import" and details[0] == {module!r}:
        raise KeyboardInterrupt

sys.addaudithook(interrupt)
runpy.run_module("lsi_core", run_name="__main__")
"""
    done = process("-c", code, "info", "m.lsi")
    assert (done.returncode, done.stderr) == (130, "Interrupted.\n")


def test_every_command_has_help(lsi):
    listing = lsi("--help").partition("commands:\n")[2].partition("\n\n")[0]
    names = [line.split()[0] for line in listing.splitlines()]
    assert {"build", "info"} <= set(names)
    for name in names:
        assert lsi(f"{name} --help").startswith(f"usage: lsi {name}")


def test_the_manual_lists_every_command():
    manual = (ROOT / "docs" / "cli.md").read_text("utf-8")
    commands = (ROOT / "lsi_core" / "cli" / "commands").glob("[a-z]*.py")
    assert [path.stem for path in commands if f"| `{path.stem}" not in manual] == []


def test_a_command_runs_with_its_streams_closed(lsi, monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["build", "gold.txt", "-o", "n.lsi", "--json"]) == 0
    assert len(Model.load("n.lsi").corpus) == 3


def test_a_closed_pipe_ends_quietly(lsi):
    reader, writer = os.pipe()
    os.close(reader)
    done = process("-m", "lsi_core", "info", "m.lsi", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_a_full_disk_is_one_line(lsi):
    with Path("/dev/full").open("w") as full:
        done = process("-m", "lsi_core", "info", "m.lsi", stdout=full)
    assert (done.returncode, done.stderr) == (2, "lsi: error: No space left on device.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_output_cut_short_is_an_error_even_when_python_is_unbuffered(lsi):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    with Path("info.json").open("w") as file:
        words = ("-uB", "-m", "lsi_core", "info", "m.lsi", "--json")
        done = process(*words, stdout=file, preexec_fn=limit)
    assert (done.returncode, done.stderr) == (2, "lsi: error: File too large.\n")


def test_a_light_command_imports_nothing_heavy(lsi):
    script = "import sys, lsi_core.cli as c; c.main(['info', 'm.lsi']); print(*sys.modules)"
    imported = set(process("-c", script, stdout=subprocess.PIPE).stdout.split())
    assert "lsi_core.storage" in imported
    assert not imported & {"scipy", "rich", "chardet", "lsi_core.api"}
