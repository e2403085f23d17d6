"""What the plugin costs: against empty tests, as the cases grow tenfold, and when it is idle.

HEARTFLOW_DATA_DIR=DIR python benchmarks/plugin.py
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

EMPTY_TESTS = "import pytest\n@pytest.mark.parametrize('n', range({}))\ndef test_empty(n): pass\n"
QUESTIONS = ("What is {} + 17?", "A shop had {} pears, and a lorry has just brought 17. And now?")
MODEL = """
import re
def pytest_heartflow_model(name):
    return lambda messages: str(int(re.search("[0-9]+", messages[-1]["content"])[0]) + 17)
"""
HEAVY = ("pandas", "datasets", "httpx")


def run(folder: Path, *args: str) -> tuple[float, float]:
    """The seconds and the peak megabytes of one pytest process."""
    started = perf_counter()
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *args]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return perf_counter() - started, usage.ru_maxrss / 1024


def best_of(rounds: int, folder: Path, *commands: list[str]) -> list[float]:
    """The commands take turns, so that a slow spell of the machine meets them all."""
    times = [[run(folder, *command)[0] for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def against_empty_tests(folder: Path) -> None:
    (folder / "test_many.py").write_text(EMPTY_TESTS.format(6511))
    ours, empty = best_of(3, folder, ["--heartflow-dataset=bigbench"], ["test_many.py"])
    print(f"BBH in rule_only {ours:.1f} s, 6,511 empty tests {empty:.1f} s: ", end="")
    print(f"{ours / empty:.2f} times (target: at most 2)")


def tenfold(folder: Path) -> None:
    """In all three modes. The rules answer half, and the model is a hook's, with no network."""
    (folder / "conftest.py").write_text(MODEL)
    figures = []
    for size in (6500, 65_000):
        rows = ({"question": QUESTIONS[n % 2].format(n), "answer": n + 17} for n in range(size))
        (folder / "sums.yaml").write_text("".join(f"- {json.dumps(row)}\n" for row in rows))
        figures.append(run(folder, "--heartflow-dataset=sums.yaml", "--heartflow-model=adder"))
    (folder / "conftest.py").unlink()
    (small, _), (large, megabytes) = figures
    print(f"In three modes, 65,000 cases {large:.1f} s, 6,500 cases {small:.1f} s: ", end="")
    print(f"{large / small:.1f} times (target: at most 11), in {megabytes:.0f} MB (target: 1,000)")


def idle(folder: Path) -> None:
    check = f"import sys\ndef test_light(): assert not set({HEAVY}) & set(sys.modules)\n"
    (folder / "test_one.py").write_text(check)
    loaded, absent = best_of(20, folder, ["test_one.py"], ["test_one.py", "-p", "no:heartflow"])
    print(f"Idle, it adds {(loaded - absent) * 1000:.0f} ms to {absent * 1000:.0f} ms ", end="")
    print(f"(target: under 20 ms), and imports none of {', '.join(HEAVY)}")


if __name__ == "__main__":
    os.environ["HEARTFLOW_DATA_DIR"] = str(Path(os.environ["HEARTFLOW_DATA_DIR"]).resolve())
    with TemporaryDirectory() as scratch:
        for measure in (against_empty_tests, tenfold, idle):
            measure(Path(scratch))
