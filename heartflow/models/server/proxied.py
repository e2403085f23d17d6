"""Connections through an HTTP, HTTPS or SOCKS proxy, which httpx knows how to make."""

import socket
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import httpx

from heartflow.models.server.address import Address
from heartflow.models.server.exchange import (
    CONNECT_TIMEOUT,
    NoConnection,
    Response,
    interrupt,
    read_body,
    tls_context,
)


class ProxiedConnections:
    """A client for each thread: a shared pool spends more time on its lock than on requests."""

    def __init__(self, address: Address, proxy: str, timeout: float) -> None:
        self._origin = address.origin
        self._proxy = proxy
        self._timeout = timeout
        self._tls = tls_context()
        self._of_thread = threading.local()
        self._lock = threading.Lock()
        self._clients: list[httpx.Client] = []
        self._sockets: WeakSet[socket.socket] = WeakSet()
        try:
            self._client()
        except (ImportError, ValueError, httpx.InvalidURL):
            raise ValueError(
                "the proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY can't be used: it must "
                "look like http://HOST:PORT, and a SOCKS proxy needs the package httpx[socks]"
            ) from None

    def post(self, target: str, headers: Mapping[str, str], body: bytes) -> Response:
        client, started = self._client(), time.perf_counter()
        url, extensions = self._origin + target, {"trace": self._note_socket}
        try:
            with client.stream(
                "POST", url, content=body, headers=headers, extensions=extensions
            ) as response:
                content = read_body(response.iter_bytes(), started + self._timeout)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise NoConnection(str(error)) from None
        except httpx.TimeoutException:
            raise TimeoutError from None
        except httpx.RequestError as error:
            raise ConnectionError(str(error)) from None
        except RuntimeError:
            if not client.is_closed:
                raise
            raise ConnectionAbortedError from None
        seconds = time.perf_counter() - started
        return Response(response.status_code, dict(response.headers), content, seconds)

    def close(self) -> None:
        with self._lock:
            for connection in self._sockets:
                interrupt(connection)
            for client in self._clients:
                client.close()

    def _client(self) -> httpx.Client:
        client: httpx.Client | None = getattr(self._of_thread, "client", None)
        if client is None:
            client = self._of_thread.client = httpx.Client(
                verify=self._tls,
                proxy=self._proxy,
                trust_env=False,
                timeout=httpx.Timeout(self._timeout, connect=min(self._timeout, CONNECT_TIMEOUT)),
            )
            with self._lock:
                self._clients.append(client)
        return client

    def _note_socket(self, event: str, details: Mapping[str, Any]) -> None:
        # httpcore may change its events. Then a request still works, but `close` can't end it.
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            with self._lock, suppress(LookupError, AttributeError, TypeError):
                self._sockets.add(details["return_value"].get_extra_info("socket"))
