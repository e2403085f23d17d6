"""The bridge on public data: false calculations and emotion.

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
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import Any

from heartflow.bridge import analyze_tone
from heartflow.bridge.reply.quality import filter_quality
from heartflow.bridge.reply.review import review_reply

PARTS = ("tuning", "held-out")
EKMAN = ("anger", "disgust", "fear", "joy", "sadness", "surprise")
ARITHMETIC = "multistep_arithmetic_two"
OPERATIONS: dict[type, Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def recorded_replies(data: Path) -> list[dict[str, Any]]:
    with gzip.open(data / "bbh-codex" / "cot.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def has_false_calculation(reply: str) -> bool:
    """The label: some `=` has arithmetic of whole numbers on both sides, and the two differ.

    It uses Python's own parser, and none of the bridge's code.
    """
    for sentence in re.split(r"\.\s|\.$|\n", reply):
        values = [_value(side) for side in sentence.split("=")]
        if any(None not in pair and pair[0] != pair[1] for pair in pairwise(values)):
            return True
    return False


def _value(side: str) -> Fraction | None:
    try:
        return _worked_out(ast.parse(side.strip(), mode="eval").body)
    except (SyntaxError, KeyError, ZeroDivisionError):
        return None


def _worked_out(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(int(number)):
            return Fraction(number)
        case ast.UnaryOp(ast.USub(), operand):
            return -_worked_out(operand)
        case ast.BinOp(left, sign, right):
            return Fraction(OPERATIONS[type(sign)](_worked_out(left), _worked_out(right)))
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


def corrected_though_right(data: Path) -> tuple[int, list[str]]:
    """Of the real replies that reach the right answer: how many, and what is corrected in each.

    A right answer can follow a false step, so these are an upper bound on false alarms.
    """
    count, found = 0, []
    for path in sorted((data / "graded-replies").glob("*.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for row in (row for row in map(json.loads, lines) if row["correct"]):
                count += 1
                wrong = review_reply(row["reply"], "", "en").corrections
                found += [f"{claim.statement}; {claim.truth}" for claim in wrong[:1]]
    return count, found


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
        parser.error("set HEARTFLOW_DATA_DIR to the folder with the public data")
    rows = recorded_replies(Path(folder))
    false, sound = calculation_flags(rows)
    print(f"False calculations flagged: {sum(false)} of {len(false)}; target 80%")
    print(f"Other arithmetic replies flagged: {sum(sound)} of {len(sound)}; target under 1%")
    others = [is_flagged(row) for row in rows if row["task"] != ARITHMETIC]
    print(f"Replies to the other tasks flagged: {sum(others)} of {len(others):,}")
    count, found = corrected_though_right(Path(folder))
    print(f"Replies with a right answer that are corrected: {len(found)} of {count:,}")
    print(*found, sep="\n")
    looping = [row for row in rows if not filter_quality(row["reply"]).passed]
    answered = sum("the answer is" in row["reply"] for row in looping)
    print(f"The quality filter refuses {len(looping)} replies, of which {answered} had an answer")
    scores = emotion_f1(Path(folder), part)
    print(f"Emotion F1, {part}:", ", ".join(f"{name} {f1:.2f}" for name, f1 in scores.items()))
    print(f"Macro-F1 of the six: {mean(scores[name] for name in EKMAN):.3f}; target 0.40")
    print(f"Macro-F1 with neutral: {mean(scores.values()):.3f}; target 0.40")


if __name__ == "__main__":
    main()
