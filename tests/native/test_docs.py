"""The docs' examples run, their links lead somewhere, and the table of options is current."""

import contextlib
import re
import shlex
import shutil
from pathlib import Path

import pytest

from build import option_reference
from lsi_core.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(python|sh)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# It runs until it is stopped. tests/build/test_wheel.py starts it.
ENDLESS = "lsi serve"


def examples(page):
    for language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            yield language, code
            continue
        for line in code.replace("\\\n", " ").splitlines():
            if line.startswith("lsi ") and not line.startswith(ENDLESS):
                yield language, line


def run_command(line):
    words = shlex.split(line, comments=True)
    with contextlib.ExitStack() as stack:
        if ">" in words:
            *words, _, target = words
            file = stack.enter_context(Path(target).open("w", encoding="utf-8"))
            stack.enter_context(contextlib.redirect_stdout(file))
        try:
            return main(words[1:])
        except SystemExit as stop:
            return stop.code


@pytest.mark.parametrize("page", [p for p in PAGES if any(examples(p))], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    samples = ROOT / "web/samples"
    shutil.copy(samples / "everyday.jsonl", tmp_path / "documents.jsonl")
    shutil.copy(samples / "everyday-queries.jsonl", tmp_path / "queries.jsonl")
    shutil.copy(samples / "everyday-qrels.tsv", tmp_path / "qrels.tsv")
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, code in examples(page):
        if language == "python":
            exec(compile(code, page.name, "exec"), names)
        else:
            assert run_command(code) == 0, code


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", name).replace(" ", "-") for name in headings]


def test_the_table_of_options_is_current():
    written = option_reference.PAGE.read_text("utf-8")
    assert written == option_reference.reference(), "run: python -m build.option_reference"
