"""Sums of products in symbols or words, and percentages."""

from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.puzzle import Puzzle

_SIGNS = {
    "symbols": (" + ", " - ", " * "),
    "en": (" plus ", " minus ", " times "),
    "zh": ("加", "减", "乘"),
}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    if rng.random() < 0.25:
        percent, twentieth = 5 * rng.randint(1, 19), rng.randint(1, 10**size)
        whole, value = 20 * twentieth, percent * twentieth // 5
        expression = f"{whole}的{percent}%" if language == "zh" else f"{percent}% of {whole}"
    else:
        expression, value = _sum_of_products(rng, rng.choice(["symbols", language]), size + 1)
    question = f"{expression}等于多少？" if language == "zh" else f"What is {expression}?"
    return Puzzle(question, str(value))


def _sum_of_products(rng: Random, notation: str, terms: int) -> tuple[str, int]:
    plus, minus, times = _SIGNS[notation]
    value = rng.randint(2, 99)
    text = str(value)
    for _ in range(terms - 1):
        sign, left, right = rng.choice([1, -1]), rng.randint(2, 30), rng.randint(2, 30)
        text += f"{plus if sign > 0 else minus}{left}{times}{right}"
        value += sign * left * right
    return text, value
