"""A scriptable OpenAI-compatible server on loopback, which records its requests.

    with FakeServer("So the answer is B.") as server:           # always this reply
    with FakeServer(error(503), hang_up(), "B") as server:      # in turn; the last one repeats
    with FakeServer(lambda request: request.prompt) as server:  # computed from the request

A step is a reply's text, a `Response`, or a function from a `Request` to either.
Use `server.url` as the base URL, and read `server.requests` and `server.peak` afterwards.
"""

import json
import re
import ssl
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 11, "completion_tokens": 3}
EVENT_STREAM = {"Content-Type": "text/event-stream"}


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict  # Names in lower case.
    body: dict

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.body["messages"])


@dataclass(frozen=True)
class Response:
    body: bytes | Iterable[bytes] = b""  # Anything but bytes is sent in chunks.
    status: int | None = 200  # None: hang up without a word.
    headers: dict = field(default_factory=lambda: {"Content-Type": "application/json"})
    delay: float = 0
    broken: bool = False  # Hang up before the end of the body.


def json_response(payload, status=200, headers=None, **options):
    headers = {"Content-Type": "application/json", **(headers or {})}
    return Response(json.dumps(payload).encode(), status, headers, **options)


def completion(text, finish_reason="stop", usage=USAGE, delay=0, **message):
    message = {"role": "assistant", "content": text, **message}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    return json_response({"choices": [choice], "usage": usage}, delay=delay)


def events(*payloads, **options):
    texts = [item if isinstance(item, str) else json.dumps(item) for item in payloads]
    chunks = [f"data: {text}\n\n".encode() for text in texts]
    return Response(chunks, headers=EVENT_STREAM, **options)


def delta(finish_reason=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish_reason}]}


def stream(text, finish_reason="stop", **options):
    pieces = [delta(content=text[at : at + 4]) for at in range(0, len(text), 4)]
    usage = {"choices": [], "usage": USAGE}
    return events(*pieces, delta(finish_reason), usage, "[DONE]", **options)


def error(status, message="something went wrong", code=None, headers=None):
    return json_response({"error": {"message": message, "code": code}}, status, headers)


def hang_up():
    return Response(status=None)


def echoed(request, log_probability=lambda token: -1.0):
    """Answer a likelihood request as vLLM does, with one token for each word."""
    choices = []
    for index, prompt in enumerate(request.body["prompt"]):
        tokens = ["<s>", *re.findall(r"\s*\S+", prompt), " more"]
        logprobs = {"tokens": tokens, "token_logprobs": [None, *map(log_probability, tokens[1:])]}
        choices.append({"index": index, "text": prompt + " more", "logprobs": logprobs})
    return json_response({"choices": choices, "usage": USAGE})


class FakeServer(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, *steps, latency=0, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/v1"
        self.steps = list(steps)
        self.latency = latency
        self.requests = []
        self.connections = []  # Every socket that was accepted.
        self.peak = 0  # The most requests that were in flight at once.
        self.stopped = threading.Event()
        self._in_flight = 0
        self._changed = threading.Condition()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopped.set()
        self.shutdown()
        self.server_close()

    def wait_for_requests(self, count, timeout=60):
        with self._changed:
            arrived = self._changed.wait_for(lambda: len(self.requests) >= count, timeout)
        assert arrived, f"only {len(self.requests)} of {count} requests arrived"

    def respond(self, request):
        with self._changed:
            self.requests.append(request)
            step = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
            self._in_flight += 1
            self.peak = max(self.peak, self._in_flight)
            self._changed.notify_all()
        try:
            response = step(request) if callable(step) else step
            if isinstance(response, str):
                response = (stream if request.body.get("stream") else completion)(response)
            self.stopped.wait(self.latency + response.delay)
            return hang_up() if self.stopped.is_set() else response
        finally:
            with self._changed:
                self._in_flight -= 1


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.connections.append(self.connection)
        with suppress(ConnectionError, ssl.SSLError):  # Clients time out and get killed on purpose.
            super().handle()

    def do_POST(self):
        body = self.rfile.read(length := int(self.headers["Content-Length"]))
        if len(body) < length:
            raise ConnectionAbortedError
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.respond(Request(self.path, headers, json.loads(body)))
        self.close_connection = response.broken or response.status is None
        if response.status is not None:
            self._send(response)

    def _send(self, response):
        self.send_response(response.status)
        for name, value in response.headers.items():
            self.send_header(name, value)
        if isinstance(response.body, bytes):
            self.send_header("Content-Length", str(len(response.body)))
            self.end_headers()
            self.wfile.write(response.body[:-5] if response.broken else response.body)
            return
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for chunk in response.body:
            self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
        if not response.broken:
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass
