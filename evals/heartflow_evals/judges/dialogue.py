"""Plays a dialogue to a Session, and checks what must hold after each message."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from heartflow.session import Decision, Memory, Session
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.extensions import Extensions
from heartflow_evals.judges.base import Asker, Judge
from heartflow_evals.judges.checks import Check, judgement_of
from heartflow_evals.results import Judgement, Mode
from heartflow_evals.settings import Settings
from heartflow_evals.sources.kinds.dialogue import NO_TOPIC, Turn


class DialogueJudge:
    """A dialogue is correct when every check of every turn holds."""

    modes = (Mode.RULE_ONLY,)
    scores = ("topic", "intent", "response_mode", "next_step", "context", "privacy")
    measures = ()

    def by_rules(self, case: Case) -> Judgement:
        with TemporaryDirectory() as folder, closing(Memory(Path(folder, "memory"))) as memory:
            played = list(_play(case, memory))
        checks = [
            replace(check, complaint=f"turn {number}: {check.complaint}")
            for number, (_, found) in enumerate(played, 1)
            for check in found
        ]
        return judgement_of(checks, "\n".join(line for line, _ in played))

    def by_model(self, case: Case, asker: Asker, rules: Judgement | None) -> Judgement:
        raise TypeError("Dialogues run in rule_only alone.")


def make_judge(dataset: Dataset, settings: Settings, extensions: Extensions) -> Judge:
    return DialogueJudge()


def _play(case: Case, memory: Memory) -> Iterator[tuple[str, list[Check]]]:
    """For each turn, a line of the trace and its checks."""
    session = Session(case.details["topics"], memory=memory)
    for turn in map(Turn.model_validate, case.details["turns"]):
        if turn.restart:
            session = Session(case.details["topics"], memory=memory)
        decision = session.observe(turn.say)
        found = (
            decision.topic or NO_TOPIC,
            decision.intent.primary,
            decision.mode,
            decision.action,
        )
        checks = [*_check_decision(turn, decision), *_check_exposure(turn, session, memory)]
        yield f"{turn.say} -> {', '.join(found)}", checks
        session.record_reply(turn.reply or "…", cut_off=turn.cut_off)


def _check_decision(turn: Turn, decision: Decision) -> Iterator[Check]:
    for score, name, expected, found in (
        ("topic", "topic", turn.topic, decision.topic or NO_TOPIC),
        ("intent", "intent", turn.intent, decision.intent.primary),
        ("response_mode", "mode", turn.mode, decision.mode),
        ("next_step", "kind", turn.kind, decision.kind),
        ("next_step", "action", turn.action, decision.action),
    ):
        if expected is not None:
            yield Check(score, found == expected, f"the {name} is {found}, not {expected}")


def _check_exposure(turn: Turn, session: Session, memory: Memory) -> Iterator[Check]:
    context = session.context()
    texts = [*(each["content"] for each in context.turns), *(fact.text for fact in context.facts)]
    shown = "\n".join(texts).casefold()
    for text in turn.present:
        yield Check("context", text.casefold() in shown, f"the context lacks {text!r}")
    for text in turn.absent:
        yield Check("context", text.casefold() not in shown, f"the context has {text!r}")
    for text in turn.unstored:
        stored = text.encode().lower() in memory.path.read_bytes().lower()
        yield Check("privacy", not stored, f"the memory file has {text!r}")
    for draft in turn.blocks:
        yield Check("privacy", not session.is_right_action(draft), f"{draft!r} was accepted")
    for draft in turn.passes:
        yield Check("privacy", bool(session.is_right_action(draft)), f"{draft!r} was refused")
