"""How version-1.lsi and its results were made: `python -m tests.core.storage.make_fixture`.

Run it when the format's version goes up, and keep the older files as they are.
"""

import json
from pathlib import Path

from lsi_core import Model
from lsi_core.storage.container import VERSION

DOCUMENTS = [
    {"id": "fire", "title": "Gold", "text": "Shipment of gold damaged in a fire", "year": 2006},
    {"id": "silver", "text": "Delivery of silver arrived in a silver truck"},
    {"id": "gold", "text": "Shipments of gold arrived in a lorry"},
    {"id": "café", "text": "The café's delivery was damaged"},
]
QUERY = "gold lorries"

if __name__ == "__main__":
    model = Model.fit(DOCUMENTS, k=3, merge=["truck=lorry"], fields="title=2,text=1")
    model = model.add(["A silver zebra"]).without_dimensions([2])
    model = model.annotated("synonyms", {"shipment": ["delivery"]})
    results = {
        "documents": [vars(document) for document in model.corpus],
        "singular_values": model.singular_values.tolist(),
        "ak": dict(zip(model.terms, model.table().values.tolist(), strict=True)),
        "query": QUERY,
        "cosines": {hit.id: hit.score for hit in model.search(QUERY, rank="cosine")},
        "annotations": model.annotations,
    }
    path = Path(__file__).with_name(f"version-{VERSION}.lsi")
    model.save(path)
    path.with_suffix(".json").write_text(json.dumps(results, indent=1) + "\n")
