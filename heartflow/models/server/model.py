"""Chat and likelihood requests, from the settings to the reply."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import httpx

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
from heartflow.models.server.connections import Connections, Response
from heartflow.models.server.dialect import Dialect, with_extras
from heartflow.models.server.endpoint import Endpoint
from heartflow.models.server.faults import Rejected, Transient, blames_a_field, refusal
from heartflow.models.server.retries import Retrier
from heartflow.text import estimate_tokens

T = TypeVar("T")

_OUR_FIELDS = ("model", "messages", "prompt")


class ServerModel:
    def __init__(self, settings: ModelSettings) -> None:
        _check_extras(settings.extra_body)
        self._settings = settings
        self._endpoint = Endpoint(settings)
        self._chat_url = self._endpoint.url("chat/completions")
        self._completions_url = self._endpoint.url("completions")
        self._dialect = Dialect(settings)
        self._connections = Connections(self._endpoint, settings.timeout)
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

    def chat(self, messages: Sequence[Message]) -> Reply:
        def read(response: Response) -> Reply:
            completion = read_completion(response)
            sent = [message["content"] for message in messages]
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
                try:
                    return self._post(self._chat_url, {**fields, "messages": list(messages)}, read)
                except Rejected as error:
                    self._dialect.learn(str(error))
                    if self._dialect.fields() == fields:
                        raise self._final(error) from None

        return self._retrier.call(attempt)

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
                return self._post(self._completions_url, fields, read)
            except echo.NoEcho:
                raise self._no_echo() from None
            except ModelError as error:
                if not self._retrier.has_worked and echo.is_refusal(str(error)):
                    raise self._no_echo() from None
                if isinstance(error, Rejected):
                    raise self._final(error) from None
                raise

        return self._retrier.call(attempt)

    def close(self) -> None:
        self._retrier.stop("the model was closed")
        self._connections.close()

    def _post(self, url: httpx.URL, fields: Mapping[str, Any], read: Callable[[Response], T]) -> T:
        response = self._connections.post(url, fields)
        endpoint, has_worked = self._endpoint, self._retrier.has_worked
        if response.status >= 300:
            raise refusal(response.status, response.headers, response.body, endpoint, has_worked)
        try:
            return read(response)
        except ErrorBody as error:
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
        if self._retrier.has_worked or not blames_a_field(error):
            return ModelError(str(error))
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
        case {"prompt_tokens": int(prompt), "completion_tokens": int(completion)} if prompt > 0:
            return Usage(prompt, completion, False, seconds)
    return Usage(sum(map(estimate_tokens, sent)), estimate_tokens(received), True, seconds)
