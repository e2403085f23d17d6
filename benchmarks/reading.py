"""How often the reader agrees with published grades, and what reading costs.

    python -m benchmarks.reading DATA_DIR

The targets for agreement are in `TARGETS`. A third of the questions, chosen by a hash, were held
back while the reader was written. To compare CPU time with another version, run this file again
with that version first on PYTHONPATH: reading BIG-Bench Hard should cost no more than at 8f24aba.
"""

import gzip
import json
import sys
import time
import zlib
from pathlib import Path
from statistics import mean
from typing import Any

from heartflow.models import Reply
from heartflow_evals.cases import Case
from heartflow_evals.scoring import MATCHERS, score_reply
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset

TARGETS = {"gsm8k": 0.995, "math": 0.995, "gsm8k-prose": 0.98, "crux": 0.98, "mmlu-pro": 0.985}


def read_rows(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
        return list(map(json.loads, lines))


def is_correct(row: dict[str, Any], reply: str) -> bool:
    """With choices, the row's answer is a letter."""
    choices = tuple(row.get("choices", ()))
    answer = choices[ord(row["answer"]) - ord("A")] if choices else row["answer"]
    case = Case("id", "group", row["question"], choices, (answer,))
    return score_reply(case, Reply(reply), MATCHERS).outcome == "correct"


def agreement(rows: list[dict[str, Any]]) -> float:
    return mean(is_correct(row, row["reply"]) == row["correct"] for row in rows)


def main(data: Path) -> None:
    for name, target in TARGETS.items():
        rows = read_rows(data / "graded-replies" / f"{name}.jsonl.gz")
        held_back = [row for row in rows if zlib.crc32(row["question"].encode()) % 3 == 0]
        print(
            f"{name}: {agreement(rows):.2%} of {len(rows)} (target {target:.1%}),"
            f" {agreement(held_back):.2%} of {len(held_back)} held back"
        )
    cases = load_dataset("bigbench", Settings(data_dir=data)).cases
    for style in ("direct", "cot"):
        rows = read_rows(data / "bbh-codex" / f"{style}.jsonl.gz")
        replies = {row["question"]: Reply(row["reply"]) for row in rows}
        times = []
        for _ in range(3):
            started = time.process_time()
            for case in cases:
                score_reply(case, replies[case.question], MATCHERS)
            times.append(time.process_time() - started)
        print(f"BIG-Bench Hard, {style}: {min(times):.2f} s of CPU")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
