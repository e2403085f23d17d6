"""MCP over HTTP, and who may reach it."""

import hmac
import socket
from collections.abc import Sequence
from ipaddress import ip_address

import uvicorn
from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

MAX_BODY = 4 * 2**20  # Bytes: room for the longest message and draft, even as \u escapes.
_LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Listener:
    """Binds at once, so that a port in use is reported before anything slow is loaded."""

    def __init__(self, host: str, port: int, token: str, other_names: Sequence[str] = ()) -> None:
        if not token and not _is_loopback(host):
            raise ValueError(
                f"Other machines can reach {host!r}. Set a bearer token in HEARTFLOW_MCP_TOKEN."
            )
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._socket = socket.create_server((host, port), family=family)
        except OSError as error:
            raise ValueError(f"Can't listen on {host}:{port}: {error.strerror}") from error
        self._token = token
        self._names = [_in_url(name) for name in (*_LOOPBACK, host, *other_names)]
        self.url = f"http://{_in_url(host)}:{self._socket.getsockname()[1]}/mcp"

    def serve(self, server: MCPServer) -> None:
        hosts = [f"{name}{port}" for name in self._names for port in ("", ":*")]
        origins = [f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts]
        app: ASGIApp = server.streamable_http_app(
            # These two let a bare POST work, with no handshake and no event stream.
            stateless_http=True,
            json_response=True,
            max_request_body_size=MAX_BODY,
            transport_security=TransportSecuritySettings(
                allowed_hosts=hosts, allowed_origins=origins
            ),
        )
        if self._token:
            app = _requiring(self._token, app)
        config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=5)
        uvicorn.Server(config).run([self._socket])


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _in_url(name: str) -> str:
    return f"[{name}]" if name.count(":") > 1 else name


def _requiring(token: str, app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            matches = hmac.compare_digest(given.strip().encode("latin-1"), token.encode())
            if scheme.lower() != "bearer" or not matches:
                challenge = {"WWW-Authenticate": "Bearer"}
                refusal = PlainTextResponse("A bearer token is required.", 401, challenge)
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guarded
