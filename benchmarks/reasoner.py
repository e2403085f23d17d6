"""The speed of `reason` on all of BIG-Bench Hard, first calls and their imports included.

    HEARTFLOW_DATA_DIR=DIR python benchmarks/reasoner.py [--against TREE] [--rounds 5]

TREE is a checkout of another version, such as `git worktree add ../released 8f24aba` makes. Each
round starts a fresh process for each version. They take turns, a few questions at a time, so that
a slow spell of the machine meets both. Times are CPU time, and the median round counts.
"""

import argparse
import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset

TURN = 250
# Run with the tree as its working directory, which then comes first on the path.
TIMER = """
import json, sys, time
for cases in map(json.loads, sys.stdin):
    times = []
    for question, choices in cases:
        started = time.process_time()
        if "reason" not in globals():
            from heartflow import reason
        reason(question, choices)
        times.append(time.process_time() - started)
    print(json.dumps(times), flush=True)
"""


def one_round(trees: list[Path], turns: list[str]) -> list[list[float]]:
    """For each tree, the seconds of each question."""
    command, pipe = [sys.executable, "-c", TIMER], subprocess.PIPE
    times: list[list[float]] = [[] for _ in trees]
    with ExitStack() as stack:
        processes = [
            stack.enter_context(subprocess.Popen(command, cwd=tree, stdin=pipe, stdout=pipe))
            for tree in trees
        ]
        for turn in turns:
            for process, own in zip(processes, times, strict=True):
                assert process.stdin is not None
                assert process.stdout is not None
                process.stdin.write(f"{turn}\n".encode())
                process.stdin.flush()
                own += json.loads(process.stdout.readline())
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="TREE")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    trees = {"this version": Path(__file__).parents[1]}
    if arguments.against:
        if not (arguments.against / "heartflow").is_dir():
            parser.error(f"{arguments.against} has no heartflow package")
        trees[str(arguments.against)] = arguments.against

    cases = [(c.question, c.choices) for c in load_dataset("bigbench", Settings.of()).cases]
    turns = [json.dumps(cases[start : start + TURN]) for start in range(0, len(cases), TURN)]
    rounds = [one_round(list(trees.values()), turns) for _ in range(arguments.rounds)]
    for name, runs in zip(trees, zip(*rounds, strict=True), strict=True):
        p99 = median(quantiles(times, n=100)[-1] for times in runs) * 1000
        print(f"{name}: {median(map(sum, runs)):.2f} s, p99 {p99:.1f} ms (target: under 20)")
    if arguments.against:
        ratios = [sum(ours) / sum(theirs) for ours, theirs in rounds]
        print(f"Rounds: {', '.join(f'{ratio:.2f}' for ratio in ratios)}")
        print(f"Ratio: {median(ratios):.2f} (target: at most 1)")


if __name__ == "__main__":
    main()
