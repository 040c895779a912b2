import base64
import json
import zlib

import numpy as np
import pytest

from lsi_core import LsiError, Model
from lsi_core.publishing.links import open_link

TEXTS = ["oak elm", "elm fir café", "fir ash", "ash yew"]
SITE = "https://example.org/lsi/"
VERSION_1 = (
    "#share=1.eNpVUe1ugzAMfBXk32hau_3iVaoKmWIgI9gscdZ2Fe8-B9a1k0jkj7vLYd_AtRGqA-yghL2dNzvvcCyhc-R"
    "z6wZKF80QwbEgPxnA7qJzATIqFBgHi-wurnSG41LCRIotKhrrtpT3z0Sx_UhRJ2JdlUeo9iXIrE54LXjkPmFPUAEmFZO"
    "NKnN9lpCtAAtTfv6iAevnzsG0R6J_eVSaoOrQRzJHjuu2g2pnIV628OV1S5TCZBxO3pfAaWooWKohZR6F7CbrzUPASPF"
    "PkvuAmbd7zCrDvJzQ12dy_WBTg5MkVvPce2me67-_whIm9O6bHqVtKNFUHPdWTpxjaq0VkMdVM7oV2jlzf53lYWoOFCn"
    "r56U1IiPYOuLZ6Wmgtpau20wisyjex74Y5svZ7vKysTH2ZjPaE5-JwtUqtvy8DfJ0yrRtXMvyA_EVwOs"
)


def repacked(link, change):
    start, _, packed = link.rpartition(".")
    content = json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "==")))
    change(content)
    return (
        f"{start}.{base64.urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode()}"
    )


def test_a_link_carries_documents_settings_and_view():
    model = Model.fit(TEXTS, preset="textbook").truncated(3).without_dimensions([2])
    chosen = {"kind": "term", "term": "oak"}
    space, view = open_link(model.link(SITE, tab="terms", query="oak", selection=chosen))
    assert list(space.corpus) == list(model.corpus)
    assert space.options == model.options
    np.testing.assert_allclose(space.coordinates, model.coordinates, atol=1e-12)
    assert view == {"tab": "terms", "query": "oak", "selection": chosen}


def test_a_version_1_link_still_opens():
    space, view = open_link(VERSION_1)
    assert space.singular_values.tolist() == pytest.approx([1.90211, 1.61803], abs=1e-5)
    assert (view["tab"], view["query"]) == ("weights", "oak")


def test_a_large_corpus_is_sent_to_the_file():
    numbers = np.random.default_rng(0).integers(0, 10**15, (2, 6000))
    with pytest.raises(LsiError, match=r"\.lsi file"):
        Model.fit([" ".join(f"w{number}" for number in row) for row in numbers]).link(SITE)


@pytest.mark.parametrize(
    "damage",
    [
        lambda link: link[:-9],
        lambda link: link[:-40] + "é" + link[-39:],
        lambda link: SITE + "#share=",
        lambda link: repacked(link, lambda content: content["ids"].pop()),
        lambda link: repacked(link, lambda content: content.update(padding="x" * 2_000_000)),
        lambda link: repacked(link, lambda content: content["view"].update(selection={"kind": 1})),
    ],
)
def test_a_damaged_link_is_refused(damage):
    with pytest.raises(LsiError, match="incomplete or damaged"):
        open_link(damage(Model.fit(TEXTS).link(SITE)))


def test_a_newer_link_says_so():
    with pytest.raises(LsiError, match="newer version"):
        open_link(SITE + "#share=2.abc")
