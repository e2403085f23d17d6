"""Topic accuracy on CrossWOZ and CLINC150, through `Session` with its default settings.

    HEARTFLOW_DATA_DIR=../shared/data python benchmarks/session_topics.py [--semantic] [--draws N]

Settings were chosen on the `tuning` part of each set. The `held-out` part is the one to report.
"""

import argparse
import json
import os
import random
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Any

from heartflow.session import Session, load_topics

PARTS = ("tuning", "held-out")


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def user_turns(dialogue: dict[str, Any]) -> list[dict[str, Any]]:
    return [turn for turn in dialogue["turns"] if turn["role"] == "usr"]


def draw(pools: dict[str, list[str]], size: int, seed: int) -> dict[str, list[str]]:
    chance = random.Random(seed)
    return {name: chance.sample(pool, min(size, len(pool))) for name, pool in pools.items()}


def crosswoz(
    data: Path, part: str, seed: int, *, replies: bool = False, semantic: bool = False
) -> float:
    """Examples come from dialogues 0-199; 200-299 are for tuning and 300-499 are held out."""
    dialogues = rows(data / "crosswoz" / "val.jsonl")
    openers = defaultdict(list)
    for dialogue in dialogues[:200]:
        seen: set[str] = set()
        for turn in user_turns(dialogue):
            if len(turn["domains"]) == 1 and turn["domains"][0] not in seen:
                openers[turn["domains"][0]].append(turn["text"])
            seen.update(turn["domains"])
    topics = load_topics(draw(openers, 30, seed), semantic=semantic)
    right = []
    for dialogue in dialogues[200:300] if part == "tuning" else dialogues[300:]:
        session = Session(topics=topics)
        for turn in dialogue["turns"]:
            if turn["role"] == "usr":
                topic = session.observe(turn["text"]).topic
                if len(turn["domains"]) == 1:
                    right.append(topic == turn["domains"][0])
            elif replies:
                session.record_reply(turn["text"])
    return mean(right)


def clinc(data: Path, part: str, seed: int, *, semantic: bool = False) -> tuple[float, float]:
    """The share of in-scope messages that are right, and of out-of-scope ones left unassigned.

    Examples come from the training split. The validation split's even rows are for tuning.
    """
    pools = defaultdict(list)
    for row in rows(data / "clinc150" / "train.jsonl"):
        if row["domain"]:
            pools[row["domain"]].append(row["text"])
    topics = load_topics(draw(pools, 100, seed), semantic=semantic)
    in_scope: list[bool] = []
    out_of_scope: list[bool] = []
    for row in rows(data / "clinc150" / "val.jsonl")[PARTS.index(part) :: 2]:
        topic = Session(topics=topics).observe(row["text"]).topic
        (in_scope if row["domain"] else out_of_scope).append(topic == row["domain"])
    return mean(in_scope), mean(out_of_scope)


def spread(values: list[float]) -> str:
    return f"{mean(values):.1%} ({min(values):.1%} to {max(values):.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--semantic", action="store_true", help="use sentence embeddings too")
    parser.add_argument("--draws", type=int, default=5, help="how many draws of examples")
    parser.add_argument("--part", choices=PARTS, default="held-out")
    options = parser.parse_args()
    if not (folder := os.environ.get("HEARTFLOW_DATA_DIR")):
        parser.error("set HEARTFLOW_DATA_DIR to the folder with crosswoz/ and clinc150/")
    data, part, semantic = Path(folder), options.part, options.semantic
    seeds = range(options.draws)
    print(f"The {part} part: the mean and range of {options.draws} draws of examples")
    for label, replies in (("user turns alone", False), ("replies recorded", True)):
        scores = [crosswoz(data, part, seed, replies=replies, semantic=semantic) for seed in seeds]
        print(f"CrossWOZ, {label}: {spread(scores)}; target 90%")
    results = [clinc(data, part, seed, semantic=semantic) for seed in seeds]
    print(f"CLINC150, in scope: {spread([right for right, _ in results])}; target 85%")
    print(f"CLINC150, out of scope left unassigned: {spread([left for _, left in results])}")


if __name__ == "__main__":
    main()
