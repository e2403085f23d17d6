"""What a cascade adds to each function tier in production.

python benchmarks/cascade.py
"""

from timeit import repeat

from heartflow import Cascade, Tier

TIERS, CALLS, TARGET = 4, 20_000, 50
CHOICES = ["billing", "access", "delivery"]


def unsure(text: str, choices: list[str]) -> dict[str, object]:
    """The costliest to read: a whole verdict, which then goes on to the next tier."""
    return {"answer": "billing", "choice": 0, "confidence": 0.5, "solver": "rule"}


def microseconds(call: object) -> float:
    return min(repeat(call, number=CALLS, repeat=5)) / CALLS / TIERS * 1e6


if __name__ == "__main__":
    cascade = Cascade(*(Tier(f"tier {n}", unsure, threshold=0.9) for n in range(TIERS)))
    bare = microseconds(lambda: [unsure("Hello", CHOICES) for _ in range(TIERS)])
    added = microseconds(lambda: cascade("Hello", CHOICES)) - bare
    print(f"A cascade adds {added:.1f} microseconds a function tier (target: under {TARGET})")
