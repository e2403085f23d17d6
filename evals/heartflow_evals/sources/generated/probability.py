"""Coins, dice and urns. The answers come from closed formulas, not from listing outcomes."""

from fractions import Fraction
from math import comb
from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.puzzle import Puzzle

_Draft = tuple[str, str, Fraction]


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    english, chinese, chance = rng.choice([_coins, _dice, _urn])(rng, size)
    return Puzzle(chinese if language == "zh" else english, str(chance))


def _coins(rng: Random, size: int) -> _Draft:
    tosses = 2 * size + rng.randint(1, 2)
    heads = rng.randint(2, tosses)
    return (
        f"A fair coin is tossed {tosses} times. What is the probability of exactly {heads} heads?",
        f"抛一枚均匀的硬币{tosses}次，恰好{heads}次正面朝上的概率是多少？",
        Fraction(comb(tosses, heads), 2**tosses),
    )


def _dice(rng: Random, size: int) -> _Draft:
    sides = 4 + 2 * size
    total = rng.randint(2, 2 * sides)
    return (
        f"Two fair {sides}-sided dice are rolled. What is the probability that the sum is {total}?",
        f"同时掷两枚均匀的{sides}面骰子，点数之和为{total}的概率是多少？",
        Fraction(sides - abs(total - sides - 1), sides**2),
    )


def _urn(rng: Random, size: int) -> _Draft:
    draws, replaced = size + 1, rng.random() < 0.5
    red, blue = rng.randint(draws, 9), rng.randint(2, 9)
    together = Fraction(comb(red, draws), comb(red + blue, draws))
    return (
        f"A bag holds {red} red and {blue} blue balls. You draw {draws} balls "
        f"{'with' if replaced else 'without'} replacement. "
        "What is the probability that they are all red?",
        f"袋子里有{red}个红球和{blue}个蓝球，{'有' if replaced else '不'}放回地摸{draws}次，"
        f"{draws}次都摸到红球的概率是多少？",
        Fraction(red, red + blue) ** draws if replaced else together,
    )
