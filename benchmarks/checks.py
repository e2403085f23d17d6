"""What labels, checks and their tables add to a pytest run of 6,500 cases.

python benchmarks/checks.py [ROUNDS]
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

CASES = 6500
LABELS = [f"intent_{number}" for number in range(77)]
CHECKS = [{"contains": "intent"}, {"not_contains": "password"}, {"regex": "[0-9]+"}]
HEADERS = {
    "plain": {},
    "labels": {"labels": LABELS},
    "labels and three checks": {"labels": LABELS, "checks": CHECKS},
}
# It abstains on a tenth of the cases, and gets another tenth wrong.
ENGINE = """
def classify(text):
    number = int(text.split()[-1])
    return f"intent_{(number + (number % 10 == 1)) % 77}" if number % 10 else None
"""


def cpu_seconds(folder: Path, name: str) -> float:
    options = [f"--heartflow-dataset={name}.json", "--heartflow-engine=rules:classify"]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *options]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return usage.ru_utime + usage.ru_stime


def main(folder: Path, rounds: int) -> None:
    (folder / "rules.py").write_text(ENGINE)
    cases = [{"question": f"Ticket {n}", "answer": LABELS[n % 77]} for n in range(CASES)]
    for name, header in HEADERS.items():
        content = {"benchmark": True, **header, "cases": cases}
        (folder / f"{name}.json").write_text(json.dumps(content))
    # They take turns, so that a slow spell of the machine meets them all.
    times = [[cpu_seconds(folder, name) for name in HEADERS] for _ in range(rounds)]
    for column, name in enumerate(HEADERS):
        seconds = median(row[column] for row in times)
        ratio = median(row[column] / row[0] for row in times)
        print(f"{name}: {seconds:.2f} s of CPU, {ratio - 1:+.1%}")
    print("Target: under +10%.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 11)
