"""Check a model for the known ways in which LSA goes wrong, and apply the fixes."""

import textwrap
from argparse import ArgumentParser, Namespace

from lsi_core.advice.advising import CODES, Advice, advice, fix
from lsi_core.base.errors import LsiError
from lsi_core.base.notices import Notice
from lsi_core.cli import flags, output, saving
from lsi_core.cli.table_text import print_table

_ROWS = 8


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    about = f"apply a finding's fix and save (can be repeated): {', '.join(CODES)}, or all"
    parser.add_argument(
        "--fix", action="append", choices=[*CODES, "all"], metavar="CODE", help=about
    )
    about = "save the fixed model here and leave MODEL alone"
    parser.add_argument("-o", "--output", metavar="PATH", help=about)
    output.add_output(parser)


def run(args: Namespace) -> None:
    if args.output and not args.fix:
        raise LsiError("-o saves a fixed model, so it needs --fix.")
    if args.fix and not args.output and (args.first is not None or args.off is not None):
        raise LsiError("-k and --off never change MODEL, so say with -o where to save the fix.")
    space = flags.load_model(args)
    path = args.fix and saving.destination(args)
    with output.progress_bar() as progress:
        found = advice(space, progress=progress)
        chosen = [each for each in found if args.fix and {each.code, "all"} & {*args.fix}]
        if absent := {*(args.fix or ())} - {each.code for each in found} - {"all"}:
            raise LsiError(f"This model has no finding “{min(absent)}”, so nothing was changed.")
        if not args.output and any(each.fix.remove for each in chosen):
            raise LsiError("This fix removes documents, so say with -o where to save the model.")
        fixed = fix(space, *chosen, progress=progress)
    if path:
        done = [Notice("fixed", f"Fixed {each.code}: {each.fix.label}.") for each in chosen]
        saving.save_and_report(args, fixed, path, done or [Notice("fixed", "Nothing to fix.")])
    elif args.json or args.csv:
        rows = [[each.code, each.title, each.message, each.fix.label] for each in found]
        output.show(args, found, (["code", "title", "message", "fix"], rows))
    else:
        _describe(found)


def _describe(found: Advice) -> None:
    for each in found:
        output.show_text(each.title, *textwrap.wrap(each.message, 88), "")
        header = [name.replace("_", " ") for name in each.evidence[0]]
        print_table(header, [list(row.values()) for row in each.evidence[:_ROWS]])
        output.show_text("", f"--fix {each.code}: {each.fix.label}.", "")
    output.show_text("Passed:", *(f"  {check.message}" for check in found.passed))
    output.show_notices(found.notices)
