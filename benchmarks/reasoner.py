"""The speed of `reason` on all of BIG-Bench Hard, first calls and their imports included.

HEARTFLOW_DATA_DIR=DIR python benchmarks/reasoner.py
"""

import re
from time import perf_counter

from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset
from heartflow_evals.tables.stats import percentile


def main() -> None:
    from heartflow import reason

    cases = load_dataset("bigbench", Settings.of()).cases
    times = []
    for case in cases:
        started = perf_counter()
        reason(case.question, case.choices)
        times.append(perf_counter() - started)

    started = perf_counter()
    for case in cases:
        re.findall(r"\w+|\S", case.question.lower())
    tokenising = perf_counter() - started

    print(f"{len(cases)} questions: {sum(times):.2f} s (target: under 2 s)")
    print(f"  that is {sum(times) / tokenising:.0f} times the cost of splitting them into words")
    print(f"p99: {percentile(times, 0.99) * 1000:.1f} ms (target: under 20 ms)")


if __name__ == "__main__":
    main()
