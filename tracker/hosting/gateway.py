"""Between the network and Django. An event loop does all the waiting, so a slow client holds none of the threads.

A request gets a thread only once it has arrived whole, and its reply is sent after the thread has moved on.
"""

import asyncio
import re
import socket
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from time import monotonic
from typing import IO, Any, NamedTuple
from urllib.parse import quote_from_bytes, unquote_to_bytes
from wsgiref.types import WSGIEnvironment
from wsgiref.util import FileWrapper

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

THREADS = 4
MOST_HEADER_BYTES = 64 * 1024
# Large bodies wait in temporary files, and together they must not fill the disk.
MOST_WAITING_BYTES = 512 * 1024 * 1024
PIECE = 64 * 1024
ASCII = bytes(range(128))
# Each of these kinds of request has one thread of its own, which leaves the others free for saving. Anyone may ask for
# long calculations. Polls come by the hundred, and each busy thread slows a save, which waits for Python's one lock.
CALCULATIONS = re.compile(r"/(score|referee|schema)/\Z")
POLLS = re.compile(r"/news/\Z")
HEADERS_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"
NO_ROOM = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 30\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"

Message = dict[str, Any]
Headers = list[tuple[str, str]]


class Connection(HttpToolsProtocol):
    """Adds two limits that uvicorn lacks: on the size of the headers, and on how long a client may stall."""

    def __init__(self, *, app_state: dict[str, Any], **options: Any) -> None:
        super().__init__(app_state={**app_state, "connection": self}, **options)
        self.is_lost = False
        self._header_bytes, self._moved_at, self._is_our_turn = 0, monotonic(), False
        self._is_in_first_line, self._is_in_body = True, False

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_lost = True
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.note_progress()
        # In small steps, since the parser keeps whatever it is given until the headers end.
        rest = BytesIO(data)
        while step := rest.read(8192) if self._is_in_body else self._readable(rest.readline(8192)):
            if self.transport.is_closing():
                return
            self._header_bytes += len(step)
            super().data_received(step)
            if self._header_bytes >= MOST_HEADER_BYTES:
                self.refuse(HEADERS_TOO_LARGE)

    def refuse(self, reply: bytes) -> None:
        self.transport.write(reply)
        self.transport.close()

    def _readable(self, line: bytes) -> bytes:
        """Rewrites two things that real clients send before the body, and that the parser cannot take."""
        if self._is_in_first_line:
            self._is_in_first_line = not line.endswith(b"\n")
            # curl sends the accents in a query as they were typed.
            return quote_from_bytes(line, ASCII).encode()
        # Java's client offers HTTP/2 with every request, and the parser would then skip the body.
        return b"Declined-" + line if line[:8].lower() == b"upgrade:" else line

    def on_headers_complete(self) -> None:
        self._header_bytes, self._is_in_body = 0, True
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._is_in_first_line, self._is_in_body = True, False
        super().on_message_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def note_progress(self) -> None:
        self._moved_at = monotonic()

    @contextmanager
    def our_turn(self) -> Iterator[None]:
        """Marks time in which the client waits for the server, which is no stall."""
        self._is_our_turn = True
        try:
            yield
        finally:
            self._is_our_turn = False
            self.note_progress()

    def _watch(self) -> None:
        left = settings.STALL_SECONDS - (0 if self._is_our_turn else monotonic() - self._moved_at)
        if left > 0:
            self._timer = asyncio.get_running_loop().call_later(left, self._watch)
        else:
            # `close` would wait until the client had read the rest.
            self.transport.abort()


def tune(listener: socket.socket) -> None:
    """Sets the options that accepted connections inherit."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Left alone it grows to megabytes, and a slow reader then shows no progress for minutes.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4 * PIECE)


class Part(NamedTuple):
    """Some or all of a reply's body."""

    status: str
    headers: Headers
    content: IO[bytes]
    is_last: bool = True


