"""What the plugin costs: against empty tests, as the cases grow tenfold, and when it is idle.

HEARTFLOW_DATA_DIR=DIR python benchmarks/plugin.py
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

EMPTY_TESTS = "import pytest\n@pytest.mark.parametrize('n', range({}))\ndef test_empty(n): pass\n"
MODEL = 'def pytest_heartflow_model(name): return lambda messages: "The answer is (A)."\n'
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


def copies_of_bbh(copies: int) -> Iterator[str]:
    """Each copy is numbered, so that no two cases share a reply."""
    for copy in range(1, copies + 1):
        for task in sorted(Path(os.environ["HEARTFLOW_DATA_DIR"]).glob("bbh/*.json")):
            for row in json.loads(task.read_text("utf-8"))["examples"]:
                question = f"Question {copy}: {row['input']}"
                yield json.dumps(
                    {"question": question, "answer": row["target"], "group": task.stem}
                )


def tenfold(folder: Path) -> None:
    """In all three modes. The model is a hook's, with no network."""
    (folder / "conftest.py").write_text(MODEL)
    (folder / "many.yaml").write_text("source: many.jsonl\nbenchmark: true\n")
    figures = []
    for copies in (1, 10):
        (folder / "many.jsonl").write_text("\n".join(copies_of_bbh(copies)))
        figures.append(run(folder, "--heartflow-dataset=many.yaml", "--heartflow-model=fixed"))
    (folder / "conftest.py").unlink()
    (small, _), (large, megabytes) = figures
    print(f"In three modes, 65,000 cases {large:.1f} s, 6,500 cases {small:.1f} s: ", end="")
    print(f"{large / small:.1f} times (target: at most 11), in {megabytes:.0f} MiB (target: 1,024)")


def idle(folder: Path) -> None:
    check = f"import sys\ndef test_light(): assert not set({HEAVY}) & set(sys.modules)\n"
    (folder / "test_one.py").write_text(check)
    commands = ["test_one.py"], ["test_one.py", "-p", "no:heartflow"]
    # The difference is far less than the noise, so neighbouring runs are compared, many times.
    pairs = [[run(folder, *command)[0] * 1000 for command in commands] for _ in range(50)]
    added, absent = median(ours - bare for ours, bare in pairs), median(bare for _, bare in pairs)
    print(f"Idle, it adds {added:.0f} ms to {absent:.0f} ms ", end="")
    print(f"(target: under 20 ms), and imports none of {', '.join(HEAVY)}")


if __name__ == "__main__":
    os.environ["HEARTFLOW_DATA_DIR"] = str(Path(os.environ["HEARTFLOW_DATA_DIR"]).resolve())
    with TemporaryDirectory() as scratch:
        for measure in (against_empty_tests, tenfold, idle):
            measure(Path(scratch))
