import ast
import gzip
import io
import json
import re
import shutil
import zipfile

import pytest

from build.cache import ROOT, BuildError, files_under
from build.runtime import archives, compiler, packages
from build.runtime.assemble import compiled
from build.tools import node, output
from build.website import scripts
from build.website.assemble import build_site, render_page


def names_in(site, file):
    data = (site / file["path"]).read_bytes()
    zipped = data if file["path"].endswith(".whl") else gzip.decompress(data)
    return zipfile.ZipFile(io.BytesIO(zipped)).namelist()


def start_up_archives(description):
    runtime = description["runtime"]
    return [runtime["stdlib"], runtime["core"], *runtime["atStart"]]


def test_the_listing_names_every_file(site):
    present = sorted(path.relative_to(site).as_posix() for path in files_under(site))
    assert json.loads((site / "files.json").read_bytes()) == present
    assert ".nojekyll" in present


def test_described_files_exist_under_relative_names_that_carry_a_hash(site, description):
    paths = [description["worker"], *description["opening"].values()]
    paths += [sample["file"] for sample in description["samples"]]
    paths += [file["path"] for file in start_up_archives(description)]
    for path in paths:
        assert (site / path).is_file()
        assert re.fullmatch(r"\w+/.*([0-9a-f]{12}|-[0-9A-Z]{8}).*", path)


def test_markup_in_the_description_cannot_end_its_script_element():
    description = {"title": "</script><!-- {{script}}"}
    page = render_page("{{site}}", "main.js", "main.css", description)
    assert "<" not in page
    assert json.loads(page) == description


def test_the_download_until_python_is_ready_is_under_nine_megabytes(site, description):
    pyodide = (site / description["runtime"]["wasm"]["path"]).parent
    gzipped_by_host = [site / "index.html", site / description["worker"], *pyodide.iterdir()]
    gzipped_by_host += [*site.glob("assets/main-*"), *site.glob("opening/*")]
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in gzipped_by_host)
    size += sum(file["size"] for file in start_up_archives(description))
    opening = sum(path.stat().st_size for path in site.glob("opening/*"))
    assert size < 9_000_000, f"the opening example alone is {opening:,} bytes before gzip"


def test_everything_is_compiled_exactly_when_the_site_says_so(site, description):
    for file in start_up_archives(description):
        suffixes = {name.rpartition(".")[2] for name in names_in(site, file)} & {"py", "pyc"}
        assert suffixes == ({"pyc"} if description["runtime"]["compiled"] else {"py"})


def test_without_the_right_python_the_build_goes_on_uncompiled_and_says_so(monkeypatch, capsys):
    def absent():
        raise BuildError("absent")

    for source in ("_from_path", "_from_micromamba", "_from_uv"):
        monkeypatch.setattr(compiler, source, absent)
    monkeypatch.setattr(compiler, "find_compiler", compiler.find_compiler.__wrapped__)
    assert compiled({"a.py": b"x = 1"}, docstrings=True) == {"a.py": b"x = 1"}
    assert "uncompiled" in capsys.readouterr().out


def test_the_sites_own_core_does_not_hold_the_site(site, description):
    names = names_in(site, description["runtime"]["core"])
    assert any(name.startswith("lsi_core/base/") for name in names)
    assert not any(name.startswith("lsi_core/site/") for name in names)


def test_nothing_that_the_core_uses_is_stripped():
    stock = packages.stock_stdlib() | archives.read(packages.download("browser")["numpy"])
    shipped = packages.stdlib_sources()
    for bundle in packages.BUNDLES:
        shipped |= packages.bundle_sources(bundle)
    stripped = {
        re.sub(r"(/__init__)?\.py$", "", name).replace("/", ".")
        for name in stock.keys() - shipped.keys()
    }
    used = set()
    for path in (ROOT / "lsi_core").rglob("*.py"):
        for part in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(part, ast.Import):
                used |= {alias.name for alias in part.names}
            elif isinstance(part, ast.ImportFrom):
                used |= {part.module, *(f"{part.module}.{alias.name}" for alias in part.names)}
            elif isinstance(part, ast.Attribute) and getattr(part.value, "id", None) == "np":
                used.add(f"numpy.{part.attr}")
    assert {"numpy.fft", "unittest"} <= stripped
    assert not used & stripped


def test_every_shipped_dependency_has_its_licence(site, description):
    text = (site / description["licences"]).read_text("utf-8")
    titles = re.findall(r"^={78}\n([\w@/-]+).*\n={78}$", text, re.MULTILINE)
    wheels = {package for bundle in packages.BUNDLES for package in bundle.packages}
    assert wheels | {"Pyodide", "Python", "preact"} <= set(titles)
    assert "Mozilla Public License Version 2.0" in text


@pytest.mark.parametrize("listing", [None, '["files.json"]', "7", "not JSON"])
@pytest.mark.parametrize("name", ["thesis.txt", ".git/HEAD"])
def test_a_folder_of_other_things_is_never_replaced(tmp_path, listing, name):
    work = tmp_path / name
    work.parent.mkdir(exist_ok=True)
    work.write_text("years of work")
    if listing:
        (tmp_path / "files.json").write_text(listing)
    for target in (tmp_path, work):
        with pytest.raises(BuildError, match="left alone"):
            build_site(target)
    assert work.read_text() == "years of work"


def test_the_service_worker_is_given_every_file_and_changes_with_any(tmp_path, monkeypatch):
    source, site = tmp_path / "worker.js", tmp_path / "site"
    source.write_text("console.log(JSON.stringify(self.__WB_MANIFEST));")
    monkeypatch.setattr(scripts, "SERVICE_WORKER", str(source))

    def manifest(page):
        shutil.rmtree(site, ignore_errors=True)
        site.mkdir()
        (site / "index.html").write_text(page)
        (site / ".nojekyll").touch()
        scripts.add_service_worker(site)
        return json.loads(output(node(), site / "service-worker.js"))

    [before], [after] = manifest("before"), manifest("after")
    assert before["url"] == after["url"] == "index.html"
    assert before["revision"] != after["revision"]
