"""Connections straight to the server. `http.client` takes a third of the CPU time of httpx."""

import select
import socket
import threading
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection

from heartflow.models.server.address import Address
from heartflow.models.server.exchange import (
    CONNECT_TIMEOUT,
    NoConnection,
    Response,
    interrupt,
    read_body,
    tls_context,
)

_CHUNK_BYTES = 2**15
_GZIP = 16 + zlib.MAX_WBITS


class DirectConnections:
    def __init__(self, address: Address, timeout: float) -> None:
        self._address = address
        self._timeout = timeout
        self._tls = tls_context() if address.scheme == "https" else None
        self._lock = threading.Lock()
        self._idle: list[HTTPConnection] = []
        self._busy: dict[HTTPConnection, socket.socket] = {}
        self._closed = False

    def post(self, target: str, headers: Mapping[str, str], body: bytes) -> Response:
        started = time.perf_counter()
        connection = self._reuse() or self._connect()
        is_reusable = False
        try:
            with self._lock:
                if self._closed:
                    raise ConnectionAbortedError
                self._busy[connection] = connection.sock
            # A server that refuses a large request may say why and hang up before its end.
            with suppress(BrokenPipeError, ConnectionResetError):
                connection.request("POST", target, body, headers)
            with connection.getresponse() as response:
                received = {name.lower(): value for name, value in response.getheaders()}
                chunks = _chunks(response, received.get("content-encoding") == "gzip")
                content = read_body(chunks, started + self._timeout)
            is_reusable = not response.will_close
        except (HTTPException, zlib.error) as error:
            raise ConnectionError(str(error)) from None
        finally:
            self._release(connection, is_reusable)
        return Response(response.status, received, content, time.perf_counter() - started)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for busy in self._busy.values():
                interrupt(busy)
            while self._idle:
                self._idle.pop().close()

    def _reuse(self) -> HTTPConnection | None:
        while True:
            with self._lock:
                if not self._idle:
                    return None
                connection = self._idle.pop()
            if not _has_hung_up(connection.sock):
                return connection
            connection.close()

    def _connect(self) -> HTTPConnection:
        host, port = self._address.host, self._address.port
        timeout = min(self._timeout, CONNECT_TIMEOUT)
        connection = (
            HTTPSConnection(host, port, timeout=timeout, context=self._tls)
            if self._tls
            else HTTPConnection(host, port, timeout)
        )
        try:
            connection.connect()
        except OSError as error:
            connection.close()
            raise NoConnection(str(error)) from None
        connection.sock.settimeout(self._timeout)
        return connection

    def _release(self, connection: HTTPConnection, is_reusable: bool) -> None:
        with self._lock:
            self._busy.pop(connection, None)
            if is_reusable and not self._closed:
                self._idle.append(connection)
                return
        connection.close()


def _chunks(response: HTTPResponse, is_compressed: bool) -> Iterator[bytes]:
    inflater = zlib.decompressobj(_GZIP) if is_compressed else None
    while chunk := response.read1(_CHUNK_BYTES):
        yield inflater.decompress(chunk) if inflater else chunk
    if response.length:
        raise ConnectionError(f"the last {response.length} bytes never came")


def _has_hung_up(idle: socket.socket) -> bool:
    """An idle connection has nothing to read but its end."""
    if not hasattr(select, "poll"):  # Windows, where `select` has no limit on a socket's number.
        return bool(select.select([idle], [], [], 0)[0])
    poll = select.poll()
    poll.register(idle, select.POLLIN)
    return bool(poll.poll(0))
