"""How long tuning takes, beside reading its report, and what the decision log adds to a call.

python benchmarks/tune.py [FOLDER]    # A folder keeps the made-up report for the next time.

Targets: `tune` under 5 s for 10,000 cases and three thresholds; the frontier of a report well under
a second for 65,000 results.
"""

import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals import evaluate
from heartflow_evals.reports.store import load_report
from heartflow_evals.tuning import frontier_of

CASES = 10_000
TARGETS = (
    "--min-accuracy 0.9",
    "--max-cost 20",
    "--min-precision 0.95",
    "--min-accuracy 0.9 --confidence 0.95",
)


def guesser(name, skill, cost=None):
    """Right as often as it is sure, and no two confidences are alike."""

    def guess(question):
        dice = random.Random(name + question)
        confidence = dice.random() ** (1 / skill)
        answer = "right" if dice.random() < confidence else "wrong"
        usage = cost and {"cost": cost * dice.uniform(0.5, 1.5)}
        return {"answer": answer, "confidence": confidence, "usage": usage}

    return guess


def make_report(folder):
    cases = folder / "quiz.csv"
    cases.write_text("question,answer\n" + "".join(f"case {n},right\n" for n in range(CASES)))
    cascade = Cascade(
        Tier("classifier", guesser("classifier", 1.5), threshold=0.8),
        ModelTier("small", guesser("small", 2.5, 0.001), threshold=0.8),
        ModelTier("medium", guesser("medium", 4, 0.003), threshold=0.8),
        ModelTier("large", guesser("large", 12, 0.02)),
    )
    evaluate(cases, cascade=cascade, report_dir=folder / "report")


def cpu_seconds(function):
    started = time.process_time()
    result = function()
    return time.process_time() - started, result


def command_seconds(*arguments):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(["heartflow-eval", *arguments], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def microseconds_a_call(**options):
    cascade = Cascade(Tier("keywords", lambda message: "billing"), **options)
    return cpu_seconds(lambda: [cascade("Where is my refund?").tier for _ in range(5000)])[0] * 200


def main(folder):
    if not (folder / "report").is_dir():
        make_report(folder)
    reading, report = cpu_seconds(lambda: load_report(folder / "report"))
    print(f"reading {len(report.results):,} results: {reading:.2f} s of CPU time")
    print(
        f"their frontier, with NumPy's import: {cpu_seconds(lambda: frontier_of(report))[0]:.2f} s"
    )
    for target in TARGETS:
        seconds = command_seconds("tune", folder / "report", *target.split())
        print(f"tune {target}: {seconds:.2f} s, {seconds / reading:.1f} times the reading")
    off, on = microseconds_a_call(), microseconds_a_call(log=folder / "decisions.jsonl")
    print(f"a call of one tier: {off:.1f} us, and {on:.1f} us with a log")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
