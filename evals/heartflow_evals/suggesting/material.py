"""The labelled messages to learn from: cases, a run's report or a cascade's decision log."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from heartflow.cascade.attempts import total_cost
from heartflow.word_rules.matching import Answer
from heartflow.word_rules.words import text_of
from heartflow_evals.cases import Case
from heartflow_evals.decisions import head_of, is_log, read_log
from heartflow_evals.errors import InputError
from heartflow_evals.reports.store import load_report
from heartflow_evals.results import Mode, Result
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset
from heartflow_evals.sources.spelling import FIELD_OF, STAND_IN_FOR, family, plain

# In a run these are groups or unknown columns. Here they are labels, if nothing else is.
_LABEL_COLUMNS = ("intent", "category", "class", "意图", "类别")
_HEAD_LINES = 10
_TURN = re.compile("^(system|developer|user|assistant|tool): ", re.MULTILINE)
# The first that ran shows best what is left to a model.
_BEST_MODES = (Mode.LLM_FALLBACK, Mode.RULE_ONLY, Mode.BARE_MODEL)


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    answer: Answer | None  # None where no rule should answer.
    cost: float | None = None  # Of the model calls that a rule would save.


@dataclass(frozen=True, slots=True)
class Material:
    examples: list[Example]
    labelled_by: Literal["people", "model"]
    notes: tuple[str, ...] = ()


def read_material(source: str, settings: Settings) -> Material:
    path = Path(source)
    if path.name in ("summary.json", "cases.jsonl") and _is_report(path.parent):
        path = path.parent
    if _is_report(path):
        return _from_report(path)
    if is_log(path):
        return _from_log(path)
    return _from_cases(source, settings)


def _is_report(folder: Path) -> bool:
    return (folder / "summary.json").is_file() and (folder / "cases.jsonl").is_file()


def _from_cases(source: str, settings: Settings) -> Material:
    if column := _label_column(head_of(Path(source), settings.encoding), settings):
        settings = settings.model_copy(update={"column": {**settings.column, "answer": column}})
    dataset = load_dataset(source, settings)
    examples = [
        Example(text_of(case.question if case.input is None else case.input), _label(case))
        for case in dataset.cases
        if not case.skip and (_label(case) is not None or case.abstain or case.out_of_scope)
    ]
    notes = [f"The labels are the column {column!r}."] if column else []
    notes += _left_out(len(dataset.cases) - len(examples))
    return Material(examples, "people", (*dataset.warnings, *notes))


def _label_column(head: str, settings: Settings) -> str | None:
    top = "\n".join(head.splitlines()[:_HEAD_LINES])
    names = {plain(name) for name in re.split(r"""[,;\t\n|"':{]""", top)}
    fields = [*settings.column, *((STAND_IN_FOR | FIELD_OF).get(name, "") for name in names)]
    if "answer" in map(family, fields):
        return None
    return next((name for name in _LABEL_COLUMNS if name in names), None)


def _label(case: Case) -> str | None:
    is_pattern = case.matcher is not None and case.matcher.name == "regex"
    if len(case.answers) != 1 or is_pattern or case.abstain or case.out_of_scope:
        return None
    return case.answers[0]


def _from_report(folder: Path) -> Material:
    report = load_report(folder)
    examples, cases = [], 0
    for results in _by_case(report.results):
        mode = next(mode for mode in _BEST_MODES if any(each.mode is mode for each in results))
        paid = [each for each in results if each.mode is mode and each.answered_by != "rules"]
        if not paid:
            continue
        cases += 1
        first, costs = paid[0], [total_cost(each.calls) for each in paid if each.calls]
        known = [cost for cost in costs if cost is not None]
        has_no_answer = first.abstain or first.out_of_scope
        if has_no_answer or len(first.accepted) == 1:
            answer = None if has_no_answer else first.accepted[0]
            cost = fmean(known) if known else None
            examples.append(Example(_read_by_rules(first.question), answer, cost))
    notes = [f"Only the {cases:,} cases that were left to a model are used."]
    return Material(examples, "people", (*notes, *_left_out(cases - len(examples))))


def _read_by_rules(question: str) -> str:
    """A report has a chat as lines of `role: content`, and other structured input as JSON."""
    if _TURN.match(question):
        _, *turns = _TURN.split(question)
        pairs = zip(turns[::2], turns[1::2], strict=True)
        return "\n".join(text.strip() for role, text in pairs if role == "user")
    with suppress(ValueError, RecursionError):
        return text_of(json.loads(question)) if question[:1] in "{[" else question
    return question


def _by_case(results: Sequence[Result]) -> Iterator[list[Result]]:
    """A case comes once for each mode, system, repeat and shuffle."""
    grouped = defaultdict(list)
    for result in results:
        grouped[result.dataset.partition("@")[0], result.id].append(result)
    yield from grouped.values()


def _from_log(path: Path) -> Material:
    examples, decisions, notes = [], 0, list[str]()
    for place, decision in read_log(path, notes):
        decisions += 1
        try:
            examples += _paid_for(decision)
        except RecursionError:
            raise InputError(f"{place}: the input is nested too deep") from None
    notes.append(f"Of {decisions:,} decisions, the {len(examples):,} left to a model are used.")
    return Material(examples, "model", tuple(notes))


def _paid_for(decision: dict[str, Any]) -> list[Example]:
    given, answer = decision["input"], decision["answer"]
    by_model = [attempt for attempt in decision["attempts"] if attempt.get("by_model")]
    # A model that failed says nothing about the message, and a redacted input shows no words.
    if not by_model or (answer is None and by_model[-1].get("error")) or not text_of(given):
        return []
    costs = [attempt.get("cost") for attempt in by_model]
    known = [cost for cost in costs if isinstance(cost, int | float) and 0 <= cost < 1e9]
    is_label = isinstance(answer, str | int) and bool(str(answer).strip())
    is_label = is_label and decision.get("tier") in [attempt.get("tier") for attempt in by_model]
    cost = math.fsum(known) if len(known) == len(costs) else None
    return [Example(text_of(given), answer if is_label else None, cost)]


def _left_out(count: int) -> list[str]:
    return [f"{count:,} cases are left out, being skipped or without one answer."] if count else []
