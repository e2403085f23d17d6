"""MCP over HTTP."""

import uvicorn
from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from heartflow.server.access import MAX_BODY, Listener


def serve(server: MCPServer, listener: Listener) -> None:
    hosts = [f"{name}{port}" for name in listener.names for port in ("", ":*")]
    origins = [f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts]
    app = server.streamable_http_app(
        # These two let a bare POST work, with no handshake and no event stream.
        stateless_http=True,
        json_response=True,
        max_request_body_size=MAX_BODY,
        transport_security=TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=origins),
    )
    config = uvicorn.Config(
        _guarded(app, listener), log_level="warning", ws="none", timeout_graceful_shutdown=5
    )
    uvicorn.Server(config).run([listener.socket])


def _guarded(app: ASGIApp, listener: Listener) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or listener.admits(
            Headers(scope=scope).get("authorization", "")
        ):
            return await app(scope, receive, send)
        challenge = {"WWW-Authenticate": "Bearer"}
        refusal = PlainTextResponse("A bearer token is required.", 401, challenge)
        return await refusal(scope, receive, send)

    return guarded
