"""Serves solo sudoku and races."""

import argparse
import logging
import socket
import sqlite3
import sys
from pathlib import Path

import uvloop
from aiohttp import web

from .app import Site
from .files import Files
from .limits import Limits, with_files_for
from .store import Store


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="examples/web/run", description=__doc__)
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add("--port", type=int, default=8080, help="0 takes any free port (default: %(default)s)")
    add(
        "--database",
        type=Path,
        default="sudoku-tables.sqlite",
        help="the file that keeps the tables (default: %(default)s)",
    )
    add(
        "--origin",
        action="append",
        default=[],
        help="the public address behind a proxy, such as https://sudoku.example; may be repeated",
    )
    add(
        "--export",
        type=Path,
        metavar="FOLDER",
        help="serve nothing, and write the solo site there for any file server",
    )
    return parser.parse_args()


def main() -> None:
    options = arguments()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        files = Files()
        if options.export:
            return files.export(options.export)
    except OSError as error:
        sys.exit(str(error))
    is_ipv6 = ":" in options.host
    try:
        family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
        listener = socket.create_server((options.host, options.port), family=family)
    except (OSError, OverflowError) as error:
        sys.exit(f"cannot listen on {options.host}, port {options.port}: {error}")
    try:
        store = Store(options.database)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"cannot use {options.database}: {error}")

    host = f"[{options.host}]" if is_ipv6 else options.host
    greeting = f"Play at http://{host}:{listener.getsockname()[1]}/ (Ctrl-C stops the server)"
    limits = with_files_for(Limits())
    if limits.connections < Limits.connections:
        logging.warning("`ulimit -n` leaves room for only %d connections", limits.connections)
    site = Site(files, store, limits, [origin.rstrip("/") for origin in options.origin])
    web.run_app(
        site.app(),
        sock=listener,
        loop=uvloop.new_event_loop(),
        access_log=None,  # A table's link is its secret.
        handler_cancellation=False,  # A change is stored and told even if its sender has gone.
        print=lambda _: print(greeting, flush=True),
    )


if __name__ == "__main__":
    main()
