"""Chat and likelihood requests, from the settings to the reply."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from heartflow.models.base import (
    FatalModelError,
    Likelihoods,
    Message,
    ModelError,
    ModelSettings,
    Reply,
    Usage,
)
from heartflow.models.server import echo
from heartflow.models.server.chat import ErrorBody, Tokens, load_payload, read_completion
from heartflow.models.server.dialect import Dialect, with_extras
from heartflow.models.server.direct import DirectConnections
from heartflow.models.server.endpoint import Endpoint
from heartflow.models.server.exchange import Connections, NoConnection, Response
from heartflow.models.server.faults import Rejected, Transient, Unreachable, refusal
from heartflow.models.server.retries import Retrier
from heartflow.text import estimate_tokens

if TYPE_CHECKING:
    from heartflow.models.server.live import LiveChat

T = TypeVar("T")

_OUR_FIELDS = ("model", "messages", "prompt")


class ServerModel:
    def __init__(self, settings: ModelSettings) -> None:
        _check_extras(settings.extra_body)
        self._settings = settings
        self._endpoint = Endpoint(settings)
        self._dialect = Dialect(settings)
        self._connections = _connections(self._endpoint, settings.timeout)
        self._retrier = Retrier(self._endpoint.public_url, settings.retries)

    @property
    def identity(self) -> Mapping[str, Any]:
        return {
            "base_url": self._endpoint.public_url,
            "model": self._settings.name,
            "max_tokens": self._settings.max_tokens,
            "temperature": self._settings.temperature,
            "extra_body": dict(self._settings.extra_body),
            **({"logprobs": True} if self._settings.logprobs else {}),
        }

    @cached_property
    def live(self) -> "LiveChat":
        from heartflow.models.server.live import LiveChat  # A test run does without httpx.

        return LiveChat(self._settings)

    def chat(self, messages: Sequence[Message]) -> Reply:
        # A message may hold parts or tool calls in place of text.
        sent = [str(message.get("content") or "") for message in messages]
        prompt = "\n".join(sent)

        def read(response: Response) -> Reply:
            completion = read_completion(response)
            received = completion.reasoning + completion.text
            return Reply(
                self._clean(completion.text),
                self._clean(completion.finish_reason),
                self._clean(completion.reasoning),
                _usage(completion.usage, sent, received, response.seconds),
                self._unless_secret(completion.logprobs),
            )

        def attempt() -> Reply:
            while True:
                fields = self._dialect.fields()
                request = {**fields, "messages": list(messages)}
                try:
                    return self._post("chat/completions", request, prompt, read)
                except Rejected as error:
                    if error.status in (400, 406, 422):
                        self._dialect.learn(error.own_words)
                    if self._dialect.fields() == fields:
                        raise self._final(error) from None

        return self._retrier.call(attempt, prompt)

    def likelihoods(self, context: str, continuations: Sequence[str]) -> Likelihoods:
        prompts = echo.prompts_for(context, continuations)
        ours = {"model": self._settings.name, "prompt": prompts, **echo.FIELDS}
        fields = with_extras(self._settings.extra_body, ours)

        def read(response: Response) -> Likelihoods:
            payload = load_payload(response.body)
            values = echo.sum_continuations(payload, prompts)
            return Likelihoods(values, _usage(payload.get("usage"), prompts, "", response.seconds))

        def attempt() -> Likelihoods:
            try:
                return self._post("completions", fields, context, read)
            except echo.NoEcho:
                raise self._no_echo() from None
            except ModelError as error:
                if not self._retrier.has_worked and echo.is_refusal(str(error)):
                    raise self._no_echo() from None
                if isinstance(error, Rejected):
                    raise self._final(error) from None
                raise

        return self._retrier.call(attempt, context)

    def close(self) -> None:
        self._retrier.stop("the model was closed")
        self._connections.close()

    def _exchange(self, route: str, fields: Mapping[str, Any]) -> Response:
        endpoint = self._endpoint
        target, body = endpoint.address.target(route), json.dumps(fields).encode()
        try:
            return self._connections.post(target, endpoint.headers(), body)
        except NoConnection as error:
            raise Unreachable(endpoint.quote(str(error)) or "timed out") from None
        except TimeoutError:
            raise Transient(f"no complete reply within {self._settings.timeout:g} s") from None
        except OSError as error:
            raise Transient(f"the connection broke: {endpoint.quote(str(error))}") from None

    def _post(
        self, route: str, fields: Mapping[str, Any], prompt: str, read: Callable[[Response], T]
    ) -> T:
        response = self._exchange(route, fields)
        endpoint, has_worked = self._endpoint, self._retrier.has_worked
        if response.status >= 300:
            raise refusal(response, prompt, endpoint, has_worked)
        try:
            return read(response)
        except ErrorBody as error:
            if error.status:
                meant = replace(
                    response, status=error.status, body=json.dumps(error.error).encode()
                )
                raise refusal(meant, prompt, endpoint, has_worked) from None
            raise Transient(f"HTTP 200 with an error: {endpoint.quote(str(error))}") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            body = endpoint.quote(response.body.decode(errors="replace"))
            raise Transient(f"the reply is not a completion: {body or 'it is empty'}") from None

    def _clean(self, text: str) -> str:
        # JSON can carry half of a surrogate pair, which no file can, and a stream can split a pair.
        whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return self._endpoint.scrub(whole)

    def _unless_secret(self, logprobs: Tokens) -> Tokens | None:
        spelt = "".join(token for token, _ in logprobs)
        return logprobs if logprobs and self._clean(spelt) == spelt else None

    def _final(self, error: Rejected) -> ModelError:
        if self._retrier.has_worked or not error.blames_a_field:
            return error
        return FatalModelError(
            f"{self._endpoint.public_url} doesn't take a field of the request ({error}). "
            "Check the temperature, the token limit and the extra fields"
        )

    def _no_echo(self) -> FatalModelError:
        return FatalModelError(
            f"{self._endpoint.public_url} doesn't return the log-probabilities of the prompt, "
            "which likelihood scoring needs. Use a server that supports `echo` with `logprobs`, "
            "such as vLLM, or a model in this process (hf:NAME)"
        )


def _connections(endpoint: Endpoint, timeout: float) -> Connections:
    if proxy := endpoint.address.proxy:
        from heartflow.models.server.proxied import ProxiedConnections

        return ProxiedConnections(endpoint.address, proxy, timeout)
    return DirectConnections(endpoint.address, timeout)


def _check_extras(extras: Mapping[str, Any]) -> None:
    for name in _OUR_FIELDS:
        if name in extras:
            raise ValueError(f"`{name}` can't be set as an extra request field")
    try:
        json.dumps(dict(extras), allow_nan=False)
    except (TypeError, ValueError) as error:
        raise ValueError(f"the extra request fields must be JSON values: {error}") from None


def _usage(reported: Any, sent: Sequence[str], received: str, seconds: float) -> Usage:
    match reported:
        case {"prompt_tokens": int(prompt)} if prompt > 0:
            completion, total = reported.get("completion_tokens"), reported.get("total_tokens")
            counts = [completion] if isinstance(completion, int) else []
            if isinstance(
                total, int
            ):  # Gemini and xAI charge for thinking, but count it only here.
                counts.append(total - prompt)
            if counts:
                return Usage(prompt, max(0, *counts), False, seconds)
    return Usage(sum(map(estimate_tokens, sent)), estimate_tokens(received), True, seconds)
