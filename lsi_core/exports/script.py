"""The Python lines that arrive at a model's results again."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lsi_core.base.corpus import TEXT, Corpus
from lsi_core.base.results import plain
from lsi_core.exports.job import Chunks, Job
from lsi_core.space.options import Options
from lsi_core.space.space import Space
from lsi_core.storage.model_file import pieces

MODEL_SUFFIX = ".script.lsi"

_MOST_INLINE_DOCUMENTS = 50
_MOST_INLINE_CHARACTERS = 10_000


def script(job: Job) -> Chunks:
    return ["".join(f"{line}\n" for line in _lines(job))]


def model(job: Job) -> Chunks:
    """A script is handed on, and needs none of the user's own work, such as past queries."""
    return pieces(replace(job.space, annotations={}))


def needs_model(space: Space) -> bool:
    """Whether the documents are too many, or hold too much, to be written into the script."""
    corpus = space.corpus
    if not _is_refittable(space) or len(corpus) > _MOST_INLINE_DOCUMENTS:
        return True
    plain_texts = list(corpus.fields) == [TEXT] and not any(corpus.metadata)
    return not plain_texts or sum(map(len, corpus.fields[TEXT])) > _MOST_INLINE_CHARACTERS


def _is_refittable(space: Space) -> bool:
    return not space.folded and any(map(any, space.corpus.fields.values()))


def _lines(job: Job) -> Iterator[str]:
    space, query, term = job.space, job.options.query, job.options.term
    yield from ["from pathlib import Path", ""] if needs_model(space) else []
    yield from ["from lsi_core import Model", ""]
    saved = f"Model.load(Path(__file__).with_name({job.stem + MODEL_SUFFIX!r}))"
    if not _is_refittable(space):
        yield "# A new fit would differ: documents were folded in, or only their counts are known."
        yield f"model = {saved}"
    else:
        yield from [f"documents = {saved}.corpus"] if needs_model(space) else _inline(space.corpus)
        yield from _fitting(space)
    yield from ["", "print(model)", "print(model.singular_values)"]
    if query:
        yield from [f"for hit in model.search({query!r}):", "    print(hit.id, hit.score)"]
    if term:
        space.term(term)
        yield f"for near in model.neighbours({term!r}):"
        yield "    print(near.term, near.score)"


def _inline(corpus: Corpus) -> Iterator[str]:
    texts = corpus.fields[TEXT]
    if list(corpus.ids) == Corpus.of_texts(texts).ids:
        return iter(["documents = [", *(f"    {text!r}," for text in texts), "]"])
    pairs = zip(corpus.ids, texts, strict=True)
    return iter(["documents = {", *(f"    {name!r}: {text!r}," for name, text in pairs), "}"])


def _fitting(space: Space) -> Iterator[str]:
    preset = space.options.preset
    usual = vars(Options.of({"preset": preset}))
    given: dict[str, Any] = {} if preset == Options().preset else {"preset": preset}
    given |= {name: value for name, value in vars(space.options).items() if value != usual[name]}
    # The solver's last digits depend on how many dimensions it is asked for.
    given["k"] = space.k if space.factors.complete else len(space.factors.values)
    arguments = ", ".join(f"{name}={plain(value)!r}" for name, value in given.items())
    yield f"model = Model.fit(documents, {arguments})"
    if given["k"] != space.k:
        yield f"model = model.truncated({space.k})"
    if space.switched_off:
        yield f"model = model.without_dimensions({list(space.switched_off)})"
