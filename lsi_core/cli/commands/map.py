"""Place documents, terms and a query on a map, as coordinates or as an SVG picture."""

from argparse import ArgumentParser, Namespace

from lsi_core.base.errors import OptionError
from lsi_core.base.results import tabulate
from lsi_core.cli import flags, output
from lsi_core.cli.messages import say
from lsi_core.maps.chart import chart
from lsi_core.maps.views import VIEWS
from lsi_core.storage.atomic import is_stream, replacing


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    about = "axes of the SVD, or a layout that keeps groups apart (default: by the corpus's size)"
    parser.add_argument("--view", choices=VIEWS.choices, default="auto", help=about)
    about = "plot on these two or three dimensions, from 1 (default for axes: 2,3)"
    parser.add_argument("--dimensions", metavar="N,N", help=about)
    parser.add_argument("--query", default="", metavar="TEXT", help="place this query as well")
    about = "group by this metadata field (default: by cluster)"
    parser.add_argument("--colour", "--color", metavar="FIELD", help=about)
    about = "keep only the N most prominent terms (default: all)"
    parser.add_argument("--terms", type=int, metavar="N", help=about)
    about = "draw the map in this SVG file; - is standard output"
    parser.add_argument("-o", "--output", metavar="FILE.svg", help=about)
    output.add_output(parser)


def run(args: Namespace) -> None:
    path = args.output and flags.result_path(args.output)
    if path and not is_stream(path) and not path.lower().endswith(".svg"):
        raise OptionError(f"The picture is SVG, so “{path}” should end in .svg. See also --csv.")
    if path and is_stream(path) and (args.json or args.csv):
        raise OptionError("The picture and the points cannot both go to standard output.")
    space = flags.load_model(args)
    with output.progress_bar() as progress:
        found = chart(
            space,
            None if args.dimensions is None else args.dimensions.replace(",", " ").split(),
            view=args.view,
            query=args.query,
            colour=args.colour,
            terms=args.terms,
            progress=progress,
        )
    if path:
        with replacing(path) as file:
            file.write(found.svg().encode())
        if not is_stream(path):
            say(f"Wrote {path}.")
    if path and not (args.json or args.csv):
        output.show_notices(found.notices)
        return
    points = found.points()
    view = "axes" if found.dimensions else "neighbours"
    reply = {"view": view, "dimensions": found.dimensions, "results": list(points)}
    output.show(args, reply, tabulate(points), found.notices)
