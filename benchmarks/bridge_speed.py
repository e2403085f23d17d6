"""The time that the bridge adds to a message, with a model that answers at once.

    HEARTFLOW_DATA_DIR=../shared/data python benchmarks/bridge_speed.py [--cpu-time]

It covers all six steps, the conversation's own work and `to_dict()`. The reference is what the
bridge builds on: the conversation and the reasoner alone, on the same messages. Each message is
timed once, so the bridge's figures include the loading of word lists and grammars at first use. The
reference runs afterwards, with them loaded.
"""

import argparse
import json
import os
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import quantiles

from bridge_quality import recorded_replies

from heartflow import HeartFlow, reason
from heartflow.models import Message, Reply
from heartflow.session import Session

MESSAGES = 1000
TURNS = 20  # In each conversation.

Pairs = Sequence[tuple[str, str]]
Start = Callable[[Pairs], Callable[[str], object]]


def english(data: Path) -> Pairs:
    """CLINC150's requests, answered with recorded chain-of-thought replies of every task."""
    lines = (data / "clinc150" / "val.jsonl").read_text(encoding="utf-8").splitlines()
    replies = [row["reply"] for row in recorded_replies(data)]
    messages = [json.loads(line)["text"] for line in lines]
    return list(zip(messages[::3], replies[::6], strict=False))[:MESSAGES]


def chinese(data: Path) -> Pairs:
    """CrossWOZ's turns, each with its own reply."""
    lines = (data / "crosswoz" / "val.jsonl").read_text(encoding="utf-8").splitlines()
    texts = [turn["text"] for line in lines for turn in json.loads(line)["turns"]]
    return list(zip(texts[::2], texts[1::2], strict=False))[:MESSAGES]


class InstantModel:
    def __init__(self, pairs: Pairs) -> None:
        self._replies = dict(pairs)

    def chat(self, messages: Sequence[Message]) -> Reply:
        return Reply(self._replies[messages[-1]["content"]])


def bridged(pairs: Pairs) -> Callable[[str], object]:
    engine = HeartFlow(InstantModel(pairs))
    return lambda text: engine.think_as_bridge(text).to_dict()


def unbridged(pairs: Pairs) -> Callable[[str], object]:
    session, replies = Session(), dict(pairs)
    return lambda text: (session.observe(text), reason(text), session.record_reply(replies[text]))


def timed(pairs: Pairs, start: Start, clock: Callable[[], float]) -> Iterator[float]:
    """Milliseconds for each message."""
    for first in range(0, len(pairs), TURNS):
        conversation = pairs[first : first + TURNS]
        take = start(conversation)
        for text, _ in conversation:
            began = clock()
            take(text)
            yield 1000 * (clock() - began)


def median_and_p95(pairs: Pairs, start: Start, clock: Callable[[], float]) -> tuple[float, float]:
    cuts = quantiles(timed(pairs, start, clock), n=20)
    return cuts[9], cuts[18]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine")
    clock = time.process_time if parser.parse_args().cpu_time else time.perf_counter
    if not (folder := os.environ.get("HEARTFLOW_DATA_DIR")):
        parser.error(
            "set HEARTFLOW_DATA_DIR to the folder with clinc150/, crosswoz/ and bbh-codex/"
        )
    for name, load in (("English", english), ("Chinese", chinese)):
        pairs = load(Path(folder))
        median, p95 = median_and_p95(pairs, bridged, clock)
        _, reference = median_and_p95(pairs, unbridged, clock)
        length = sum(len(reply) for _, reply in pairs) // len(pairs)
        print(
            f"{name}, replies of {length} characters: median {median:.2f} ms, p95 {p95:.2f} ms "
            f"({p95 / reference:.1f} times the reference, {reference:.2f} ms); target under 5 ms"
        )


if __name__ == "__main__":
    main()
