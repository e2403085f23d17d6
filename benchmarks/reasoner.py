"""The speed of `reason` on all of BIG-Bench Hard, first calls and their imports included.

    HEARTFLOW_DATA_DIR=DIR python benchmarks/reasoner.py [--against TREE] [--rounds 3]

TREE is a checkout of another version, such as `git worktree add ../released 8f24aba` makes. Each
round runs each version in a fresh process, in turn, and the quickest round counts. Times are CPU
time. Target: no longer than the released version, and a p99 under 20 ms.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import quantiles

from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset

# Run with the tree as its working directory, which then comes first on the path.
TIMER = """
import json, sys, time
cases, times, answered = json.load(sys.stdin), [], 0
started = time.process_time()
from heartflow import reason
for question, choices in cases:
    answered += reason(question, choices).answer is not None
    times.append(time.process_time() - started)
    started = time.process_time()
json.dump([times, answered], sys.stdout)
"""


def run(tree: Path, cases: str) -> tuple[list[float], int]:
    printed = subprocess.check_output([sys.executable, "-c", TIMER], cwd=tree, input=cases.encode())
    times, answered = json.loads(printed)
    return times, answered


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="TREE")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    trees = {"this version": Path(__file__).parents[1]}
    if arguments.against:
        if not (arguments.against / "heartflow").is_dir():
            parser.error(f"{arguments.against} has no heartflow package")
        trees[str(arguments.against)] = arguments.against

    loaded = load_dataset("bigbench", Settings.of()).cases
    cases = json.dumps([(case.question, case.choices) for case in loaded])
    rounds = [[run(tree, cases) for tree in trees.values()] for _ in range(arguments.rounds)]
    totals = []
    for name, runs in zip(trees, zip(*rounds, strict=True), strict=True):
        times, answered = min(runs, key=lambda each: sum(each[0]))
        totals.append(sum(times))
        p99 = quantiles(times, n=100)[-1] * 1000
        print(f"{name}: {sum(times):.2f} s, p99 {p99:.1f} ms, {answered} of {len(times)} answered")
    if arguments.against:
        print(f"ratio: {totals[0] / totals[1]:.2f}")


if __name__ == "__main__":
    main()
