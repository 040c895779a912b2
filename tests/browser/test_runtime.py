"""runtime.js by itself, on the site's own files."""

import json
import re

import pytest

from build.cache import SITE, WEB

START = """async (runtime) => {
  const { startPython } = await import("./engine/runtime.js");
  window.fractions = [];
  window.python = await startPython(runtime, location.href, (share) => fractions.push(share));
}"""


@pytest.fixture
def runtime():
    page = (SITE / "index.html").read_text("utf-8")
    return json.loads(re.search(r'id="site">(.*?)</script>', page, re.DOTALL)[1])["runtime"]


@pytest.fixture
def bare(page, site_url):
    def source(url):
        return WEB / "src" / url.removeprefix(site_url)

    page.route("**/bare.html", lambda route: route.fulfill(body="", content_type="text/html"))
    page.route("**/engine/*", lambda route: route.fulfill(path=source(route.request.url)))
    page.goto(f"{site_url}bare.html")
    return page


def test_packages_arrive_on_demand_and_work(bare, runtime):
    def run(code):
        return bare.evaluate("(code) => python.pyodide.runPython(code)", code)

    def provide(name):
        return bare.evaluate("(name) => python.provide(name)", name)

    bare.evaluate(START, runtime)
    fractions = bare.evaluate("fractions")
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1
    assert run("import numpy; float(numpy.linalg.svd([[3, 4]])[1][0])") == pytest.approx(5)

    run("import snowballstemmer as snowball, sys")
    assert run("snowball.stemmer('English').stemWord('running')") == "run"
    assert not run("'snowballstemmer.greek_stemmer' in sys.modules")
    assert run("len({type(snowball.stemmer(name)) for name in snowball.algorithms()})") > 30

    for name in ("numpy.random", "chardet", "stopwordsiso", "openpyxl", "pypdf"):
        with pytest.raises(Exception, match="ModuleNotFoundError"):
            run(f"import {name}")
        assert [provide(name), provide(name)] == [True, False]
        run(f"import {name}")
    assert run("int(numpy.random.default_rng(0).permutation(4).sum())") == 6
    assert run("openpyxl.DEFUSEDXML")
    assert run("'und' in stopwordsiso.stopwords('de')")
    assert provide("scipy") is False


@pytest.mark.parametrize(
    ("name", "reply", "message"),
    [
        ("pyodide.asm.wasm", {"status": 404}, "is missing"),
        ("pyodide.asm.wasm", {"body": "\0asm", "content_type": "application/wasm"}, "is damaged"),
        ("pyodide.asm.mjs", {"status": 404}, "could not be loaded"),
        ("stdlib.pack", {"body": "a hotel's login page"}, "is damaged"),
        ("numpy.pack", None, "could not be downloaded"),
    ],
)
def test_a_bad_file_stops_the_start_with_its_name(bare, runtime, name, reply, message):
    bare.route(f"**/{name}", lambda route: route.fulfill(**reply) if reply else route.abort())
    with pytest.raises(Exception, match=f"{name} {message}"):
        bare.evaluate(START, runtime)


def test_a_browser_that_cannot_compile_the_runtime_says_so(bare, runtime):
    bare.evaluate("""() => {
      WebAssembly.instantiateStreaming = () => Promise.reject(new Error("unknown opcode"));
    }""")
    with pytest.raises(Exception, match="Python could not start: unknown opcode"):
        bare.evaluate(START, runtime)


def test_the_fixtures_notice_a_request_that_leaves_the_site(bare, site_url):
    beside_the_site = f"{site_url}../elsewhere"
    bare.evaluate("(url) => fetch(url).then((reply) => reply.status)", beside_the_site)
    assert [fault.split(":")[0] for fault in bare.faults] == ["request left the site"]
    bare.faults.clear()
