"""What direct and proxied connections share: an exchange is bounded in time and size."""

import os
import socket
import ssl
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from heartflow.models.base import ModelError

MAX_REPLY_BYTES = 64 * 2**20
CONNECT_TIMEOUT = 5.0


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]  # Names in lower case.
    body: bytes
    seconds: float


class NoConnection(Exception):
    """Nothing was sent."""


class Connections(Protocol):
    def post(self, target: str, headers: Mapping[str, str], body: bytes) -> Response:
        """Raises NoConnection, TimeoutError, or another OSError if the connection breaks."""

    def close(self) -> None:
        """Also end the exchanges that are under way."""


def read_body(chunks: Iterable[bytes], deadline: float) -> bytes:
    body = bytearray()
    for chunk in chunks:
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise ModelError(f"the reply is larger than {MAX_REPLY_BYTES // 2**20} MiB")
        # A socket times each read, which never ends a reply that trickles.
        if time.perf_counter() > deadline:
            raise TimeoutError
    return bytes(body)


def interrupt(connection: socket.socket) -> None:
    """Closing a socket doesn't wake the thread that is reading it. Shutting it down does."""
    with suppress(OSError):
        # Not a TLS socket's own method, which takes its state from under that thread.
        socket.socket.shutdown(connection, socket.SHUT_RDWR)


def tls_context() -> ssl.SSLContext:
    """Slow, as it loads the trusted certificates."""
    import certifi

    file, folder = os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR")
    try:
        if folder and not file:
            return ssl.create_default_context(capath=folder)
        return ssl.create_default_context(cafile=file or certifi.where())
    except OSError as error:
        raise ValueError(f"SSL_CERT_FILE or SSL_CERT_DIR can't be used: {error}") from None