class Gateway:
    """An ASGI application that runs a WSGI one."""

    def __init__(self, application: Callable[..., Any]) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(THREADS)
        self._apart = {paths: ThreadPoolExecutor(1) for paths in (CALCULATIONS, POLLS)}
        self._waiting_bytes: dict[IO[bytes], int] = {}

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        connection, environ = scope["state"]["connection"], _environ_of(scope)
        with self._new_body() as body:
            if not await self._receive_body(receive, connection, environ, body):
                return
            loop, parts = asyncio.get_running_loop(), asyncio.Queue[Part | Exception]()
            threads = next((own for paths, own in self._apart.items() if paths.search(scope["path"])), self._threads)
            threads.submit(
                self._run, environ, connection, lambda part: loop.call_soon_threadsafe(parts.put_nowait, part)
            )
            await _send_reply(parts, connection, send)

    @contextmanager
    def _new_body(self) -> Iterator[IO[bytes]]:
        with SpooledTemporaryFile(PIECE) as body:
            try:
                yield body
            finally:
                self._waiting_bytes.pop(body, None)

    async def _receive_body(
        self, receive: Any, connection: Connection, environ: WSGIEnvironment, body: IO[bytes]
    ) -> bool:
        """False if the client left or was refused. A body past its limit is not waited for: its length refuses it."""
        has_files = environ.get("CONTENT_TYPE", "").lower().startswith("multipart/form-data")
        most = settings.MOST_UPLOAD_BYTES if has_files else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        announced, has_more = int(environ.get("CONTENT_LENGTH", 0)), True
        while has_more and max(announced, body.tell()) <= most:
            message = await receive()
            if message["type"] == "http.disconnect":
                return False
            body.write(message["body"])
            has_more = message["more_body"]
            if body.tell() > PIECE:
                self._waiting_bytes[body] = body.tell()
                if sum(self._waiting_bytes.values()) > MOST_WAITING_BYTES:
                    connection.refuse(NO_ROOM)
                    return False
        # A request in chunks has no length, and without one Django reads no body.
        environ |= {"wsgi.input": body, "CONTENT_LENGTH": str(max(announced, body.tell()))}
        body.seek(0)
        return True

    def _run(self, environ: WSGIEnvironment, connection: Connection, hand_over: Callable[[Any], object]) -> None:
        """Runs in a thread, to the reply's end: a streamed one uses that thread's database connection."""
        head: list[Any] = []

        def start_response(status: str, headers: Headers, exc_info: object = None) -> None:
            head[:] = status, headers

        try:
            reply = self._application(environ, start_response)
            status, headers = head
            if isinstance(reply, FileWrapper):
                hand_over(Part(status, headers, reply.filelike))
                return
            with closing(reply):
                if not any(name.lower() == "content-length" for name, _value in headers):
                    for chunk in reply:
                        hand_over(Part(status, headers, BytesIO(chunk), is_last=False))
                        if connection.is_lost:
                            break
                    rest = b""
                else:
                    rest = b"".join(reply)
            hand_over(Part(status, headers, BytesIO(rest)))
        except Exception as error:
            # The loop is closed if the server has stopped meanwhile.
            with suppress(RuntimeError):
                hand_over(error)


async def _send_reply(parts: asyncio.Queue[Part | Exception], connection: Connection, send: Any) -> None:
    is_first, is_last = True, False
    while not is_last:
        with connection.our_turn():
            part = await parts.get()
        if isinstance(part, Exception):
            raise part
        with closing(part.content):
            if is_first:
                headers = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in part.headers]
                await send({"type": "http.response.start", "status": int(part.status[:3]), "headers": headers})
            has_more = True
            while has_more and not connection.is_lost:
                piece = part.content.read(PIECE)
                has_more = len(piece) == PIECE
                await send({"type": "http.response.body", "body": piece, "more_body": has_more or not part.is_last})
                connection.note_progress()
        is_first, is_last = False, part.is_last


def _environ_of(scope: Message) -> WSGIEnvironment:
    (server, port), (client, _port) = scope["server"] or ("", 0), scope["client"] or ("", 0)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": server,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": client,
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
        "wsgi.file_wrapper": FileWrapper,
    }
    for name, value in scope["headers"]:
        # X_Forwarded_For would pass for the proxy's X-Forwarded-For.
        if b"_" not in name:
            key = name.decode("latin-1").upper().replace("-", "_")
            key = key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
            earlier = f"{environ[key]}{'; ' if key == 'HTTP_COOKIE' else ','}" if key in environ else ""
            environ[key] = earlier + value.decode("latin-1")
    return environ
