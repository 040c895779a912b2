"""The copy of a model that is fit to hand to strangers."""

from collections.abc import Iterable
from dataclasses import replace

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import OptionError
from lsi_core.base.notices import Notice, listed
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.factors import Factors
from lsi_core.publishing.originals import URL, links_to_originals
from lsi_core.space.fitting import fit
from lsi_core.space.space import Space


def public_copy(
    space: Space, base_url: str = "", keep: Iterable[str] = (), progress: Progress = silent
) -> tuple[Space, list[Notice]]:
    """The text, the links and the k dimensions: no annotations, and only the metadata in `keep`."""
    corpus = space.corpus
    kept = _checked_names([keep] if isinstance(keep, str) else list(keep), _names(corpus))
    kept += _indexed(space)
    urls, notices = links_to_originals(corpus, base_url)
    metadata = [
        {name: row[name] for name in kept if name in row and name.lower() != URL}
        | ({URL: url} if url else {})
        for row, url in zip(corpus.metadata, urls, strict=True)
    ]
    if private := [name for name in optional_metadata(space) if name not in kept]:
        message = f"Left out the documents' other fields: {listed(private)}."
        notices.append(Notice("metadata-left-out", message, "keep", len(private)))
    if space.folded and not space.counts.matrix.column_sums().all():
        space = _refitted(space, progress)
        message = "Fitted the published copy afresh, so that it holds no words of removed text."
        notices.append(Notice("refitted", message))
    corpus = replace(corpus, metadata=metadata)
    copy = replace(space, corpus=corpus, factors=_in_use(space), annotations={}, ignored=())
    return copy, notices


def optional_metadata(space: Space) -> list[str]:
    """The fields that are published only if they are asked for."""
    indexed = _indexed(space)
    return [name for name in _names(space.corpus) if name not in indexed and name.lower() != URL]


def _names(corpus: Corpus) -> list[str]:
    return list(dict.fromkeys(name for row in corpus.metadata for name in row))


def _indexed(space: Space) -> list[str]:
    """Metadata that is searched, and so is part of the documents' text."""
    return [name for name, weight in space.options.fields if weight]


def _refitted(space: Space, progress: Progress) -> Space:
    fresh = fit(space.corpus, space.options, progress)
    off = [number for number in space.switched_off if number <= fresh.k]
    return fresh.without_dimensions(off if len(off) < fresh.k else ())


def _in_use(space: Space) -> Factors:
    """Visitors cannot raise k, so they need not download the dimensions past it."""
    factors, k = space.factors, space.k
    if k == len(factors.values):
        return factors
    terms, documents = factors.terms[:, :k].copy(), factors.documents[:, :k].copy()
    return Factors(terms, factors.values[:k], documents, float(factors.values[k]))


def _checked_names(keep: list[str], names: list[str]) -> list[str]:
    for name in keep:
        if name not in names:
            others = f"They have {listed(names, 12)}." if names else "They have only text."
            raise OptionError(f"No document has a field “{name}”. {others}", option="keep")
    return keep
