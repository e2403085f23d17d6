"""`generated`: seeded puzzles that need no download and that no model has seen."""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from itertools import product
from random import Random

from heartflow.text import Language
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.sources.generated.puzzle import Puzzle

Generator = Callable[[Random, Language, int], Puzzle]

LANGUAGES: tuple[Language, ...] = ("en", "zh")
SIZES = (1, 2, 3)
_PER_SIZE = 10


def generators() -> dict[str, Generator]:
    """Every module here that has a `puzzle` function, by the family's name."""
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    modules = {name: import_module(f"{__name__}.{name}") for name in names}
    return {name: module.puzzle for name, module in modules.items() if hasattr(module, "puzzle")}


def generate(seed: int) -> Dataset:
    cases = []
    for family, make in generators().items():
        for language, size, number in product(LANGUAGES, SIZES, range(_PER_SIZE)):
            case_id = f"{family}-{language}-{size}-{number}"
            # Seeded by text: adding the numbers would make neighbouring seeds share their cases.
            puzzle = make(Random(f"{seed}/{case_id}"), language, size)
            cases.append(Case(case_id, family, puzzle.question, puzzle.choices, (puzzle.answer,)))
    return Dataset("generated", tuple(cases), benchmark=True)
