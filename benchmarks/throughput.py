"""Wall time of a model run on real data, start-up included, beside pydantic-evals and lm-eval.

    python -m benchmarks.throughput DATA_DIR [RIVALS_PYTHON]

Each tool asks the first 75 questions of each BIG-Bench Hard task, 64 at a time, of a server that
replays a real model's replies after 200 ms. RIVALS_PYTHON is the Python of an environment with
`pydantic-evals`, `openai` and `lm-eval[api]`.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from tests.support.replay import replay

LIMIT, LATENCY, CONCURRENCY, ROUNDS = 75, 0.2, 64, 3
TARGET = 1.3  # Times the ideal.
# Plugins that only the development environment has.
NOT_OURS = ["-pno:hypothesispytest", "-pno:timeout"]

PYDANTIC_EVALS = """
import json, sys
from openai import AsyncOpenAI
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EqualsExpected

client = AsyncOpenAI(base_url=sys.argv[1], api_key="none")

async def ask(question):
    messages = [{"role": "user", "content": question}]
    reply = await client.chat.completions.create(model="fixed", messages=messages)
    return reply.choices[0].message.content.strip()

rows = map(json.loads, open("cases.jsonl"))
cases = [Case(inputs=row["question"], expected_output=row["answer"]) for row in rows]
dataset = Dataset(name="bbh", cases=cases, evaluators=[EqualsExpected()])
report = dataset.evaluate_sync(ask, max_concurrency=int(sys.argv[2]), progress=False)
assert report.averages().assertions > 0.4 and not report.failures
"""

LM_EVAL_TASK = {
    "task": "bbh",
    "dataset_path": "json",
    "dataset_kwargs": {"data_files": {"test": "cases.jsonl"}},
    "test_split": "test",
    "output_type": "generate_until",
    "doc_to_text": "question",
    "doc_to_target": "answer",
    "metric_list": [{"metric": "exact_match"}],
}


def write_inputs(folder: Path, data: Path, limit: int) -> int:
    rows = [
        {"question": row["input"], "answer": row["target"]}
        for task in sorted(data.glob("bbh/*.json"))
        for row in json.loads(task.read_text())["examples"][:limit]
    ]
    (folder / "cases.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (folder / "tasks").mkdir()
    (folder / "tasks" / "bbh.yaml").write_text(yaml.safe_dump(LM_EVAL_TASK))
    return len(rows)


def commands(data: Path, rivals: str | None, url: str) -> dict[str, list[str]]:
    ours = {
        "dataset": "bigbench",
        "data-dir": data,
        "limit": LIMIT,
        "mode": "bare_model",
        "model": "fixed",
        "base-url": url,
        "concurrency": CONCURRENCY,
    }
    flags = [f"--heartflow-{name}={value}" for name, value in ours.items()]
    found = {"pytest-heartflow": [sys.executable, "-mpytest", *NOT_OURS, *flags]}
    if rivals:
        model = f"model=fixed,base_url={url}/chat/completions,num_concurrent={CONCURRENCY}"
        found["pydantic-evals"] = [rivals, "-c", PYDANTIC_EVALS, url, str(CONCURRENCY)]
        found["lm-eval"] = [
            *(rivals, "-mlm_eval", "--model=local-chat-completions", f"--model_args={model}"),
            *("--apply_chat_template", "--include_path=tasks", "--tasks=bbh"),
        ]
    return found


def timed(command: list[str], data: Path) -> tuple[float, float]:
    """Its seconds, and the least that the network allows. No cache of replies or data is warm."""
    with tempfile.TemporaryDirectory() as folder:
        count = write_inputs(Path(folder), data, LIMIT)
        environment = os.environ | {"HF_HOME": folder, "HF_HUB_OFFLINE": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        started = time.perf_counter()
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        seconds = time.perf_counter() - started
    if done.returncode:
        sys.exit(f"{command[1]} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return seconds, math.ceil(count / CONCURRENCY) * LATENCY


if __name__ == "__main__":
    data, rivals = Path(sys.argv[1]).resolve(), next(iter(sys.argv[2:]), None)
    with replay(data, "direct", LATENCY) as url:
        for name, command in commands(data, rivals and str(Path(rivals).absolute()), url).items():
            seconds, ideal = min(timed(command, data) for _ in range(ROUNDS))
            print(f"{name}: {seconds:.1f} s, {seconds / ideal:.2f} times the limit ({ideal:.1f} s)")
    print(f"Target: at most {TARGET} times, and ahead of the others")
