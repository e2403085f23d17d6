"""The server that requests are passed on to."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager

import aiohttp
from aiohttp import web
from yarl import URL

from heartflow.models import ModelSettings
from heartflow.models.base import check_settings
from heartflow.models.server.endpoint import Endpoint
from heartflow.models.server.exchange import CONNECT_TIMEOUT, tls_context

# They describe one connection, or a body's encoding on it, and the proxy has two connections.
_NOT_FORWARDED = frozenset(
    {"connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade", "expect", "host"}
    | {"proxy-authorization", "proxy-authenticate", "proxy-connection"}
    | {"content-length", "content-encoding", "accept-encoding"}
)
# Seconds. llama.cpp and vLLM close an idle connection after 5, and a request sent then is lost.
_KEEP_ALIVE = 4


def forwarded(headers: Mapping[str, str], *also_dropped: str) -> list[tuple[str, str]]:
    dropped = _NOT_FORWARDED.union(also_dropped)
    return [(name, value) for name, value in headers.items() if name.lower() not in dropped]


class Upstream:
    def __init__(self, base_url: str, timeout: float) -> None:
        settings = ModelSettings("upstream", base_url, timeout=timeout)
        check_settings(settings)
        self.endpoint = Endpoint(settings)
        self._timeout = aiohttp.ClientTimeout(sock_connect=CONNECT_TIMEOUT, sock_read=timeout)
        self._tls = tls_context() if self.endpoint.address.scheme == "https" else None
        self._proxy = self.endpoint.address.proxy

    async def connections(self, _: web.Application) -> AsyncIterator[None]:
        """They are open while the app runs. No cookie of one client may reach another."""
        pool = aiohttp.TCPConnector(limit=0, keepalive_timeout=_KEEP_ALIVE, ssl=self._tls or True)
        async with aiohttp.ClientSession(
            connector=pool,
            timeout=self._timeout,
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=("User-Agent", "Content-Type"),
        ) as self._session:
            yield

    def send(
        self, request: web.Request, body: bytes, *, keeps_key: bool
    ) -> AbstractAsyncContextManager[aiohttp.ClientResponse]:
        """The proxy's own key, if it has one, replaces the client's."""
        ours = self.endpoint.credentials()
        dropped = ours if keeps_key else [*ours, "authorization"]
        address = self.endpoint.address
        query = "&".join(filter(None, [address.query, request.rel_url.raw_query_string]))
        path = "/".join(request.rel_url.raw_parts[2:])
        return self._session.request(
            request.method,
            URL(f"{address.origin}{address.path}/{path}?{query}", encoded=True),
            headers=[*forwarded(request.headers, *dropped), *ours.items()],
            data=body or None,
            proxy=self._proxy,
            allow_redirects=False,
        )
