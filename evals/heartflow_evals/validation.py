"""What is legal in a dataset and yet probably not meant."""

from collections import Counter
from collections.abc import Iterator

from heartflow_evals.cases import Case, Dataset
from heartflow_evals.self_check import self_check
from heartflow_evals.sources.faults import counted
from heartflow_evals.tables.stats import wilson

_FEWEST_FOR_BALANCE = 8
_TOLERATED_EXCESS = 0.1


def warnings_for(dataset: Dataset) -> list[str]:
    return [
        *dataset.warnings,
        *self_check(dataset),
        *counted(_duplicates(dataset)),
        *_lopsided(dataset),
    ]


def _duplicates(dataset: Dataset) -> Iterator[str]:
    seen: dict[object, Case] = {}
    for case in dataset.cases if dataset.kind == "question" else ():
        first = seen.setdefault(case.asked, case)
        if first is not case:
            conflict = "" if _expects(first) == _expects(case) else ", with another answer"
            original = first.place or first.id
            yield f"{case.place or case.id}: duplicate question of {original}{conflict}"


def _expects(case: Case) -> object:
    return case.answers, case.expected, set(case.all_of or ())


def _lopsided(dataset: Dataset) -> Iterator[str]:
    cases = [case for case in dataset.cases if case.answers and case.answers[0] in case.choices]
    if len(cases) < _FEWEST_FOR_BALANCE:
        return
    for position, count in Counter(case.choices.index(case.answers[0]) for case in cases).items():
        by_chance = sum(1 / len(case.choices) for case in cases if position < len(case.choices))
        if wilson(count, len(cases))[0] > by_chance / len(cases) + _TOLERATED_EXCESS:
            yield (
                f"{dataset.name}: lopsided answer positions: choice {position + 1} is right in "
                f"{count} of {len(cases)} cases, where chance gives {by_chance:.0f}"
            )
