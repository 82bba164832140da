import shutil
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from scripted import Player, Server
from sudoku_web.app import Site
from sudoku_web.files import Files
from sudoku_web.limits import Limits
from sudoku_web.store import Store

FILES = Files()


@pytest.fixture
async def server(tmp_path):
    """The server as a process of its own."""
    server = Server(tmp_path / "tables.sqlite")
    await server.start()
    yield server
    await server.kill()


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


class LocalSite:
    """The server in the test's own process, so that its limits can be made small."""

    def __init__(self, session, database):
        self.session = session
        self.database = database

    async def start(self, origins=(), port=0, **limits):
        self.store = Store(self.database)
        self.runner = web.AppRunner(Site(FILES, self.store, Limits(**limits), origins).app())
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", port).start()
        self.port = self.runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"

    async def stop(self):
        if self.runner.server:
            await self.runner.cleanup()

    def players(self, *names):
        return [Player(self.session, self.url, name) for name in names]

    def socket(self, path, **options):
        return self.session.ws_connect(f"{self.url}{path}/socket", origin=self.url, **options)


@pytest.fixture
async def site(tmp_path):
    async with aiohttp.ClientSession() as session:
        site = LocalSite(session, tmp_path / "tables.sqlite")
        yield site
    await site.stop()


@pytest.fixture
def released_tables(site):
    """Gives the site the database that a server of the second release left when it crashed."""
    shutil.copy(Path(__file__).parent / "frozen/tables-2.sqlite", site.database)
