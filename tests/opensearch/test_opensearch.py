import json
from pathlib import Path

import pytest

from lsi_core import Model, read
from lsi_core.research.synonyms import accept_synonyms

SAMPLE = Path(__file__).parents[2] / "web/samples/everyday.jsonl"

# conda-forge's build has no k-NN plugin, so the server takes the exact cosine in a script.
COSINE = """
    double dot = 0, own = 0, asked = 0;
    def vector = params._source.vector;
    for (int i = 0; i < params.vector.size(); i++) {
        dot += vector[i] * params.vector[i];
        own += vector[i] * vector[i];
        asked += params.vector[i] * params.vector[i];
    }
    return 1 + dot / Math.sqrt(own * asked);
"""


@pytest.fixture(scope="module")
def model():
    return Model.fit(read(SAMPLE))


def index_with_synonyms(server, model, name):
    """An index whose queries are expanded after stop words are dropped, which is the strict way."""
    model.export("synonyms", server.config / f"{name}.txt")
    filters = ["lowercase", "stop", "porter_stem"]
    analysis = {
        "filter": {"lsi": {"type": "synonym_graph", "synonyms_path": f"{name}.txt"}},
        "analyzer": {
            "plain": {"tokenizer": "standard", "filter": filters},
            "expanding": {"tokenizer": "standard", "filter": [*filters, "lsi"]},
        },
    }
    text = {"type": "text", "analyzer": "plain", "search_analyzer": "expanding"}
    body = {"settings": {"analysis": analysis}, "mappings": {"properties": {"text": text}}}
    reply = server.ask("PUT", f"/{name}", body)
    assert reply.get("acknowledged"), reply


def test_reviewed_synonyms_load_and_widen_a_search(server, model):
    reviewed = accept_synonyms(model, "car", ["automobile"]).annotations["synonyms"]
    awkward = {"1,000": ["the", "&", "bank of england", "a=>b\\x", "#grand"], "of": ["car"]}
    index_with_synonyms(server, model.annotated("synonyms", reviewed | awkward), "reviewed")
    for name in ("car", "automobile", "bicycle", "grand"):
        server.ask("PUT", f"/reviewed/_doc/{name}?refresh=true", {"text": f"my old {name}"})

    def found(query):
        reply = server.ask("POST", "/reviewed/_search", {"query": {"match": {"text": query}}})
        return {hit["_id"] for hit in reply["hits"]["hits"]}

    assert found("cars") == {"car", "automobile"}
    assert found("automobile") == {"automobile"}
    assert found("1,000") == {"grand"}


def test_unreviewed_neighbours_load_even_when_stop_words_are_terms(server, model):
    index_with_synonyms(server, model.refit(stop_words="none", ngrams=2), "unreviewed")
    assert (server.config / "unreviewed.txt").read_text().count("=>") > 100


def test_the_nearest_documents_in_the_server_are_ours(server, model, tmp_path):
    model = model.add([{"id": "empty", "text": "of the", "subject": {"of": "another type"}}])
    model.export("bulk", tmp_path / "bulk.ndjson")
    mappings = json.loads((tmp_path / "bulk.opensearch.json").read_text())["mappings"]
    mappings["properties"]["vector"] = {"type": "float"}
    assert server.ask("PUT", "/documents", {"mappings": mappings}).get("acknowledged")
    data = (tmp_path / "bulk.ndjson").read_bytes()
    loaded = server.ask("POST", "/documents/_bulk?refresh=true", data)
    assert (loaded["errors"], len(loaded["items"])) == (False, len(model.corpus))

    for query in ("automobile repair", "feeding a puppy", "tax on savings"):
        script = {"source": COSINE, "params": {"vector": model.query_vector(query).vector}}
        scored = {"script_score": {"query": {"exists": {"field": "vector"}}, "script": script}}
        hits = server.ask("POST", "/documents/_search", {"query": scored})["hits"]["hits"]
        ours = model.search(query, rank="cosine")
        assert [hit["_id"] for hit in hits] == [hit.id for hit in ours]
        assert [hit["_score"] - 1 for hit in hits] == pytest.approx(
            [hit.score for hit in ours], abs=1e-5
        )
