"""The site's routes."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection

import sudoku_rs as sk
from aiohttp import web
from aiohttp.typedefs import Handler

from .files import Files
from .hall import Hall, HallFull
from .limits import Limits
from .link import Close, Link
from .menu import MENU
from .messages import BadMessage, parse
from .solo import Solo
from .store import Store

POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"
HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


async def send_menu(_: web.Request) -> web.Response:
    return web.json_response(
        [
            {"key": kind.key, "title": kind.title, "rule": kind.rule, "levels": kind.levels}
            for kind in MENU
        ]
    )


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


class Site:
    """`origins` are the addresses of the pages that may use it. With none, a page must come from
    the host that it connects to."""

    _hall: Hall

    def __init__(
        self, files: Files, store: Store, limits: Limits, origins: Collection[str] = ()
    ) -> None:
        self._files = files
        self._store = store
        self._limits = limits
        self._origins = origins
        self._links: set[Link] = set()

    def app(self) -> web.Application:
        app = web.Application(
            client_max_size=self._limits.table_message_bytes, middlewares=[self._guide_the_lost]
        )
        app.add_routes(
            [
                web.get("/", self._page("index.html")),
                web.get("/menu", send_menu),
                web.get("/solo", self._page("solo.html")),
                web.get("/solo/socket", self._connect_solo),
                web.post("/tables", self._open_table),
                web.get("/t/{table}", self._page("table.html")),
                web.get("/t/{table}/socket", self._connect_to_table),
                *(web.get(f"/{name}", self._page(name)) for name in self._files.contents),
            ]
        )
        app.on_response_prepare.append(add_headers)
        app.cleanup_ctx.append(self._lifetime)
        app.on_shutdown.append(self._hang_up)
        return app

    def _page(self, name: str) -> Handler:
        async def send_page(request: web.Request) -> web.Response:
            return await self._files.send(request, name)

        return send_page

    @web.middleware
    async def _guide_the_lost(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except web.HTTPNotFound:
            if request.path.endswith("/"):
                # One slash at the start, since two would name another host.
                path = "/" + request.rel_url.raw_path.strip("/")
                raise web.HTTPPermanentRedirect(
                    request.rel_url.with_path(path, encoded=True, keep_query=True)
                ) from None
            page = self._files.contents["404.html"]
            return web.Response(status=404, body=page, content_type="text/html")

    async def _lifetime(self, _: web.Application) -> AsyncIterator[None]:
        self._hall = Hall(self._store, self._limits)
        yield
        await self._store.close()

    async def _hang_up(self, _: web.Application) -> None:
        await self._hall.close()
        for link in self._links:
            link.close(Close.RESTARTING, "the server is stopping")

    def _check_origin(self, request: web.Request) -> None:
        allowed = self._origins or (f"http://{request.host}", f"https://{request.host}")
        if request.headers.get("Origin") not in allowed:
            raise web.HTTPForbidden(text="the request does not come from this site's pages")

    async def _open_table(self, request: web.Request) -> web.Response:
        self._check_origin(request)
        try:
            table_id = await self._hall.open(parse(await request.read()))
        except (BadMessage, sk.SudokuError) as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        except HallFull as error:
            raise web.HTTPServiceUnavailable(text=str(error)) from None
        return web.Response(status=201, headers={"Location": f"/t/{table_id}"})

    async def _connect_solo(self, request: web.Request) -> web.StreamResponse:
        return await self._connect(
            request, self._limits.solo_message_bytes, lambda link: link.serve(Solo(link).answer)
        )

    async def _connect_to_table(self, request: web.Request) -> web.StreamResponse:
        table_id = request.match_info["table"]
        return await self._connect(
            request, self._limits.table_message_bytes, lambda link: self._hall.serve(table_id, link)
        )

    async def _connect(
        self, request: web.Request, message_bytes: int, serve: Callable[[Link], Awaitable[None]]
    ) -> web.StreamResponse:
        self._check_origin(request)
        if len(self._links) >= self._limits.connections:
            raise web.HTTPServiceUnavailable(
                text="the server has all the connections that it takes"
            )
        async with Link.accept(request, self._limits, message_bytes) as link:
            self._links.add(link)
            try:
                await serve(link)
            finally:
                self._links.remove(link)
        return link.response
