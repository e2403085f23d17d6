"""Plays a dialogue to a Session, and checks what must hold after each message."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from heartflow.cascade import Attempt, Tier
from heartflow.session import Decision, Memory, Session
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.extensions import Extensions
from heartflow_evals.kinds.base import Kind
from heartflow_evals.kinds.expectations import Expectation, grade_of
from heartflow_evals.results import Grade, Mode
from heartflow_evals.settings import Settings
from heartflow_evals.sources.kinds.dialogue import NO_TOPIC, Turn
from heartflow_evals.systems.lineup import RULES, behind_engine
from heartflow_evals.systems.system import OwnTier


@dataclass(frozen=True, slots=True)
class Move:
    """A turn without what is expected of it."""

    say: str
    restart: bool
    reply: str | None
    cut_off: bool
    drafts: Sequence[str]


@dataclass(frozen=True, slots=True)
class Observed:
    decision: Decision
    context: str
    memory: bytes
    accepted_drafts: set[str]


class Dialogues(Kind):
    """A dialogue is correct when every check of every turn holds."""

    scores = ("topic", "intent", "response_mode", "next_step", "context", "privacy")

    def __init__(self) -> None:
        self.systems = behind_engine(OwnTier(RULES, _play), ())

    def input(self, case: Case) -> tuple[Any, list[Move]]:
        return case.details["topics"], [
            Move(
                turn.say, turn.restart, turn.reply, turn.cut_off, sorted(turn.blocks + turn.passes)
            )
            for turn in _turns(case)
        ]

    def grade(self, case: Case, attempt: Attempt, tier: Tier | None, mode: Mode) -> Grade:
        found, trace = [], []
        for number, (turn, seen) in enumerate(zip(_turns(case), attempt.answer, strict=True), 1):
            made = seen.decision
            names = (made.topic or NO_TOPIC, made.intent.primary, made.mode, made.action)
            trace.append(f"{turn.say} -> {', '.join(names)}")
            found += [
                replace(each, complaint=f"turn {number}: {each.complaint}")
                for each in (*_check_decision(turn, made), *_check_exposure(turn, seen))
            ]
        return grade_of(found, "\n".join(trace))


def make_kind(dataset: Dataset, settings: Settings, extensions: Extensions) -> Kind:
    return Dialogues()


def _turns(case: Case) -> list[Turn]:
    return list(map(Turn.model_validate, case.details["turns"]))


def _play(dialogue: tuple[Any, list[Move]]) -> list[Observed]:
    (topics, moves), observed = dialogue, []
    with TemporaryDirectory() as folder, closing(Memory(Path(folder, "memory"))) as memory:
        session = Session(topics, memory=memory)
        for move in moves:
            if move.restart:
                session = Session(topics, memory=memory)
            decision = session.observe(move.say)
            context = session.context()
            texts = [each["content"] for each in context.turns]
            texts += [fact.text for fact in context.facts]
            accepted = {draft for draft in move.drafts if session.is_right_action(draft)}
            stored = memory.path.read_bytes() if memory.path.exists() else b""
            observed.append(Observed(decision, "\n".join(texts), stored, accepted))
            session.record_reply(move.reply or "…", cut_off=move.cut_off)
    return observed


def _check_decision(turn: Turn, decision: Decision) -> Iterator[Expectation]:
    for score, name, expected, found in (
        ("topic", "topic", turn.topic, decision.topic or NO_TOPIC),
        ("intent", "intent", turn.intent, decision.intent.primary),
        ("response_mode", "mode", turn.mode, decision.mode),
        ("next_step", "kind", turn.kind, decision.kind),
        ("next_step", "action", turn.action, decision.action),
    ):
        if expected is not None:
            yield Expectation(score, found == expected, f"the {name} is {found}, not {expected}")


def _check_exposure(turn: Turn, seen: Observed) -> Iterator[Expectation]:
    shown = seen.context.casefold()
    for text in turn.present:
        yield Expectation("context", text.casefold() in shown, f"the context lacks {text!r}")
    for text in turn.absent:
        yield Expectation("context", text.casefold() not in shown, f"the context has {text!r}")
    for text in turn.unstored:
        stored = text.encode().lower() in seen.memory.lower()
        yield Expectation("privacy", not stored, f"the memory file has {text!r}")
    for draft in turn.blocks:
        yield Expectation("privacy", draft not in seen.accepted_drafts, f"{draft!r} was accepted")
    for draft in turn.passes:
        yield Expectation("privacy", draft in seen.accepted_drafts, f"{draft!r} was refused")
