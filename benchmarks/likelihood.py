"""HellaSwag by log-likelihood, beside lm-evaluation-harness on the same rows and model.

    HEARTFLOW_DATA_DIR=../shared/data python benchmarks/likelihood.py RIVALS_PYTHON [--rows 300]

RIVALS_PYTHON is the Python of an environment with `lm-eval[hf]`. It runs its own HellaSwag task
on the local rows. Both run in float32 on the CPU, and times include start-up.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

METRICS = ("acc", "acc_norm")


def run(command: list[str], folder: Path) -> float:
    environment = os.environ | {"HF_DATASETS_CACHE": str(folder), "CUDA_VISIBLE_DEVICES": ""}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[1]} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return time.perf_counter() - started


def ours(args: argparse.Namespace, folder: Path) -> tuple[float, list[float]]:
    command = [
        sys.executable,
        "-mpytest",
        "--heartflow-dataset=rows.jsonl",
        "--heartflow-mode=bare_model",
        f"--heartflow-model=hf:{args.model}",
        "--heartflow-scoring=loglikelihood",
        "--heartflow-report-dir=ours",
    ]
    seconds = run(command, folder)
    (table,) = json.loads((folder / "ours" / "summary.json").read_bytes())["tables"]
    return seconds, [table["metrics"][name] for name in METRICS]


def theirs(args: argparse.Namespace, folder: Path) -> tuple[float, list[float]]:
    locate = "import importlib.util as u; print(u.find_spec('lm_eval').origin)"
    package = Path(subprocess.check_output([args.rivals, "-c", locate], text=True).strip()).parent
    task = {
        "include": str(package / "tasks" / "hellaswag" / "hellaswag.yaml"),
        "task": "rows",
        "dataset_path": "json",
        "dataset_kwargs": {"data_files": {"validation": "rows.jsonl"}},
        "training_split": None,
    }
    (folder / "tasks").mkdir()
    (folder / "tasks" / "rows.yaml").write_text(yaml.safe_dump(task))
    command = [
        args.rivals,
        "-mlm_eval",
        "--model=hf",
        f"--model_args=pretrained={args.model},dtype=float32",
        "--device=cpu",
        f"--batch_size={args.batch_size}",
        "--include_path=tasks",
        "--tasks=rows",
        "--output_path=theirs",
    ]
    seconds = run(command, folder)
    (report,) = (folder / "theirs").rglob("results_*.json")
    results = json.loads(report.read_bytes())["results"]["rows"]
    return seconds, [results[f"{name},none"] for name in METRICS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rivals", metavar="RIVALS_PYTHON", type=os.path.abspath)
    parser.add_argument("--rows", type=int, default=300)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--batch-size", type=int, default=16, help="lm-eval's")
    args = parser.parse_args()

    (source,) = (Path(os.environ["HEARTFLOW_DATA_DIR"]) / "hellaswag").glob("*.jsonl")
    rows = source.read_bytes().splitlines(keepends=True)[: args.rows]
    seconds, counts = {}, {}
    for tool, measure in (("pytest-heartflow", ours), ("lm-eval", theirs)):
        # The first round downloads the model and compiles the tool's bytecode.
        for chosen in (rows[:2], rows):
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "rows.jsonl").write_bytes(b"".join(chosen))
                seconds[tool], shares = measure(args, Path(folder))
        acc, acc_norm = counts[tool] = [round(share * len(rows)) for share in shares]
        print(f"{tool:17} {seconds[tool]:6.1f} s  of {len(rows)}: acc {acc}, acc_norm {acc_norm}")
    apart = max(abs(a - b) for a, b in zip(*counts.values(), strict=True))
    print(f"cases apart: {apart} (target: at most 1)")
    print(f"time: {seconds['pytest-heartflow'] / seconds['lm-eval']:.2f}x (target: at most 1)")


if __name__ == "__main__":
    main()
