"""Write the app, or a search site of one model, to a folder for any static host.

With --model, the folder holds the documents' text, for anyone who can open the site to read.
Writing again replaces the earlier site's files and leaves others, such as .git and CNAME.
"""

from argparse import ArgumentParser, Namespace

from lsi_core.base.errors import LsiError
from lsi_core.base.notices import Notice, counted
from lsi_core.cli import flags, output
from lsi_core.cli.messages import flag_of, say, with_flags
from lsi_core.publishing.app import Files, app_files
from lsi_core.publishing.folder import check_folder, write_folder
from lsi_core.publishing.search_site import search_site


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", required=True, metavar="DIR", help="a new folder, or an earlier site")
    add("--model", metavar="MODEL", help="publish a search of this .lsi file, not the workbench")
    add("--title", default="", help="the site's heading (default: Search)")
    about = "link each document that has no url to its id under this address"
    add("--base-url", default="", metavar="URL", help=about)
    about = "publish this metadata field too, for visitors to see and filter by; may be repeated"
    add("--keep", action="append", default=[], metavar="FIELD", help=about)
    add("--json", action="store_true", help="describe the site in JSON")


def run(args: Namespace) -> None:
    choices = {name: getattr(args, name) for name in ("title", "base_url", "keep")}
    if args.model is None and (given := [name for name, value in choices.items() if value]):
        raise LsiError(f"{flag_of(given[0])} is for a search site, so it needs --model.")
    files = app_files()
    notices: list[Notice] = []
    check_folder(args.output)
    if args.model is not None:
        space = flags.load_model(args)
        with output.progress_bar() as progress:
            files, notices = search_site(space, files, progress=progress, **choices)
        documents = counted(len(space.corpus), "document")
        say(f"The site holds the full text of {documents}: anyone who can open it can read them.")
    write_folder(files, args.output)
    _report(args, files, notices)


def _report(args: Namespace, files: Files, notices: list[Notice]) -> None:
    size = sum(map(len, files.values()))
    if args.json:
        output.show(
            args, {"folder": args.output, "files": len(files), "bytes": size}, None, notices
        )
        return
    say(*(f"note: {with_flags(notice.message, notice.option, ['--keep'])}" for notice in notices))
    say(f"Wrote {args.output}: {counted(len(files), 'file')}, {size / 1e6:.1f} MB.")
