"""Time for one message, and memory over a long conversation.

python benchmarks/session_speed.py [--messages 100000] [--cpu]
"""

import argparse
import gc
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import quantiles

from heartflow.session import Intent, Session
from heartflow.session.words import data

REPLY = "Here is one way to look at it, with the main reason first. 先说结论，再说理由。"
# `{n}` keeps them distinct, so that memory that isn't bounded would show.
PERSONAL = (
    "I work at Firm{n} as an analyst",
    "我女儿今年{n}天了",
    "How do I ask my boss for a raise?",
    "Tell me about zorb{n} and quux{n} gadgets",
    "continue",
    "that's private, forget it",
)


def messages() -> Iterator[str]:
    """The engine's own example messages in both languages, and one personal message in twenty."""
    pool = [text for topic in data("topics").values() for text in topic["examples"]]
    pool += [text for name in Intent for text in data(f"intents/{name}")["examples"].splitlines()]
    chance = random.Random(0)
    while True:
        source = PERSONAL if chance.random() < 0.05 else pool
        yield chance.choice(source).replace("{n}", str(chance.randrange(10**6)))


def exchange(session: Session, text: str) -> None:
    session.observe(text)
    session.context()
    session.is_right_action(REPLY)
    session.record_reply(REPLY)


def milliseconds(
    work: Callable[[str], object], count: int, clock: Callable[[], float]
) -> tuple[float, float]:
    """The median and the 95th percentile."""
    times = []
    for text in islice(messages(), count):
        start = clock()
        work(text)
        times.append(1000 * (clock() - start))
    cuts = quantiles(times, n=20)
    return cuts[9], cuts[18]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--cpu", action="store_true", help="time CPU, for a busy machine")
    options = parser.parse_args()
    total, clock = options.messages, time.thread_time if options.cpu else time.perf_counter

    start = time.process_time()
    exchange(Session(), "我在银行上班")
    print(f"First message, with loading and learning: {time.process_time() - start:.2f} s of CPU")
    print(f"A new Session: {milliseconds(lambda text: Session(), 500, clock)[0]:.3f} ms")
    _, reference = milliseconds(
        lambda text: SequenceMatcher(None, text, REPLY).ratio(), 3000, clock
    )
    print(f"Reference, difflib's ratio of message and reply: p95 {reference:.3f} ms")
    with tempfile.TemporaryDirectory() as folder:
        for label, work in (
            ("Observe", Session().observe),
            ("Observe, context, check and record", partial(exchange, Session())),
            ("The same with a memory file", partial(exchange, Session(memory=Path(folder, "m")))),
        ):
            median, p95 = milliseconds(work, 3000, clock)
            print(
                f"{label}: median {median:.2f} ms, p95 {p95:.2f} ms "
                f"({p95 / reference:.0f} x the reference); target p95 under 2 ms"
            )

    session, stream, blocks = Session(), messages(), []
    for _ in range(5):
        for text in islice(stream, total // 5):
            exchange(session, text)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    print(f"Python's allocated blocks after each fifth of {total:,} messages: {blocks}")
    print(f"Last to second: {blocks[-1] / blocks[1]:.3f}; target about 1")


if __name__ == "__main__":
    main()
