"""What is legal in a dataset and yet probably not meant."""

from collections import Counter
from collections.abc import Iterator

from heartflow_evals.cases import Case, Dataset
from heartflow_evals.tables.stats import wilson

_FEWEST_FOR_BALANCE = 8
_TOLERATED_EXCESS = 0.1


def warnings_for(dataset: Dataset) -> list[str]:
    return [*dataset.warnings, *_duplicates(dataset), *_lopsided(dataset)]


def _duplicates(dataset: Dataset) -> Iterator[str]:
    seen: dict[object, Case] = {}
    for case in dataset.cases if dataset.kind == "question" else ():
        first = seen.setdefault(
            (" ".join(case.question.casefold().split()), frozenset(case.choices)), case
        )
        if first is not case:
            conflict = "" if first.answers == case.answers else ", with another answer"
            original = first.place or first.id
            yield f"{case.place or case.id}: duplicate question of {original}{conflict}"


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
