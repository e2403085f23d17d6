"""A table's cases by field, by check and by tag."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from heartflow_evals.results import CheckResult, Outcome, Result
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.stats import mean, ratio, wilson


@dataclass(frozen=True, slots=True)
class FieldRow:
    field: str
    # The cases that expect the field, and the `extra` ones that were given it unasked.
    total: int
    correct: int
    wrong: int
    missing: int
    extra: int
    accuracy: float | None
    accuracy_low: float | None
    accuracy_high: float | None
    precision: float | None
    recall: float | None


@dataclass(frozen=True, slots=True)
class CheckRow:
    check: str
    # The cases that have the check. The `unchecked` ones gave it no output.
    total: int
    correct: int
    wrong: int
    unchecked: int
    errors: int
    accuracy: float | None
    accuracy_low: float | None
    accuracy_high: float | None
    precision: float | None
    # The mean, over the outputs that were checked.
    score: float | None
    # The model that judged it, if one did.
    judge: str | None = None


@dataclass(frozen=True, slots=True)
class TagRow:
    tag: str
    total: int
    correct: int
    wrong: int
    errors: int
    accuracy: float | None
    accuracy_low: float | None
    accuracy_high: float | None


def field_rows(results: Sequence[Result]) -> tuple[FieldRow, ...]:
    counts = Counter(
        (field.name, field.state)
        for result in results
        if result.outcome is not Outcome.ERROR
        for field in result.fields
    )
    rows = []
    for name in sorted({name for name, _ in counts}, key=lambda name: name.split(".")):
        right, wrong = counts[name, "correct"], counts[name, "wrong"]
        missing, extra = counts[name, "missing"], counts[name, "extra"]
        total = right + wrong + missing + extra
        shares = ratio(right, total - missing), ratio(right, total - extra)
        numbers = total, right, wrong, missing, extra
        rows.append(FieldRow(name, *numbers, *_accuracy(right, total), *shares))
    return tuple(rows)


def check_rows(outline: Outline, results: Sequence[Result]) -> tuple[CheckRow, ...]:
    """A case with two checks of one name counts once, and must pass both."""
    counts, scores = Counter[tuple[str, str]](), defaultdict(list)
    for result in results if outline.checks else ():
        states = dict.fromkeys(result.unchecked, "unchecked")
        for check in result.checks:
            if states.get(check.name, "correct") == "correct" or check.error:
                states[check.name] = _state(check)
            if check.score is not None:
                scores[check.name].append(check.score)
        counts.update(states.items())
    rows = []
    for name in outline.checks:
        right, wrong = counts[name, "correct"], counts[name, "wrong"]
        unchecked, errors = counts[name, "unchecked"], counts[name, "errors"]
        if total := right + wrong + unchecked + errors:
            numbers = total, right, wrong, unchecked, errors
            shares = *_accuracy(right, total), ratio(right, right + wrong), mean(scores[name])
            judge = outline.judge if name in outline.judged else None
            rows.append(CheckRow(name, *numbers, *shares, judge))
    return tuple(rows)


def by_tag(outline: Outline, results: Sequence[Result]) -> dict[str, list[Result]]:
    found = defaultdict(list)
    for result in results if outline.tags else ():
        for tag in result.tags:
            found[tag].append(result)
    return {tag: found[tag] for tag in outline.tags if tag in found}


def tag_rows(outline: Outline, results: Sequence[Result]) -> tuple[TagRow, ...]:
    rows = []
    for tag, own in by_tag(outline, results).items():
        counts = Counter(result.outcome for result in own)
        right = counts[Outcome.CORRECT]
        numbers = len(own), right, counts[Outcome.WRONG], counts[Outcome.ERROR]
        rows.append(TagRow(tag, *numbers, *_accuracy(right, len(own))))
    return tuple(rows)


def _state(check: CheckResult) -> str:
    return "errors" if check.error else "correct" if check.passed else "wrong"


def _accuracy(right: int, total: int) -> tuple[float | None, float | None, float | None]:
    return ratio(right, total), *wilson(right, total)
