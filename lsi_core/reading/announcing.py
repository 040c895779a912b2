"""The notices that say how files were read, grouped so that a folder gives a few lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from lsi_core.base.notices import Notice, counted, listed
from lsi_core.reading.report import FileReport, TablePreview

_PLAIN_ENCODINGS = ("ascii", "utf")
_NAMED_ONE_BY_ONE = 20


def subject(names: Sequence[str]) -> str:
    if len(names) == 1:
        return f"“{names[0]}”" if names[0] else "the text"
    return f"{counted(len(names), 'file')} ({listed([name or 'the text' for name in names])})"


def unreadable(files: Sequence[FileReport]) -> Iterator[Notice]:
    by_cause = defaultdict(list)
    for file in files:
        if file.error:
            by_cause[file.error, file.left_out].append(file.name)
    for (cause, left_out), names in by_cause.items():
        if left_out:
            message = f"Left out {subject(names)}. {cause}"
            yield Notice("files-left-out", message, count=len(names))
            continue
        for some in [[name] for name in names] if len(names) <= _NAMED_ONE_BY_ONE else [names]:
            message = f"Could not read {subject(some)}. {cause}"
            yield Notice("unreadable-file", message, count=len(some))


def choices(files: Sequence[FileReport]) -> Iterator[Notice]:
    """One notice for each way of reading that was used."""
    groups = defaultdict(list)
    for file in files:
        if not file.error:
            groups[file.split, _columns(file.table) if file.table else ""].append(file)
    for (split, columns), group in groups.items():
        documents = counted(sum(file.documents for file in group), "document")
        names = subject([file.name for file in group])
        message = f"Read {names} as {documents}, one per {split}{columns}."
        code, option = ("columns", "text_columns") if columns else ("split", "split")
        yield Notice(code, message, option, len(group))


def encodings(files: Sequence[FileReport]) -> Iterator[Notice]:
    """Unicode is recognised for certain. An older encoding is a judgment, so it is named."""
    groups = defaultdict(list)
    for file in files:
        if file.encoding and not file.encoding.lower().startswith(_PLAIN_ENCODINGS):
            groups[file.encoding].append(file.name)
    for encoding, names in groups.items():
        message = f"Read {subject(names)} as {encoding}. If letters look wrong, set the encoding."
        yield Notice("encoding", message, "encoding", len(names))


def _columns(table: TablePreview) -> str:
    parts = [
        f"text from {listed(table.text_columns)}" if table.text_columns else "no text column",
        f"titles from “{table.title_column}”" if table.title_column else "",
        f"ids from “{table.id_column}”" if table.id_column else "",
        {None: "", 0: "no header"}.get(table.header_row, f"header in row {table.header_row}"),
    ]
    return ": " + ", ".join(filter(None, parts))
