"""How often a follow-up reaches the model without the exchange before it.

    HEARTFLOW_DATA_DIR=../shared/data python benchmarks/session_follow_ups.py [--part all]

Cues were chosen on each set's even dialogues, the `tuning` part. The odd ones are `held-out`.
"""

import argparse
import gzip
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from heartflow import HeartFlow
from heartflow.models import Likelihoods, Message, Reply

SETS = ("mt-bench", "mt-bench-101", "kdconv-film")
PARTS = {"tuning": slice(0, None, 2), "held-out": slice(1, None, 2), "all": slice(None)}
TARGET = 0.02
_EDGE = 30  # Characters. A long turn may be shortened, so its start or its end stands for it.


class Recorded:
    """A model that gives the reply it is handed, and keeps what it was sent."""

    identity: Mapping[str, Any] = {}

    def __init__(self) -> None:
        self.reply = ""
        self.sent: Sequence[Message] = ()

    def chat(self, messages: Sequence[Message]) -> Reply:
        self.sent = messages
        return Reply(self.reply)

    def likelihoods(self, context: str, continuations: Sequence[str]) -> Likelihoods:
        raise NotImplementedError

    def close(self) -> None:
        pass


def dialogues(data: Path, name: str, part: str) -> list[list[dict[str, Any]]]:
    with gzip.open(data / "conversations" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line)["turns"] for line in lines][PARTS[part]]


def follow_ups(data: Path, name: str, part: str) -> Iterator[tuple[str, str, bool]]:
    """Each turn that needs the previous exchange, that exchange's message, and if it was lost."""
    for turns in dialogues(data, name, part):
        model = Recorded()
        engine, before = HeartFlow(model), ""
        for turn in turns:
            model.reply, model.sent = turn["reply"], ()
            engine.think_as_bridge(turn["user"])
            if turn["needs_previous"]:
                yield turn["user"], before, not _has_exchange(model.sent, before)
            before = turn["user"].strip()


def _has_exchange(sent: Sequence[Message], message: str) -> bool:
    """A turn that reached no model counts as lost."""
    if [each["role"] for each in sent[-3:]] != ["user", "assistant", "user"]:
        return False
    asked, answered = sent[-3]["content"], sent[-2]["content"]
    return answered != "…" and (message[:_EDGE] in asked or message[-_EDGE:] in asked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, default="held-out")
    parser.add_argument("--show", action="store_true", help="print the turns that lost it")
    options = parser.parse_args()
    for name in SETS:
        turns = list(follow_ups(Path(os.environ["HEARTFLOW_DATA_DIR"]), name, options.part))
        lost = [(before, text) for text, before, was_lost in turns if was_lost]
        share = len(lost) / len(turns)
        print(f"{name}: {len(lost)} of {len(turns)} ({share:.1%}); target {TARGET:.0%}")
        for before, text in lost if options.show else ():
            print(f"  {before[:100]!r} -> {text[:200]!r}")


if __name__ == "__main__":
    main()
