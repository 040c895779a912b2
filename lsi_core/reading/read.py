"""Reading: sources in, a corpus and an account of every file out."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import LimitError, LsiError, OptionError, ReadError
from lsi_core.base.notices import Notice
from lsi_core.base.progress import Progress, silent
from lsi_core.reading import announcing, documents, limits
from lsi_core.reading.archives import File, Unpacker
from lsi_core.reading.columns import Roles, choose_roles
from lsi_core.reading.content import Prose, Records
from lsi_core.reading.corpora import as_corpus, combined
from lsi_core.reading.leaving_out import Folder, LeftOutError
from lsi_core.reading.markup import remove_markup
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.parsing import parse
from lsi_core.reading.report import FileReport, NothingReadableError, Reading, TablePreview
from lsi_core.reading.sources import Source, is_hidden, sources_at
from lsi_core.reading.splitting import choose_split
from lsi_core.reading.values import as_text

__all__ = ["FileReport", "Reading", "TablePreview", "read", "read_sources", "split"]

_DEFAULTS = ReadOptions()
_STAGE = "Reading documents"
_PREVIEW_ROWS = 5
_PREVIEW_LENGTH = 200


@dataclass
class _Entry:
    """A file on its way to becoming documents."""

    report: FileReport
    options: ReadOptions
    content: Prose | Records | None = None
    error: LsiError | None = None
    notices: list[Notice] = field(default_factory=list)

    def fail(self, error: LsiError) -> None:
        if isinstance(error, OptionError):
            raise error
        self.error, self.content = error, None
        self.report = replace(
            self.report, error=str(error), left_out=isinstance(error, LeftOutError)
        )


def read(*paths: str | os.PathLike[str], **options: Any) -> Reading:
    """Read files, folders and archives. The options are those of `ReadOptions`."""
    chosen = ReadOptions.of(options)
    return read_sources([source for path in paths for source in sources_at(path)], chosen)


def split(texts: str | Iterable[Any] | Corpus | Reading, **options: Any) -> Corpus:
    """Cut a text, or each of several, into passages that name their `source` in metadata."""
    chosen = ReadOptions.of(options)
    whole = as_corpus([texts] if isinstance(texts, str) else texts)
    how = _asked_split(chosen) or choose_split("\n\n".join(map(whole.text, range(len(whole)))))
    if how == "file":
        return whole
    return combined([documents.into_passages(whole, how, chosen.window)])[0]


def read_sources(
    sources: Iterable[Source], options: ReadOptions = _DEFAULTS, progress: Progress = silent
) -> Reading:
    """A file that cannot be read becomes a notice, unless no other file can be read either."""
    entries = list(_parse_all(list(sources), options, progress))
    alone = sum(entry.content is not None and entry.report.name != "" for entry in entries) == 1
    parts, count = [], 0
    for entry in entries:
        try:
            if entry.content is not None:
                parts.append(_documents(entry, entry.content, alone))
        except ReadError as error:
            entry.fail(error)
        limits.check_documents(count := count + entry.report.documents)
    if not parts:
        raise _nothing_readable(entries)
    corpus, id_notices = combined(parts)
    files = [entry.report for entry in entries]
    detected = [entry.report for entry in entries if entry.options.encoding is None]
    notices = [
        *announcing.unreadable(files),
        *announcing.choices(files),
        *announcing.encodings(detected),
        *(notice for entry in entries for notice in entry.notices),
        *id_notices,
    ]
    progress(_STAGE, 1.0)
    return Reading(corpus, notices, files)


def _parse_all(sources: list[Source], given: ReadOptions, progress: Progress) -> Iterator[_Entry]:
    folders: defaultdict[Path | None, Folder] = defaultdict(Folder)
    for source in sources:
        folders[source.root].add(source.name)
    done, rows = 0.0, 0
    for position, source in enumerate(sources):
        # A folder dropped on the page arrives with its hidden files.
        if len(sources) > 1 and isinstance(source.content, bytes) and is_hidden(source.name):
            continue
        options = ReadOptions.of({**vars(given), **source.overrides}) if source.overrides else given
        folder, is_set = folders[source.root], options.input_format != "auto"
        refusal = folder.why_left_out(source.name, is_set) if len(sources) > 1 else None
        for file in [File(source.name, error=refusal)] if refusal else Unpacker(source, is_set):
            progress(_STAGE, min(done, 1.0))
            done += file.share / len(sources)
            entry = _Entry(FileReport(file.name, position), options)
            alone = not file.name or (len(sources) == 1 and file.share == 1)
            try:
                parsed = parse(file, options, alone)
                entry.content = parsed.content
                entry.report = replace(entry.report, format=parsed.format, encoding=parsed.encoding)
            except LsiError as error:
                entry.fail(error)
            if isinstance(entry.content, Records):
                limits.check_documents(rows := rows + len(entry.content.rows))
            yield entry


def _asked_split(options: ReadOptions) -> str | None:
    if options.split != "auto":
        return options.split
    return "window" if options.window else None


def _documents(entry: _Entry, content: Prose | Records, alone: bool) -> Corpus:
    name, options = entry.report.name, entry.options
    how = _asked_split(options)
    if isinstance(content, Prose):
        if not content.text.strip() and not content.title:
            raise ReadError("It holds no text.")
        how = how or (choose_split(content.text, content.marked) if alone or not name else "file")
        corpus = documents.of_prose(name, content, how, options.window)
    else:
        # A table that fails still shows its columns, so that they can be chosen.
        entry.report = replace(entry.report, table=_preview(content, Roles(None, None, [])))
        roles = choose_roles(content, options)
        if options.input_format == "auto":
            remove_markup(content, roles.texts)
        content = documents.without_textless_rows(content, roles)
        entry.report = replace(entry.report, table=_preview(content, roles))
        corpus = documents.of_records(content, roles)
        if how is None or how in ("line", "file"):
            how = "row"
        else:
            corpus = documents.into_passages(corpus, how, options.window)
    entry.report = replace(entry.report, documents=len(corpus), split=how)
    prefix = f"{name}: " if name else ""
    entry.notices = [replace(note, message=prefix + note.message) for note in content.notices]
    entry.content = None
    return corpus


def _preview(records: Records, roles: Roles) -> TablePreview:
    rows = [
        [as_text(row.get(column))[:_PREVIEW_LENGTH] for column in records.columns]
        for row in records.rows[:_PREVIEW_ROWS]
    ]
    return TablePreview(
        records.columns,
        rows,
        records.header_row,
        roles.id,
        roles.title,
        roles.texts,
        records.sheets,
        records.sheet,
    )


def _nothing_readable(entries: Sequence[_Entry]) -> LsiError:
    errors = [entry.error for entry in entries if entry.error]
    if not errors:
        return ReadError("There are no documents to read. Add some text or files.")
    files = [entry.report for entry in entries]
    causes = [notice.message for notice in announcing.unreadable(files)]
    message = " ".join(causes[:5]) + (" Other files failed too." if len(causes) > 5 else "")
    if all(isinstance(error, LimitError) for error in errors):
        return LimitError(message, option=errors[0].option)
    refusal = NothingReadableError(message, option=errors[0].option)
    refusal.files = files
    return refusal
