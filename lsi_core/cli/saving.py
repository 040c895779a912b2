"""What the commands that write a model share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lsi_core.base.errors import LsiError
from lsi_core.base.notices import Notice, counted
from lsi_core.cli.flags import output_path
from lsi_core.cli.messages import say
from lsi_core.cli.output import progress_bar, show, show_notices
from lsi_core.space.space import Space
from lsi_core.storage.atomic import is_stream
from lsi_core.storage.model_file import is_model_file, save


def add_destination(parser: ArgumentParser, about: str = "save here and leave MODEL alone") -> None:
    parser.add_argument("-o", "--output", metavar="PATH", help=about)
    parser.add_argument("--json", action="store_true", help="describe the saved model in JSON")


def add_change(parser: ArgumentParser) -> None:
    """The flags of a command that changes a model's documents."""
    add_destination(parser)
    about = "fit again afterwards, so that the dimensions reflect the change"
    parser.add_argument("--refit", action="store_true", help=about)


def save_change(args: Namespace, space: Space, path: str, notices: Iterable[Notice] = ()) -> None:
    if args.refit:
        from lsi_core.space.fitting import refit

        with progress_bar() as progress:
            space = refit(space, {}, progress)
    save_and_report(args, space, path, notices)


def destination(args: Namespace, inputs: Iterable[str | None] = ()) -> str:
    """`-o`, or else MODEL. A model takes the place of another model, never of other work."""
    path = output_path(args.output or args.model, inputs)
    if is_stream(path):
        if args.json:
            raise LsiError("--json and the model cannot both go to standard output.")
    elif Path(path).suffix.lower() != ".lsi" and _has_content(path) and not is_model_file(path):
        raise LsiError(f"“{path}” exists and is not a model. Choose another name, or delete it.")
    return path


def save_and_report(
    args: Namespace, space: Space, path: str, notices: Iterable[Notice] = ()
) -> None:
    save(space, path)
    if args.json:
        show(args, facts(space), notices=notices)
        return
    show_notices([*notices, *space.notices])
    documents, terms = counted(len(space.corpus), "document"), counted(len(space.terms), "term")
    say(f"Saved {path}: {documents}, {terms}, k = {space.k}.")


def facts(space: Space) -> dict[str, Any]:
    return {
        "documents": len(space.corpus),
        "terms": len(space.terms),
        "k": space.k,
        "singular_values": space.singular_values,
        "share_kept": float(space.shares.sum()),
        "dimensions_computed": len(space.factors.values),
        "switched_off": space.switched_off,
        "language": space.vocabulary.language,
        "min_df": space.vocabulary.min_df,
        "fields": list(space.corpus.fields),
        "folded": space.folded,
        "options": space.options,
        "notices": space.notices,
    }


def _has_content(path: str) -> bool:
    return Path(path).exists() and Path(path).stat().st_size > 0
