"""The reasoner on questions from other people's generators, as they pose them.

    pip install . reasoning-gym mathgenerator
    python benchmarks/reasoner_generators.py [--show]

The rules were developed against reasoning-gym (target: 70% of its generators for our families),
and not against mathgenerator. `--show` prints each answer that differs from its label. Labels are
taken as they are, though some are rounded without saying so, and some are wrong.
"""

import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction

import mathgenerator
import reasoning_gym

from heartflow import reason

SEED = 2024
GYM = (
    "basic_arithmetic chain_sum decimal_arithmetic decimal_chain_sum products power_function "
    "fraction_simplification gcd lcm prime_factorization number_format simple_equations coin_flip "
    "dice calendar_arithmetic time_intervals number_sorting word_sorting syllogism knights_knaves"
)
SCHOOL_SUBJECTS = ("basic_math", "algebra")
# These labels are floats, or are rounded at each step, or aren't rounded as the question asks.
TOLERANCES = {
    "coin_flip": 1e-9,
    "decimal_arithmetic": 1e-9,
    "number_format": 1e-14,
    "power_function": 5e-3,
}

# A generator's name, a question and its label.
Row = tuple[str, str, str]


def gym_rows() -> Iterator[Row]:
    for name in GYM.split():
        for row in reasoning_gym.create_dataset(name, size=100, seed=SEED):
            yield name, row["question"], row["answer"]


def school_rows() -> Iterator[Row]:
    random.seed(SEED)
    for number, _, _, name, subject, *_ in mathgenerator.getGenList():
        for _ in range(20 * (subject in SCHOOL_SUBJECTS)):
            question, label = mathgenerator.genById(number)
            yield name, str(question), str(label)


def agrees(name: str, answer: str, label: str) -> bool:
    label = re.sub(r"\\d?frac\{(-?\d+)\}\{(-?\d+)\}", r"\1/\2", label.replace("$", "")).rstrip(".")
    if answer.lower().rstrip(".") == label.lower():
        return True
    try:
        given, expected = (Fraction(re.sub(r",(?=\d{3})", "", each)) for each in (answer, label))
    except (ValueError, ZeroDivisionError):
        return False
    return abs(given - expected) <= TOLERANCES.get(name, 0) * abs(expected)


def report(title: str, rows: Iterable[Row]) -> None:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name, question, label in rows:
        answer = reason(question).answer
        outcome = "abstain" if answer is None else ("differ", "agree")[agrees(name, answer, label)]
        counts[name][outcome] += 1
        if outcome == "differ" and "--show" in sys.argv:
            print(f"{name}: {question!r} gave {answer!r}, labelled {label!r}")
    print(title)
    for name, count in [*counts.items(), ("all", sum(counts.values(), Counter[str]()))]:
        print(f"  {name:32} {count['agree']:5} agree {count['differ']:4} differ of {count.total()}")


if __name__ == "__main__":
    report("reasoning-gym", gym_rows())
    report("mathgenerator", school_rows())
