"""Admit a request, answer it or pass it on, and relay what comes back."""

from dataclasses import dataclass

import aiohttp
from aiohttp import web

from heartflow.proxy.chats import Chat, work
from heartflow.proxy.completions import (
    CorrectedStream,
    corrected_completion,
    own_completion,
    own_stream,
)
from heartflow.proxy.upstream import Upstream, forwarded
from heartflow.server.access import BACKLOG, Listener

ANSWERED_BY = "X-HeartFlow-Answered-By"

_EVENT_STREAM = "text/event-stream"
_SHUTDOWN_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Proxy:
    listener: Listener
    upstream: Upstream
    max_body: int
    proves: bool
    corrects: bool

    def serve(self) -> None:
        app = web.Application(client_max_size=self.max_body)
        app.cleanup_ctx.append(self.upstream.connections)
        app.router.add_route("*", "/{path:.*}", self._handle)
        web.run_app(
            app,
            sock=self.listener.socket,
            print=None,
            access_log=None,
            backlog=BACKLOG,
            shutdown_timeout=_SHUTDOWN_SECONDS,
            handler_cancellation=True,  # A client that leaves stops the model too.
        )

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        if (refusal := self._refusal(request)) is not None:
            return refusal
        try:
            body = await request.read()
        except web.HTTPRequestEntityTooLarge:
            limit = f"{self.max_body // 2**20} MiB"
            return _error(413, f"The request is larger than {limit}. See the proxy's --max-body.")
        is_chat = request.method == "POST" and request.path.rstrip("/") == "/v1/chat/completions"
        chat = Chat.read(body) if is_chat else None
        if chat and self.proves and (proof := await work(len(body), chat.proof)):
            return _proved(request, chat, proof)
        endpoint = self.upstream.endpoint
        try:
            sending = self.upstream.send(request, body, keeps_key=not self.listener.has_token)
            async with sending as reply:
                checked = chat if self.corrects and reply.status == 200 else None
                return await _relay(request, reply, checked)
        except TimeoutError:
            return _error(504, f"{endpoint.public_url} didn't answer in time.")
        except aiohttp.ClientError as error:
            why = endpoint.quote(str(error))
            return _error(502, f"There is no complete reply from {endpoint.public_url} ({why}).")

    def _refusal(self, request: web.Request) -> web.Response | None:
        listener, headers = self.listener, request.headers
        if not listener.admits(headers.get("Authorization", "")):
            refusal = _error(401, "Give the proxy's token as the API key.")
            refusal.headers["WWW-Authenticate"] = "Bearer"
            return refusal
        if not listener.goes_by(headers.get("Host", "")):
            return _error(421, "The proxy doesn't go by this name. See its --allow-host.")
        if "Origin" in headers and not listener.goes_by(headers["Origin"].partition("://")[2]):
            return _error(403, "This origin is not allowed. See the proxy's --allow-host.")
        if not request.path.startswith("/v1/") or ".." in request.path.replace("\\", "/").split(
            "/"
        ):
            return _error(404, "The proxy serves only /v1/. End the client's base URL with /v1.")
        return None


def _proved(request: web.Request, chat: Chat, proof: str) -> web.Response:
    headers = {ANSWERED_BY: "rules"}
    if origin := request.headers.get("Origin"):
        headers["Access-Control-Allow-Origin"] = origin
    if chat.fields.get("stream"):
        body, kind = own_stream(chat, proof), _EVENT_STREAM
    else:
        body, kind = own_completion(chat, proof), "application/json"
    return web.Response(body=body, content_type=kind, headers=headers)


async def _relay(
    request: web.Request, reply: aiohttp.ClientResponse, chat: Chat | None
) -> web.StreamResponse:
    headers = [*forwarded(reply.headers), (ANSWERED_BY, "upstream")]
    if chat and reply.content_type != _EVENT_STREAM and not chat.fields.get("stream"):
        body = await reply.read()
        body = await work(len(body) + len(chat.message), corrected_completion, chat, body)
        return web.Response(body=body, status=reply.status, headers=headers)
    response = web.StreamResponse(status=reply.status, headers=headers)
    stream = CorrectedStream(chat) if chat else None
    try:
        await response.prepare(request)
        async for data in reply.content.iter_any():
            await response.write(await stream.feed(data) if stream else data)
        await response.write_eof(await stream.end() if stream else b"")
    except (aiohttp.ClientError, ConnectionError, TimeoutError):
        # The status has gone out. Ending the body cleanly would pass half a reply off as whole.
        if request.transport:
            request.transport.close()
    return response


def _error(status: int, message: str) -> web.Response:
    """In OpenAI's shape, so that a client shows the message."""
    error = {"message": message, "type": "heartflow_proxy_error", "param": None, "code": None}
    return web.json_response({"error": error}, status=status)
