"""Write an export's files: all of them, or none."""

import os
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lsi_core.base.notices import Notice, listed
from lsi_core.base.progress import Progress
from lsi_core.base.results import Results
from lsi_core.exports.formats import choose
from lsi_core.exports.job import Job
from lsi_core.space.space import Space
from lsi_core.storage.atomic import PathLike, is_stream, replacing
from lsi_core.storage.model_file import check_no_model_at, is_model_file


@dataclass(frozen=True)
class Written:
    path: str
    bytes: int


def export(
    space: Space,
    format: str,
    path: PathLike,
    progress: Progress,
    options: Mapping[str, Any],
    source: PathLike | None = None,
) -> Results[Written]:
    """`source` is the file that the model came from, which is never written over."""
    chosen, settings = choose(format, options)
    files, main = chosen.files_for(space), Path(path)
    if os.path.isdir(main) or os.fspath(path).endswith(("/", os.sep)):  # noqa: PTH112
        main /= chosen.stem + files[0].suffix
    job = Job(space, settings, main.stem, progress)
    paths: list[PathLike] = [path]
    if not is_stream(path):
        paths = [main, *(main.with_name(main.stem + file.suffix) for file in files[1:])]
        for target in filter(is_model_file, paths):
            if target == main or (source and Path(target).samefile(source)):
                check_no_model_at(target)
    elif others := [file.suffix for file in files[1:]]:
        message = f"A stream takes one file. Give a file name to get {listed(others)} beside it."
        job.notices.append(Notice("one-file-only", message))
    written = []
    with ExitStack() as stack:
        for file, target in zip(files, paths, strict=False):
            stream = stack.enter_context(replacing(target))
            written.append(Written(str(target), sum(map(stream.write, file.encoded(job)))))
            stream.flush()  # so that a full disk shows before any file is replaced
    return Results(written, dict.fromkeys(job.notices))
