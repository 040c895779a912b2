import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from contextlib import contextmanager

from build.cache import CACHE, ROOT
from build.runtime.assemble import build_wheel
from build.tools import output
from lsi_core import Model
from lsi_core.publishing.app import description

get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


def install(requirement, folder):
    """Install outside the checkout, and give a function that starts the installed `lsi`."""
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile")
    # The version check and npm's second look at cached packages only ask the network for news.
    quick = {"PIP_DISABLE_PIP_VERSION_CHECK": "1", "npm_config_prefer_offline": "true"}
    target = ("--target", folder / "installed")
    output(*pip, *target, requirement, LSI_BUILD_CACHE=str(CACHE), **quick)
    return lambda *words: subprocess.Popen(
        [sys.executable, folder / "installed" / "bin" / "lsi", *words],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder / "installed")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def finish(process, status=0):
    said = process.communicate()[0]
    assert process.returncode == status, said
    return said


@contextmanager
def address_of(server):
    with server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def written_and_served(lsi, folder):
    """The files that `lsi site` writes, once `lsi serve` has served them too, and a model."""
    finish(lsi("site", "-o", "app"))
    names = json.loads((folder / "app" / "files.json").read_bytes())
    files = {name: (folder / "app" / name).read_bytes() for name in names}
    Model.fit(["oak elm", "elm fir"]).save(folder / "trees.lsi")
    with address_of(lsi("serve", "trees.lsi", "--port", "0")) as url:
        differing = {name for name in names if get(url + name).read() != files[name]}
        project = description(get(url).read())["project"]
        assert get(url + project["path"]).read() == (folder / "trees.lsi").read_bytes()
    assert differing == {"index.html", "service-worker.js"}
    return files


def test_the_wheel_carries_the_whole_site(site, tmp_path):
    lsi = install(build_wheel(tmp_path, site), tmp_path)
    files = written_and_served(lsi, tmp_path)
    finish(lsi("site", "-o", "search", "--model", "trees.lsi"))
    assert json.loads((tmp_path / "search" / "published.json").read_bytes())["documents"] == 2
    names = json.loads((site / "files.json").read_bytes())
    assert files == {name: (site / name).read_bytes() for name in names}


def test_an_install_from_git_builds_the_same_site(site, tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "dist", "node_modules"))
    shutil.copy(ROOT / ".gitignore", source)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        output("git", *author, *step, cwd=source)
    files = written_and_served(install(f"git+{source.as_uri()}", tmp_path), tmp_path)
    assert sorted(files) == json.loads((site / "files.json").read_bytes())


def test_without_node_the_wheel_builds_without_the_site_and_says_so(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        env=os.environ | {"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=True,
    )
    wheel = next(tmp_path.glob("*.whl"))
    names = zipfile.ZipFile(wheel).namelist()
    assert "lsi_core/py.typed" in names
    assert not any(name.startswith("lsi_core/site/") for name in names)
    assert "Node.js" in done.stderr
    assert "Node.js" in finish(install(wheel, tmp_path)("serve", "--port", "0"), status=2)
