"""A whole project in one `.lsi` file. docs/model-file.md describes the format."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from lsi_core.base.corpus import Corpus
from lsi_core.base.declaration import checked
from lsi_core.base.errors import ModelFileError
from lsi_core.base.kinds import Choice
from lsi_core.base.notices import Notice
from lsi_core.base.results import plain
from lsi_core.linalg.factors import Factors
from lsi_core.space.space import Space
from lsi_core.storage import sections as parts
from lsi_core.storage.adjustments import adjusted, adjustments_of, saved_options
from lsi_core.storage.atomic import PathLike, WriteError, is_stream, replacing
from lsi_core.storage.container import SIGNATURE, Bytes, Sections, damaged, pack, unpack
from lsi_core.storage.sections import LARGEST, list_of, require, typed
from lsi_core.text.counts import Counts
from lsi_core.text.vocabulary import Vocabulary
from lsi_core.weighting.schemes import LOCAL, NORMALISERS
from lsi_core.weighting.weights import Weighting


def pieces(space: Space) -> Iterator[Bytes]:
    return pack(_sections(space))


def to_bytes(space: Space) -> bytes:
    return b"".join(pieces(space))


def from_bytes(data: bytes, adjustments: Mapping[str, Any] | None = None) -> Space:
    """`adjustments`, from `adjustments_of`, take the place of those that the file holds."""
    return _read(io.BytesIO(data), adjustments)


def save(space: Space, path: PathLike) -> None:
    """Write the documents, options, matrices and annotations to one `.lsi` file, atomically."""
    with replacing(path) as file:
        file.writelines(pieces(space))


def load(path: PathLike) -> Space:
    try:
        with Path(path).open("rb") as file:
            return _read(file if file.seekable() else io.BytesIO(file.read()))
    except OSError as error:
        raise ModelFileError(f"Cannot open the model “{path}”: {error.strerror}.") from error
    except ModelFileError as error:
        raise ModelFileError(f"Cannot open “{path}”. {error}") from error


def is_model_file(path: PathLike) -> bool:
    """Whether a file is a model, whatever its name."""
    try:
        if not Path(path).is_file():
            return False
        with Path(path).open("rb") as file:
            return file.read(len(SIGNATURE)) == SIGNATURE
    except OSError:
        return False


def check_no_model_at(path: PathLike) -> None:
    """Before writing something that is not a model, and so must not take the place of one."""
    if not is_stream(path) and is_model_file(path):
        raise WriteError(f"“{path}” is a model, and writing would destroy it. Choose another name.")


def _sections(space: Space) -> parts.Written:
    corpus, weighting, factors = space.corpus, space.weighting, space.factors
    model = {
        "documents": len(corpus),
        "dimensions": len(factors.values),
        "fields": list(corpus.fields),
        **adjustments_of(space),
        "local_weight": weighting.local_weight,
        "normalize": weighting.normalize,
        "mean_length": float(weighting.mean_length),
        "mean_norm": float(weighting.mean_norm),
        "energy": float(space.energy),
        "next_value": float(factors.next_value),
        "folded": space.folded,
        "ignored": space.ignored,
        "term_notices": plain(space.counts.notices),
        "weighting_notices": plain(space.weighting_notices),
    }
    yield "model", parts.json_bytes(model)
    yield "vocabulary", parts.json_bytes(space.vocabulary.state())
    yield from parts.write_texts("ids", corpus.ids)
    for number, texts in enumerate(corpus.fields.values()):
        yield from parts.write_texts(f"field.{number}", texts)
    yield from parts.write_records("metadata", corpus.metadata)
    yield from parts.write_sparse("counts", space.counts.matrix)
    yield from parts.write_array("term_weights", weighting.term_weights)
    yield from parts.write_sparse("weights", space.matrix)
    yield from parts.write_array("u", factors.terms)
    yield from parts.write_array("s", factors.values)
    yield from parts.write_array("vs", factors.documents)


def _read(file: BinaryIO, adjustments: Mapping[str, Any] | None = None) -> Space:
    sections = unpack(file)
    with _refusing_nonsense():
        model = parts.read_json(sections, "model")
        return adjusted(_space(model, sections), adjustments or model)


@contextmanager
def _refusing_nonsense() -> Iterator[None]:
    """A right checksum shows that a file is intact, not that whatever wrote it was right."""
    try:
        yield
    except ModelFileError:
        raise
    except (KeyError, ValueError) as error:
        raise damaged(f"a part is missing or not valid ({str(error)[:120]})") from error


def _space(model: dict[str, Any], sections: Sections) -> Space:
    options = saved_options(model["options"])
    corpus = _corpus(model, sections)
    vocabulary = Vocabulary.from_state(parts.read_json(sections, "vocabulary"), options)
    require("" not in vocabulary.words, "words")  # Looking for one in a text would never end.
    documents, terms = len(corpus), vocabulary.indexed
    counts = parts.read_sparse(sections, "counts", documents, len(vocabulary))
    require(counts.values.min(initial=0) >= 0, "counts.values")
    folded = typed(int, model["folded"], "folded")
    require(folded >= 0, "folded")
    return Space(
        corpus=corpus,
        options=options,
        counts=Counts(vocabulary, counts, _notices(model["term_notices"])),
        weighting=_weighting(model, sections, terms),
        matrix=parts.read_sparse(sections, "weights", documents, terms),
        factors=_factors(model, sections, documents, terms),
        energy=_positive(model, "energy"),
        k=1,
        weighting_notices=_notices(model["weighting_notices"]),
        folded=folded,
        ignored=tuple(list_of(str, model["ignored"], "ignored")),
    )


def _corpus(model: dict[str, Any], sections: Sections) -> Corpus:
    count = typed(int, model["documents"], "documents")
    ids = parts.read_texts(sections, "ids", count)
    require(len(set(ids)) == count > 0, "ids")
    fields = {
        name: parts.read_texts(sections, f"field.{number}", count)
        for number, name in enumerate(list_of(str, model["fields"], "fields"))
    }
    return Corpus(ids, fields, parts.read_records(sections, "metadata", count))


def _weighting(model: dict[str, Any], sections: Sections, terms: int) -> Weighting:
    return Weighting(
        checked("local_weight", model["local_weight"], Choice(dict.fromkeys(LOCAL, ""))),
        checked("normalize", model["normalize"], Choice(dict.fromkeys(NORMALISERS, ""))),
        parts.read_floats(sections, "term_weights", terms),
        _positive(model, "mean_length"),
        _positive(model, "mean_norm"),
    )


def _factors(model: dict[str, Any], sections: Sections, documents: int, terms: int) -> Factors:
    held = typed(int, model["dimensions"], "dimensions")
    values = parts.read_floats(sections, "s", held)
    require(0 < held <= terms and values.min() > 1 / LARGEST, "s")
    next_value = typed(float, model["next_value"], "next_value")
    require(next_value >= 0, "next_value")
    return Factors(
        parts.read_floats(sections, "u", terms, held),
        values,
        parts.read_floats(sections, "vs", documents, held),
        next_value,
    )


def _positive(model: dict[str, Any], name: str) -> float:
    require(LARGEST**-2 < typed(float, model[name], name) < LARGEST**2, name)
    return float(model[name])


def _notices(saved: Any) -> tuple[Notice, ...]:
    return tuple(
        Notice(
            typed(str, notice["code"], "notices"),
            typed(str, notice["message"], "notices"),
            None if notice["option"] is None else typed(str, notice["option"], "notices"),
            typed(int, notice["count"], "notices"),
        )
        for notice in list_of(dict, saved, "notices")
    )
