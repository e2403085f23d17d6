"""One HTTP exchange, bounded in time and size."""

import json
import socket
import ssl
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakSet

import httpx

from heartflow.models.base import FatalModelError, ModelError
from heartflow.models.server.endpoint import Endpoint
from heartflow.models.server.faults import Transient, Unreachable

MAX_REPLY_BYTES = 64 * 2**20
CONNECT_TIMEOUT = 5.0


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]
    body: bytes
    seconds: float


class Connections:
    """A client for each thread: a shared pool spends more time on its lock than on requests."""

    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self._endpoint = endpoint
        self._timeout = timeout
        self._of_thread = threading.local()
        self._lock = threading.Lock()
        self._clients: list[httpx.Client] = []
        self._sockets: WeakSet[socket.socket] = WeakSet()
        try:
            # Loading the trusted certificates is slow, so it is done once, and only if needed.
            self._tls = (
                httpx.create_ssl_context()
                if endpoint.uses_tls
                else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            )
        except OSError as error:
            raise ValueError(f"SSL_CERT_FILE or SSL_CERT_DIR can't be used: {error}") from None
        if endpoint.proxy:
            try:
                self._client()
            except (ImportError, ValueError, httpx.InvalidURL):
                raise ValueError(
                    "the proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY can't be used: it must "
                    "look like http://HOST:PORT, and a SOCKS proxy needs the package httpx[socks]"
                ) from None

    def post(self, url: httpx.URL, fields: Mapping[str, Any]) -> Response:
        client = self._client()
        started = time.perf_counter()
        try:
            with client.stream(
                "POST",
                url,
                content=json.dumps(fields).encode(),
                headers=self._endpoint.headers(),
                extensions={"trace": self._note_socket},
            ) as response:
                body = self._read(response, started + self._timeout)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise Unreachable(self._endpoint.quote(str(error)) or "timed out") from None
        except httpx.TimeoutException:
            raise Transient(f"no complete reply within {self._timeout:g} s") from None
        except httpx.RequestError as error:
            raise Transient(f"the connection broke: {self._endpoint.quote(str(error))}") from None
        except RuntimeError:
            if not client.is_closed:
                raise
            raise FatalModelError("the model was closed") from None
        return Response(response.status_code, response.headers, body, time.perf_counter() - started)

    def close(self) -> None:
        with self._lock:
            # Closing a socket doesn't wake the thread that is reading it. Shutting it down does.
            for connection in self._sockets:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
            for client in self._clients:
                client.close()

    def _client(self) -> httpx.Client:
        client: httpx.Client | None = getattr(self._of_thread, "client", None)
        if client is None:
            client = self._of_thread.client = httpx.Client(
                headers={"Content-Type": "application/json"},
                verify=self._tls,
                proxy=self._endpoint.proxy,
                trust_env=False,
                timeout=httpx.Timeout(self._timeout, connect=min(self._timeout, CONNECT_TIMEOUT)),
            )
            with self._lock:
                self._clients.append(client)
        return client

    def _note_socket(self, event: str, details: Mapping[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            with self._lock:
                self._sockets.add(details["return_value"].get_extra_info("socket"))

    @staticmethod
    def _read(response: httpx.Response, deadline: float) -> bytes:
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MAX_REPLY_BYTES:
                raise ModelError(f"the reply is larger than {MAX_REPLY_BYTES // 2**20} MiB")
            # httpx times each read, which never ends a reply that trickles.
            if time.perf_counter() > deadline:
                raise httpx.ReadTimeout("the reply took too long")
        return bytes(body)
