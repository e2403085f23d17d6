"""Linear equations, built around a solution that is chosen first."""

from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.puzzle import Puzzle


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    x, y = rng.randint(1, 30), rng.randint(1, 30)
    a, b, c, d = rng.sample(range(2, 13), 4)
    if size == 1:
        english = f"{a} times a number plus {b} is {a * x + b}. What is the number?"
        chinese = f"一个数的{a}倍加{b}等于{a * x + b}，这个数是多少？"
    elif size == 2:
        constant = a * (x + b) - c * x
        equation = f"{a}(x + {b}) = {c}x {'-' if constant < 0 else '+'} {abs(constant)}"
        english, chinese = f"Solve for x: {equation}.", f"解方程：{equation}。"
    else:
        # One sum and one difference, so the two are never the same line.
        first, second = f"{a}x + {b}y = {a * x + b * y}", f"{c}x - {d}y = {c * x - d * y}"
        english = f"If {first} and {second}, what is x?"
        chinese = f"已知{first}，{second}，求x的值。"
    return Puzzle(chinese if language == "zh" else english, str(x))
