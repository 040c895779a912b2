import json
import os
import shutil
import subprocess
import sys
import zipfile

from build.cache import CACHE, ROOT
from build.runtime.assemble import build_wheel
from build.tools import output

FETCH_OWN_SITE = """
import json, pathlib, urllib.request
import lsi_core
from lsi_core.publishing.server import serving
package = pathlib.Path(lsi_core.__file__).parent
get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
with serving(package / "site") as url:
    sizes = {name: len(get(url + name).read()) for name in json.load(get(url + "files.json"))}
print(json.dumps([str(package), sizes]))
"""


def installed_site(requirement, folder):
    """Install outside the checkout, and fetch every file of the site that came with it."""
    install = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile")
    output(*install, "--target", folder, requirement, LSI_BUILD_CACHE=str(CACHE))
    package, sizes = json.loads(output(sys.executable, "-c", FETCH_OWN_SITE, cwd=folder))
    assert package == str(folder.resolve() / "lsi_core")
    return sizes


def test_the_wheel_carries_the_whole_site(site, tmp_path):
    sizes = installed_site(build_wheel(tmp_path, site), tmp_path / "installed")
    names = json.loads((site / "files.json").read_bytes())
    assert sizes == {name: (site / name).stat().st_size for name in names}


def test_an_install_from_git_builds_the_same_site(site, tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "dist", "node_modules"))
    shutil.copy(ROOT / ".gitignore", source)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        output("git", *author, *step, cwd=source)
    sizes = installed_site(f"git+{source.as_uri()}", tmp_path / "installed")
    assert sorted(sizes) == json.loads((site / "files.json").read_bytes())


def test_without_node_the_wheel_builds_without_the_site_and_says_so(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        env=os.environ | {"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=True,
    )
    names = zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist()
    assert "lsi_core/py.typed" in names
    assert not any(name.startswith("lsi_core/site/") for name in names)
    assert "Node.js" in done.stderr
