from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from lsi_core.publishing.server import serving


@pytest.fixture
def get(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    for name in ("index.html", "a.wasm", "a.mjs", "a.pack"):
        (folder / name).write_text(name)
    (tmp_path / "private.txt").write_text("private")
    with serving(folder, sub_path="a/b") as url:
        connection = HTTPConnection(urlsplit(url).netloc)

        def get(path, **headers):
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

        yield get


@pytest.mark.parametrize(
    ("path", "name", "kind"),
    [
        ("/a/b/", "index.html", "text/html"),
        ("/a/b/?q=1", "index.html", "text/html"),
        ("/a/b/a.wasm", "a.wasm", "application/wasm"),
        ("/a/b/a.mjs", "a.mjs", "text/javascript"),
        ("/a/b/a.pack", "a.pack", "application/octet-stream"),
    ],
)
def test_files_come_with_the_types_that_browsers_insist_on(get, path, name, kind):
    response = get(path)
    assert (response.text, response.headers.get_content_type()) == (name, kind)


def test_the_address_without_its_slash_redirects_so_that_relative_paths_work(get):
    assert get("/a/b").headers["Location"] == "/a/b/"


@pytest.mark.parametrize("path", ["/a.wasm", "/a/bc/a.wasm", "/a/b/../private.txt"])
def test_nothing_outside_the_site_is_served(get, path):
    assert get(path).status == 404


def test_a_request_under_another_name_is_refused(get):
    assert get("/a/b/", Host="elsewhere.invalid").status == 403
    assert get("/a/b/", Host="localhost:8000").status == 200


def test_the_server_prints_nothing(get, capfd):
    get("/a/b/missing")
    assert capfd.readouterr() == ("", "")
