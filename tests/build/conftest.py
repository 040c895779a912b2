import json
import re

import pytest

from build.cache import SITE


@pytest.fixture(scope="session")
def site():
    if not (SITE / "index.html").exists():
        pytest.fail("There is no site to test. Run: python3 build/run.py build --no-wheel")
    return SITE


@pytest.fixture(scope="session")
def description(site):
    page = (site / "index.html").read_text("utf-8")
    return json.loads(re.search(r'id="site">(.*?)</script>', page, re.DOTALL)[1])
