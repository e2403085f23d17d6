"""Wall time of a whole model run, start-up included, beside pydantic-evals and lm-eval.

    python benchmarks/throughput.py RIVALS_PYTHON [--cases 2000] [--latency 0.2] [--concurrency 64]

RIVALS_PYTHON is the Python of an environment with `pydantic-evals`, `openai` and `lm-eval[api]`.
Each tool asks the same questions of a loopback server that answers after a fixed delay.
"""

import argparse
import asyncio
import json
import math
import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import yaml

TARGET = 1.3  # Times the ideal.

PYDANTIC_EVALS = """
import json, sys
from openai import AsyncOpenAI
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EqualsExpected

client = AsyncOpenAI(base_url=sys.argv[1], api_key="none")

async def ask(question):
    messages = [{"role": "user", "content": question}]
    reply = await client.chat.completions.create(model="fixed", messages=messages)
    return reply.choices[0].message.content

rows = map(json.loads, open("cases.jsonl"))
cases = [Case(inputs=row["question"], expected_output=row["answer"]) for row in rows]
dataset = Dataset(name="parcels", cases=cases, evaluators=[EqualsExpected()])
report = dataset.evaluate_sync(ask, max_concurrency=int(sys.argv[2]), progress=False)
assert report.averages().assertions == 1 and not report.failures
"""

LM_EVAL_TASK = {
    "task": "parcels",
    "dataset_path": "json",
    "dataset_kwargs": {"data_files": {"test": "cases.jsonl"}},
    "test_split": "test",
    "output_type": "generate_until",
    "doc_to_text": "question",
    "doc_to_target": "answer",
    "metric_list": [{"metric": "exact_match"}],
}

MESSAGE = {"role": "assistant", "content": "blue"}
REPLY = json.dumps(
    {
        "choices": [{"index": 0, "message": MESSAGE, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": 10, "completion_tokens": 1, "total_tokens": 11},
    }
).encode()
HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"


class Server:
    def __init__(self, latency: float) -> None:
        self.latency = latency
        self.requests = self.in_flight = self.peak = 0
        loop = asyncio.new_event_loop()
        self.listener = loop.run_until_complete(
            asyncio.start_server(self.serve, "127.0.0.1", 0, backlog=1024)
        )
        self.url = f"http://127.0.0.1:{self.listener.sockets[0].getsockname()[1]}/v1"
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while head := (await reader.readuntil(b"\r\n\r\n")).lower():
                await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
                self.requests += 1
                self.in_flight += 1
                self.peak = max(self.peak, self.in_flight)
                await asyncio.sleep(self.latency)
                self.in_flight -= 1
                writer.write(HEAD % len(REPLY) + REPLY)
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()


def write_inputs(folder: Path, count: int) -> None:
    cases = [{"question": f"What colour is parcel {n}?", "answer": "blue"} for n in range(count)]
    (folder / "parcels.yaml").write_text(yaml.safe_dump({"cases": cases}))
    (folder / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    (folder / "tasks").mkdir()
    (folder / "tasks" / "parcels.yaml").write_text(yaml.safe_dump(LM_EVAL_TASK))


def commands(rivals: str, url: str, concurrency: int) -> dict[str, list[str]]:
    return {
        "pytest-heartflow": [
            sys.executable,
            "-mpytest",
            "--heartflow-dataset=parcels.yaml",
            "--heartflow-mode=bare_model",
            "--heartflow-model=fixed",
            f"--heartflow-base-url={url}",
            f"--heartflow-concurrency={concurrency}",
        ],
        "pydantic-evals": [rivals, "-c", PYDANTIC_EVALS, url, str(concurrency)],
        "lm-eval": [
            rivals,
            "-mlm_eval",
            "--model=local-chat-completions",
            f"--model_args=model=fixed,base_url={url}/chat/completions,num_concurrent={concurrency}",
            "--apply_chat_template",
            "--include_path=tasks",
            "--tasks=parcels",
        ],
    }


def timed(command: list[str], count: int) -> float:
    """In a new folder, so that no cache of replies or of data is warm."""
    with tempfile.TemporaryDirectory() as folder:
        write_inputs(Path(folder), count)
        environment = os.environ | {"HF_HOME": folder, "HF_HUB_OFFLINE": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        started = time.perf_counter()
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        seconds = time.perf_counter() - started
    if done.returncode:
        sys.exit(f"{command[1]} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rivals", metavar="RIVALS_PYTHON", type=os.path.abspath)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--latency", type=float, default=0.2)
    parser.add_argument("--concurrency", type=int, default=64)
    args = parser.parse_args()

    server = Server(args.latency)
    ideal = math.ceil(args.cases / args.concurrency) * args.latency
    print(f"{args.cases} cases: ideal {ideal:.1f} s, target {TARGET * ideal:.1f} s ({TARGET}x)")
    for name, command in commands(args.rivals, server.url, args.concurrency).items():
        timed(command, 1)  # Compiles the tool's bytecode.
        server.requests = server.peak = 0
        seconds = timed(command, args.cases)
        print(
            f"{name:17} {seconds:5.1f} s  {seconds / ideal:.2f}x  "
            f"{server.requests} requests, at most {server.peak} at once"
        )


if __name__ == "__main__":
    main()
