"""Read documents, fit a model and save it.

lsi build notes/ tickets.csv -o model.lsi
lsi build tickets.csv --dry-run             see which columns and split were chosen
lsi build model.lsi -k 200 -o larger.lsi    refit a model's documents with some options changed
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from lsi_core.base.errors import LsiError
from lsi_core.cli import flags, output, saving
from lsi_core.cli.messages import flag_of
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.report import FileReport
from lsi_core.space import fitting
from lsi_core.space.options import Options
from lsi_core.storage.model_file import is_model_file, load

_PREVIEW = ["file", "format", "encoding", "documents", "split", "id", "title", "text", "error"]
_FIRST_DOCUMENTS = 5


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s INPUT... -o MODEL [options]"
    saving.add_destination(parser, "the .lsi file to write")
    parser.add_argument(
        "--dry-run", action="store_true", help="show how the input is read, and write nothing"
    )
    flags.add_inputs(parser)
    flags.add_options(parser, Options)


def run(args: Namespace) -> None:
    given = flags.given_options(args, Options)
    models = [name for name in args.inputs if is_model_file(name) or Path(name).suffix == ".lsi"]
    if models:
        _check_refit(args, models[0])
    if args.dry_run:
        _preview(args)
        return
    if not args.output:
        raise LsiError("Say where to save the model, as in: -o model.lsi")
    path = saving.destination(args, [] if models else args.inputs)
    with output.progress_bar() as progress:
        if models:
            space, notices = fitting.refit(load(models[0]), given, progress), []
        else:
            options = Options.of(given)
            reading = flags.read_inputs(args, progress)
            space, notices = fitting.fit(reading.corpus, options, progress), reading.notices
    saving.save_and_report(args, space, path, notices)


def _check_refit(args: Namespace, model: str) -> None:
    if len(args.inputs) > 1:
        raise LsiError(f"“{model}” is a model. To give it more documents, use lsi add --refit.")
    of_reading = [*flags.given_options(args, ReadOptions), *["dry_run"] * args.dry_run]
    if of_reading:
        flag = flag_of(of_reading[0])
        raise LsiError(f"{flag} is about reading files, and “{model}” is a model already.")


def _preview(args: Namespace) -> None:
    with output.progress_bar() as progress:
        reading = flags.read_inputs(args, progress)
    corpus = reading.corpus
    first = [
        {"id": corpus.ids[position], "label": corpus.label(position)}
        for position in range(min(_FIRST_DOCUMENTS, len(corpus)))
    ]
    reply = {"documents": len(corpus), "files": reading.files, "first": first}
    output.show(args, reply, (_PREVIEW, map(_file_row, reading.files)), reading.notices)
    if not args.json:
        output.show_text("")
        output.show(args, {}, (["id", "first documents"], [list(row.values()) for row in first]))


def _file_row(file: FileReport) -> list[object]:
    table = file.table
    roles = [table.id_column, table.title_column, table.text_columns] if table else [None] * 3
    name = file.name or "standard input"
    return [name, file.format, file.encoding, file.documents, file.split, *roles, file.error]
