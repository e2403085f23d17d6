"""The bridge on public data: false calculations, refined replies and emotion.

    HEARTFLOW_DATA_DIR=../shared/data python benchmarks/bridge_quality.py [--part tuning]

The emotion lexicon was adjusted on GoEmotions' even rows. The odd rows are the ones to report.
"""

import argparse
import ast
import gzip
import json
import operator
import os
import re
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import Any

from heartflow.bridge import analyze_tone, llm_to_user
from heartflow.bridge.reply.quality import filter_quality
from heartflow.bridge.reply.review import review_reply
from heartflow.models import Reply
from heartflow.models.reading import read_text

PARTS = ("tuning", "held-out")
EKMAN = ("anger", "disgust", "fear", "joy", "sadness", "surprise")
ARITHMETIC = "multistep_arithmetic_two"
OPERATIONS: dict[type, Any] = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}


def recorded_replies(data: Path) -> list[dict[str, Any]]:
    with gzip.open(data / "bbh-codex" / "cot.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def has_false_calculation(reply: str) -> bool:
    """The label: some `=` has whole-number arithmetic on both sides, and the two differ.

    It uses Python's own parser, and none of the bridge's code.
    """
    for sentence in re.split(r"\.\s|\.$|\n", reply):
        values = [_value(side) for side in sentence.split("=")]
        if any(None not in pair and pair[0] != pair[1] for pair in pairwise(values)):
            return True
    return False


def _value(side: str) -> int | None:
    try:
        return _worked_out(ast.parse(side.strip(), mode="eval").body)
    except (SyntaxError, KeyError):
        return None


def _worked_out(node: ast.expr) -> int:
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.USub(), operand):
            return -_worked_out(operand)
        case ast.BinOp(left, sign, right):
            return int(OPERATIONS[type(sign)](_worked_out(left), _worked_out(right)))
    raise KeyError(node)


def is_flagged(row: dict[str, Any]) -> bool:
    return bool(review_reply(row["reply"], row["question"], "en").corrections)


def calculation_flags(rows: list[dict[str, Any]]) -> tuple[list[bool], list[bool]]:
    """Whether each reply is flagged: those with a false calculation, then the others."""
    false: list[bool] = []
    sound: list[bool] = []
    for row in rows:
        if row["task"] == ARITHMETIC:
            (false if has_false_calculation(row["reply"]) else sound).append(is_flagged(row))
    return false, sound


def refinement(rows: list[dict[str, Any]]) -> tuple[int, int]:
    """How many replies refining changes, and in how many the extracted answer changes."""
    changed = [(r["reply"], new) for r in rows if (new := llm_to_user(r["reply"])) != r["reply"]]
    return len(changed), sum(_answers(old) != _answers(new) for old, new in changed)


def _answers(reply: str) -> tuple[str | None, list[str]]:
    """By the harness's reader, and by the phrase that the published evaluation looks for."""
    stated = [answer.strip() for answer in re.findall(r"the answer is (.*)", reply)]
    return read_text(Reply(reply)).answer, stated


def emotion_f1(data: Path, part: str) -> dict[str, float]:
    """A comment may have several labels; the bridge gives one."""
    lines = (data / "goemotions" / "dev.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines[PARTS.index(part) :: 2]]
    pairs = [(analyze_tone(row["text"]).emotion, row["emotions"]) for row in rows]
    scores = {}
    for emotion in (*EKMAN, "neutral"):
        hits = sum(given == emotion and emotion in labels for given, labels in pairs)
        total = sum((given == emotion) + (emotion in labels) for given, labels in pairs)
        scores[emotion] = 2 * hits / total
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, default="held-out")
    part = parser.parse_args().part
    if not (folder := os.environ.get("HEARTFLOW_DATA_DIR")):
        parser.error("set HEARTFLOW_DATA_DIR to the folder with bbh-codex/ and goemotions/")
    rows = recorded_replies(Path(folder))
    false, sound = calculation_flags(rows)
    print(f"False calculations flagged: {sum(false)} of {len(false)}; target 80%")
    print(f"Other arithmetic replies flagged: {sum(sound)} of {len(sound)}; target under 1%")
    others = [is_flagged(row) for row in rows if row["task"] != ARITHMETIC]
    print(f"Replies to the other tasks flagged: {sum(others)} of {len(others):,}")
    looping = [row for row in rows if not filter_quality(row["reply"]).passed]
    answered = sum("the answer is" in row["reply"] for row in looping)
    print(f"The quality filter refuses {len(looping)} replies, of which {answered} had an answer")
    changed, altered = refinement(rows)
    print(f"Refining {len(rows):,} replies changes {changed}, and {altered} answers; target 0")
    scores = emotion_f1(Path(folder), part)
    print(f"Emotion F1, {part}:", ", ".join(f"{name} {f1:.2f}" for name, f1 in scores.items()))
    print(f"Macro-F1 of the six: {mean(scores[name] for name in EKMAN):.3f}; target 0.40")
    print(f"Macro-F1 with neutral: {mean(scores.values()):.3f}; target 0.40")


if __name__ == "__main__":
    main()
