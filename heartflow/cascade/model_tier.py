"""A tier that costs money: a model by its name, or the user's own function that calls one."""

import math
import os
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from heartflow.cascade.attempts import Attempt, Call, Prices, call_of
from heartflow.cascade.tier import Choices, OnError, Tier
from heartflow.cascade.verdicts import read_verdict
from heartflow.models import FatalModelError, Message, Model, ModelSettings, Reply, open_model
from heartflow.models.base import check_settings
from heartflow.text import estimate_tokens

if TYPE_CHECKING:
    from heartflow.cascade.prompts import Prompt
    from heartflow.models.reading import Reading

# Called with the messages and the sample's number, from 1. Also says whether it was cached.
Chat = Callable[[Sequence[Message], int], tuple[Reply, bool]]

_MODEL_OPTIONS = frozenset(ModelSettings.__dataclass_fields__) - {"name", "logprobs"}
_PROMPT_OPTIONS = frozenset({"prompt", "system", "template", "schema"})
_MOST_SAMPLES = 100
_OPENING = threading.Lock()


class ModelTier(Tier):
    """`model` is a name, as for `--heartflow-model`, or a function as for a `Tier`.

    A function gets the input untouched and reports its `usage`; an evaluation caches it under its
    `version`. A named model takes the model options (`base_url`, `max_tokens`, `api_key_env`, ...),
    and `system`, `template` and `prompt`. With a `threshold`, its confidence is the probability of
    its answer's tokens or, with `samples`, the share that agree. `read` says how a reply becomes
    the answer, `schema` (a JSON Schema or a pydantic model) asks for JSON of that shape, and
    `prices` are per million tokens, in and out.
    """

    by_model = True

    def __init__(
        self,
        name: str,
        model: str | Callable[..., Any],
        *,
        threshold: float | None = None,
        prices: Prices | None = None,
        read: str = "auto",
        samples: int = 1,
        version: str | int | None = None,
        concurrent: bool = False,
        on_error: OnError = "raise",
        **options: Any,
    ) -> None:
        from heartflow.models.reading import check_read

        self.model = model if isinstance(model, str) else None
        super().__init__(
            name,
            _never_called if isinstance(model, str) else model,
            threshold=threshold,
            deterministic=False,
            concurrent=concurrent or self.model is not None,
            on_error=on_error,
        )
        self.read, self.samples, self.version = read, samples, version
        self._opened: list[Model] = []
        try:
            check_read(read)
            self.prices = _checked_prices(prices)
            self._check(options)
            self.options = {key: options[key] for key in options.keys() & _MODEL_OPTIONS}
            self.prompt = _prompt(options)
            if schema := self.prompt.schema:
                shape = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
                own = self.options.get("extra_body") or {}
                self.options["extra_body"] = {"response_format": shape, **own}
                self.read = "json" if read == "auto" else read
            if self.model is not None:
                check_settings(self.settings())
        except (ValueError, OSError) as error:
            raise ValueError(f"tier {name!r}: {error}") from None

    def settings(self, **defaults: Any) -> ModelSettings:
        """A named model's settings. `defaults` fill what the tier leaves open."""
        unset: dict[str, Any] = {"base_url": os.environ.get("HEARTFLOW_BASE_URL") or None}
        if self.samples > 1:
            unset["temperature"] = 1.0  # At the usual 0 they would all agree.
        given = {key: value for key, value in self.options.items() if value is not None}
        logprobs = self.threshold is not None and self.samples == 1
        return ModelSettings(self.model or "", logprobs=logprobs, **unset | defaults | given)

    def with_threshold(self, threshold: float | None) -> "ModelTier":
        changed = super().with_threshold(threshold)
        changed._opened = []  # It may now have to ask for log-probabilities.
        return changed

    def ask(self, chat: Chat, input: Any, choices: Choices) -> Attempt:
        """A named model's attempt. An evaluation passes a `chat` that goes through its cache."""
        from heartflow.cascade.confidence import answer_probability, majority
        from heartflow.models.reading import read_reply

        def read(reply: Reply) -> "Reading":
            return read_reply(
                reply, choices, self.read, question=input if type(input) is str else ""
            )

        messages = self.prompt.for_input(input, choices)
        replies = [chat(messages, number) for number in range(1, self.samples + 1)]
        calls = tuple(call_of(reply.usage, self.prices, cached=cached) for reply, cached in replies)
        readings = [read(reply) for reply, _ in replies]
        chosen, confidence = majority(readings) if self.samples > 1 else (0, None)
        reply, reading = replies[chosen][0], readings[chosen]
        if self.samples == 1 and self.threshold is not None and reading.answer is not None:
            if not reply.logprobs:
                raise FatalModelError(
                    f"the server of {self.model!r} gives no log-probabilities, which the threshold "
                    f"of tier {self.name!r} needs. Use samples=5, or drop the threshold"
                )
            confidence = answer_probability(reply.logprobs, reading, lambda text: read(Reply(text)))
        seconds = math.fsum(call.seconds for call in calls)
        attempt = Attempt(self.name, confidence=confidence, calls=calls, seconds=seconds)
        return _with_reading(attempt, reply, reading)

    def attempt(
        self,
        input: Any,
        choices: Choices,
        keywords: Mapping[str, Any],
        wait: Callable[[Any], Any] | None = None,
    ) -> Attempt:
        if self.model is None:
            return super().attempt(input, choices, keywords, wait)
        with _OPENING:
            if not self._opened:
                self._opened.append(open_model(self.settings()))
            model = self._opened[0]
        return self.ask(lambda messages, _: (model.chat(messages), False), input, choices)

    async def attempt_async(
        self, input: Any, choices: Choices, keywords: Mapping[str, Any]
    ) -> Attempt:
        from heartflow.cascade.waiting import in_thread

        if self.model is None:
            return await super().attempt_async(input, choices, keywords)
        return await in_thread(self.attempt, input, choices, keywords)

    def close(self) -> None:
        with _OPENING:
            while self._opened:
                self._opened.pop().close()

    def _read(self, returned: Any, input: Any, choices: Choices, seconds: float) -> Attempt:
        """A function's text is its answer, unless it has to be read to name one."""
        reply = returned if isinstance(returned, Reply) else None
        if reply:
            used = reply.usage if reply.usage.prompt_tokens else None
            returned = {"answer": reply.text, "usage": used}
        attempt = read_verdict(self.name, returned, choices, seconds, self.prices)
        text = attempt.answer if isinstance(attempt.answer, str) else None
        if not attempt.calls:
            # Its prompt is unknown, so these tokens are a floor and no ground for a cost.
            tokens = estimate_tokens(str(input)), estimate_tokens(text or "")
            attempt = replace(attempt, calls=(Call(*tokens, True, seconds),))
        if text is None or attempt.choice is not None:
            return attempt
        if not reply and self.read == "auto" and (text in choices if choices else text.strip()):
            return replace(attempt, reply=text)
        from heartflow.models.reading import read_reply

        reply = reply or Reply(text)
        return _with_reading(attempt, reply, read_reply(reply, choices, self.read))

    def _check(self, options: Mapping[str, Any]) -> None:
        if unknown := options.keys() - _MODEL_OPTIONS - _PROMPT_OPTIONS:
            known = ", ".join(sorted(_MODEL_OPTIONS | _PROMPT_OPTIONS))
            raise ValueError(f"unknown option {min(unknown)!r}; a named model takes {known}")
        if not isinstance(self.samples, int) or not 1 <= self.samples <= _MOST_SAMPLES:
            raise ValueError(f"samples is a whole number from 1 to {_MOST_SAMPLES}")
        if self.model is None and (options or self.samples > 1):
            option = min(options, default="samples")
            raise ValueError(f"{option} is for a named model; a function makes its own request")
        if self.samples > 1 and options.get("temperature") == 0:
            raise ValueError("samples at temperature 0 would all agree; raise the temperature")


