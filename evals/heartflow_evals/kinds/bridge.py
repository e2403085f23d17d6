"""Runs a message through the bridge with a scripted model, and checks what each side is given."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from heartflow.bridge import BridgeResult
from heartflow.cascade import Attempt, Tier
from heartflow.engine import HeartFlow
from heartflow.models import Likelihoods, Message, ModelError, Reply
from heartflow.session import Memory, Session
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.extensions import Extensions
from heartflow_evals.kinds.base import Kind
from heartflow_evals.kinds.expectations import Expectation, grade_of
from heartflow_evals.results import Grade, Mode
from heartflow_evals.settings import Settings
from heartflow_evals.sources.kinds.bridge import SCRIPT, Exchange
from heartflow_evals.systems.lineup import RULES, behind_engine
from heartflow_evals.systems.system import OwnTier


class ScriptedModel:
    """Gives its replies in turn, and the last one from then on."""

    def __init__(self, replies: Sequence[Reply]) -> None:
        self.identity: Mapping[str, Any] = {"model": "scripted"}
        self.requests: list[str] = []
        self._replies = replies

    def chat(self, messages: Sequence[Message]) -> Reply:
        self.requests.append("\n".join(message["content"] for message in messages))
        return self._replies[min(len(self.requests), len(self._replies)) - 1]

    def likelihoods(self, context: str, continuations: Sequence[str]) -> Likelihoods:
        raise ModelError("A scripted model has no likelihoods.")

    def close(self) -> None:
        """It holds nothing."""


@dataclass(frozen=True, slots=True)
class Played:
    result: BridgeResult
    requests: list[str]


class Exchanges(Kind):
    scores = ("judgment", "to_model", "to_user")

    def __init__(self) -> None:
        self.systems = behind_engine(OwnTier(RULES, _run), ())

    def input(self, case: Case) -> Exchange:
        whole = Exchange.model_validate(case.details)
        return Exchange.model_construct(**{name: getattr(whole, name) for name in SCRIPT})

    def grade(self, case: Case, attempt: Attempt, tier: Tier | None, mode: Mode) -> Grade:
        exchange, played = Exchange.model_validate(case.details), attempt.answer
        result = played.result
        found = [*_check_result(exchange, result), *_check_texts(exchange, result, played.requests)]
        return grade_of(found, proof=result.final_response)


def make_kind(dataset: Dataset, settings: Settings, extensions: Extensions) -> Kind:
    return Exchanges()


def _run(exchange: Exchange) -> Played:
    ending = "length" if exchange.cut_off else "stop"
    model = ScriptedModel([Reply(text, ending) for text in exchange.reply])
    if exchange.remembered:
        with TemporaryDirectory() as folder, closing(Memory(Path(folder, "memory"))) as memory:
            result = _play(exchange, model, memory)
    else:
        result = _play(exchange, model, None)
    if result.errors:
        raise RuntimeError("; ".join(f"{each.step}: {each.message}" for each in result.errors))
    return Played(result, model.requests)


def _play(exchange: Exchange, model: ScriptedModel, memory: Memory | None) -> BridgeResult:
    for text in exchange.remembered:
        Session(memory=memory).observe(text)
    engine = HeartFlow(
        model if exchange.reply else None, memory=memory, token_budget=exchange.token_budget
    )
    for turn in exchange.earlier:
        engine.think_as_bridge(turn.say, draft=turn.reply)
    return engine.think_as_bridge(exchange.say)


def _check_result(exchange: Exchange, result: BridgeResult) -> Iterator[Expectation]:
    plain = result.to_dict()
    named = {"judgment.intent.primary": exchange.intent, "judgment.stance": exchange.stance}
    for path, expected in {**named, **exchange.result}.items():
        if expected is not None:
            found = _values_at(plain, path.split("."))
            yield Expectation(
                "judgment", expected in found, f"{path} has {found}, not {str(expected)!r}"
            )


def _values_at(value: Any, path: Sequence[str]) -> list[str]:
    """A list on the way stands for each of its items."""
    if isinstance(value, list) and value:
        return [found for item in value for found in _values_at(item, path)]
    if not path:
        return [value if isinstance(value, str) else json.dumps(value)]
    return (
        _values_at(value[path[0]], path[1:]) if isinstance(value, dict) and path[0] in value else []
    )


def _check_texts(
    exchange: Exchange, result: BridgeResult, requests: list[str]
) -> Iterator[Expectation]:
    for score, where, text, present, absent in (
        ("to_model", "the prompt", "\n".join(requests), exchange.sent, exchange.not_sent),
        ("to_user", "the response", result.final_response, exchange.shown, exchange.not_shown),
    ):
        folded = text.casefold()
        yield from (
            Expectation(score, t.casefold() in folded, f"{where} lacks {t!r}") for t in present
        )
        yield from (
            Expectation(score, t.casefold() not in folded, f"{where} has {t!r}") for t in absent
        )
    if (calls := exchange.model_calls) is not None:
        yield Expectation(
            "to_model", len(requests) == calls, f"{len(requests)} model calls, not {calls}"
        )
    if exchange.unchanged:
        same = result.final_response == exchange.reply[-1]
        yield Expectation("to_user", same, "the response isn't the reply as it was written")
