"""Which cases of a dataset run, and the copies of it that get tables of their own."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from heartflow.cascade.prompts import list_options
from heartflow.reasoning.layout import split_options
from heartflow_evals.cases import REPEAT, SHUFFLED, Case, Dataset
from heartflow_evals.kinds import baselines_of
from heartflow_evals.settings import Settings

# "All of the above" must stay last, and "both A and B" makes sense in one order only.
_POSITIONAL = re.compile(r"\babove\b|以上|上述", re.IGNORECASE)
_NAMES_LETTERS = re.compile(
    r"(?<![A-Za-z])\(?[A-H]\)? ?(?:and|or|nor|和|与|或) ?\(?[A-H](?![A-Za-z])"
)


def sample(dataset: Dataset, settings: Settings) -> Dataset:
    """The first N cases of each group or, with a seed, N drawn at random."""
    limit = 1 if settings.smoke else settings.limit
    if limit is None:
        return dataset
    groups = defaultdict(list)
    for case in dataset.cases:
        groups[case.group].append(case.id)
    kept = set()
    for group, ids in groups.items():
        if settings.seed is not None:
            Random(f"{settings.seed}/{group}").shuffle(ids)
        kept.update(ids[:limit])
    return replace(dataset, cases=tuple(case for case in dataset.cases if case.id in kept))


def variants(dataset: Dataset, settings: Settings) -> list[Dataset]:
    def copy(variant: str, cases: Sequence[Case] = dataset.cases, repeat: int = 1) -> Dataset:
        name = f"{dataset.name}@{variant}"
        return replace(
            dataset, name=name, cases=tuple(cases), variant=variant, repeat=repeat, warnings=()
        )

    copies = [copy(baseline) for baseline in baselines_of(dataset.kind)]
    if dataset.kind == "question":
        if settings.shuffle:
            shuffled = (_shuffled(case, settings.seed or 0) for case in dataset.cases)
            copies.append(copy(SHUFFLED, [case for case in shuffled if case]))
        copies += [copy(f"{REPEAT}{n}", repeat=n) for n in range(2, settings.repeats + 1)]
    return [copy for copy in copies if copy.cases]


def _shuffled(case: Case, seed: int) -> Case | None:
    """The case with its choices in another order; None where there is no other."""
    movable = [choice for choice in case.choices if not _POSITIONAL.search(choice)]
    if len(set(movable)) < 2 or any(map(_NAMES_LETTERS.search, case.choices)):
        return None
    rng, order = Random(f"{seed}/{case.id}"), list(movable)
    while order == movable:
        rng.shuffle(order)
    moved = iter(order)
    choices = tuple(text if _POSITIONAL.search(text) else next(moved) for text in case.choices)
    if not case.choices_inline:
        return replace(case, choices=choices)
    stem, listed = split_options(case.question)
    if len(listed) != len(choices) or case.input is not None:
        return None
    lettered = not case.question.rpartition("\n")[2].startswith("- ")
    question = f"{stem}\nOptions:\n{list_options(choices, lettered=lettered)}"
    return replace(case, question=question, choices=choices)