def _never_called(input: Any) -> None:
    raise AssertionError("a named model has no function")


def _with_reading(attempt: Attempt, reply: Reply, reading: "Reading") -> Attempt:
    is_structured = reading.choice is None and isinstance(reading.value, dict | list)
    return replace(
        attempt,
        answer=reading.value if is_structured else reading.answer,
        choice=reading.choice,
        reason=reading.reason,
        reply=reply.text,
        finish_reason=reply.finish_reason,
    )


def _prompt(options: Mapping[str, Any]) -> "Prompt":
    from heartflow.cascade.prompts import Prompt

    template = options.get("template")
    is_file = isinstance(template, os.PathLike) or (
        template and "{" not in template and Path(template).is_file()
    )
    if template and is_file:
        template = Path(template).read_text("utf-8-sig")
    schema = options.get("schema")
    if to_schema := getattr(schema, "model_json_schema", None):
        schema = to_schema()
    if not isinstance(schema, dict | None):
        raise ValueError("its schema is a JSON Schema as a mapping, or a pydantic model")
    return Prompt(options.get("prompt", "direct"), template, options.get("system"), schema)


def _checked_prices(prices: Any) -> Prices | None:
    match prices:
        case None:
            return None
        case [Real() | Decimal() as sent, Real() | Decimal() as received] if all(
            0 <= float(price) < math.inf for price in prices
        ):
            return float(sent), float(received)
    raise ValueError("prices are (IN, OUT) per million tokens, such as (0.15, 0.60)")
