"""Turn a query into a vector, for a search engine loaded by lsi export bulk.

lsi project model.lsi "car repair"                      the vector, as JSON
lsi project model.lsi "car repair" --engine opensearch  the body of a search request
lsi project model.lsi -                                 a reply per line of standard input
"""

import json
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from lsi_core.base.errors import NotFoundError
from lsi_core.base.notices import Notice
from lsi_core.base.results import plain
from lsi_core.cli import flags, output
from lsi_core.exports.search_engines import ENGINE, query_vector
from lsi_core.space.space import Space


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    parser.add_argument("query", metavar="QUERY", help="the words, or - for standard input")
    parser.add_argument("--engine", choices=ENGINE.choices, help="print a whole search request")
    flags.add_top(parser, what="documents")
    parser.add_argument("--json", action="store_true", help="print JSON, as is always done")


def run(args: Namespace) -> None:
    space = flags.load_model(args)
    if args.query != "-":
        _print(_reply(args, space, args.query))
        return
    for line in sys.stdin.buffer:
        try:
            _print(_reply(args, space, line.decode(errors="replace").strip()))
        except NotFoundError as error:
            _print({"vector": None, "notices": plain([Notice("no-direction", str(error))])})


def _reply(args: Namespace, space: Space, query: str) -> Any:
    projected = query_vector(space, query)
    if not args.engine:
        return plain(projected)
    output.show_notices(projected.notices)
    return projected.request(args.engine, args.top)


def _print(reply: Any) -> None:
    output.show_text(json.dumps(reply))
    sys.stdout.flush()
