"""The site's files: the pages, what they use, and the JavaScript package."""

import asyncio
import gzip
import hashlib
import json
import mimetypes
from functools import cache
from pathlib import Path
from string import Template

from aiohttp import web

HERE = Path(__file__).parent
PACKAGE = HERE.parents[2] / "sudoku-js" / "pkg"
FOLDERS = {"": HERE / "pages", "static/": HERE / "static", "static/pkg/": PACKAGE}
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
WORKER = "service-worker.js"


def is_used(path: Path) -> bool:
    """Of the package, a page needs only the code, and its licences go with it."""
    is_code = path.suffix in TYPES and path.stem != "books"
    is_licence = path.name.startswith(("LICENSE", "THIRD-PARTY"))
    return path.is_file() and (is_code or is_licence or PACKAGE not in path.parents)


def read(path: Path) -> bytes:
    """In a page, `$head` stands for `parts/head.html`, and so on."""
    if path.suffix != ".html":
        return path.read_bytes()
    root = "../" if path.name == "table.html" else ""  # A table's address is one folder down.
    parts = {
        part.stem: Template(part.read_text("utf-8")).substitute(root=root).rstrip()
        for part in (HERE / "parts").glob("*.html")
    }
    return Template(path.read_text("utf-8")).substitute(parts).encode()


class Files:
    """They are read once, so that a page never gets parts of two versions."""

    def __init__(self) -> None:
        if not (PACKAGE / "engine.wasm").exists():
            raise FileNotFoundError(f"{PACKAGE} is not built: run sudoku-js/build")
        self.contents = {
            prefix + path.relative_to(folder).as_posix(): read(path)
            for prefix, folder in FOLDERS.items()
            for path in sorted(folder.rglob("*"))
            if is_used(path)
        }
        self._version = hashlib.sha256(b"".join(self.contents.values())).hexdigest()[:16]
        # A browser installs the worker again, and so fetches every file, when its text changes.
        names = [name for name in self.contents if name != WORKER]
        release = json.dumps({"version": self._version, "files": names})
        self.contents[WORKER] = f"const RELEASE = {release};\n".encode() + self.contents[WORKER]

    def export(self, folder: Path) -> None:
        """Writes them out for any file server."""
        for name, content in self.contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)

    async def send(self, request: web.Request, name: str) -> web.Response:
        headers = {"ETag": f'W/"{self._version}"', "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        body = self.contents[name]
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = await asyncio.to_thread(compressed, body), "gzip"
        kind = TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain"
        return web.Response(body=body, headers=headers, content_type=kind)


@cache
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
