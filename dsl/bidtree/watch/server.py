"""The preview server: the output folder and news of each build, for this machine alone."""

import errno
import json
import mimetypes
import re
import socket
import socketserver
import sys
from functools import cache
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote

from bidtree.common.resources import TEMPLATES
from bidtree.site import assets
from bidtree.site.output.record import GENERATOR
from bidtree.watch.preview import Preview

NEWS = "/.bidtree/news"

_LOOPBACK = "127.0.0.1"
_OUR_HOST = re.compile(r"(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?", re.IGNORECASE)
_PORTS_TRIED = 20
_HEARTBEAT = 15.0
"""Seconds between messages when there is no news. Only a write shows that a page has gone."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    # On Windows, this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, folder: Path, preview: Preview) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.folder, self.preview = folder, preview

    @property
    def port(self) -> int:
        return int(self.server_address[1])

    @property
    def url(self) -> str:
        return f"http://{_LOOPBACK}:{self.port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser drops its connections at every reload.
        if not isinstance(sys.exception(), (ConnectionError, socket.timeout)):
            super().handle_error(request, client_address)


def open_server(port: int, folder: Path, preview: Preview) -> Server:
    """On that port or, if it is busy, on a free one."""
    for each in range(port, min(port + _PORTS_TRIED, 65536)):
        try:
            return Server(each, folder, preview)
        except OSError as failure:
            if failure.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return Server(0, folder, preview)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        # A web page can point its own name at this machine, but cannot hide that name.
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not _OUR_HOST.fullmatch(hosts[0]):
            self._send(HTTPStatus.FORBIDDEN, b"This server answers only as localhost.\n")
            return
        path, _, query = self.path.partition("?")
        if path == NEWS:
            self._send_news(parse_qs(query).get("file", [""])[0])
        else:
            name = unquote(path).removeprefix("/")
            self._send_file(name + "index.html" * (not name or name.endswith("/")))

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for diagnostics."""

    def _send_file(self, name: str) -> None:
        # The version is taken first: if a build comes between, the page only reloads once more.
        data = self.server.preview.page_data(name) if name.endswith(".html") else None
        draft = self.server.preview.draft_of(name) if data else None
        content = draft or _read_inside(self.server.folder, name)
        status = HTTPStatus.NOT_FOUND if content is None else HTTPStatus.OK
        if data and content is None:
            content = _placeholder(name)
        if content is None:
            self._send(status, b"Not found.\n")
        elif data and _is_ours(content):
            self._send(status, _with_script(content, data), "text/html; charset=utf-8")
        else:
            self._send(status, content, mimetypes.guess_type(name)[0] or "application/octet-stream")

    def _send_news(self, file: str) -> None:
        self._send(HTTPStatus.OK, None, "text/event-stream")
        edition = -1
        while self.command == "GET" and (
            news := self.server.preview.news(file, edition, _HEARTBEAT)
        ):
            edition, status = news
            self.wfile.write(f"retry: 500\ndata: {json.dumps(status)}\n\n".encode())

    def _send(self, status: HTTPStatus, body: bytes | None, kind: str = "text/plain") -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        if body is not None:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if body and self.command == "GET":
            self.wfile.write(body)


def _read_inside(folder: Path, name: str) -> bytes | None:
    """None for anything hidden, or outside the folder by any route."""
    if any(part.startswith(".") for part in re.split(r"[/\\]", name)) or name[0] in "/\\":
        return None
    try:
        file = (folder / name).resolve()
        if file.is_relative_to(folder.resolve()) and file.is_file():
            return file.read_bytes()
    except (OSError, ValueError, RuntimeError):
        pass
    return None


def _is_ours(page: bytes) -> bool:
    return GENERATOR in page[:1024]


def _with_script(page: bytes, data: dict[str, Any]) -> bytes:
    """Only a served page gets the reload script: the built files never hold it."""
    # With every "<" escaped, no text in the data can end the element.
    constants = json.dumps(data | {"style": _template("panel.css")}, separators=(",", ":"))
    constants = constants.replace("<", "\\u003c")
    code = assets.script("watch/main.js")
    script = f"<script>{{\nconst WATCH = {constants};\n{code}}}</script>\n"
    head, end, tail = page.rpartition(b"</body>")
    return head + script.encode() + end + tail if end else page + script.encode()


def _placeholder(file: str) -> bytes:
    """Stands in for a page that does not exist, until it does."""
    return _template("missing.html").replace("{file}", escape(file)).encode()


@cache
def _template(name: str) -> str:
    return (TEMPLATES / "watch" / name).read_text(encoding="utf-8")
