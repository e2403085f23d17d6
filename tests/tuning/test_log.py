import asyncio
import json
import subprocess
import sys
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import pytest

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals import evaluate

LOG = Path("logs/decisions.jsonl")

pytestmark = pytest.mark.usefixtures("quiz")


def logged():
    return [json.loads(line) for line in LOG.read_bytes().splitlines()]


def cascade(**options):
    unsure = {"answer": "wrong", "confidence": 0.2, "solver": "hunch"}
    return Cascade(
        Tier("rules", lambda input: unsure, threshold=0.5),
        ModelTier("model", lambda input: {"answer": "right", "usage": {"cost": 0.25}}),
        name="support",
        **options,
    )


def test_a_line_for_each_decision():
    cascade()("not logged")
    assert not list(Path().iterdir())
    cascade(log=LOG)("退款\n\ud83d", ["right", "wrong"])
    asyncio.run(cascade(log=LOG).with_thresholds({"model": None}).run_async({"n": {1}}))
    first, second = logged()
    assert datetime.fromisoformat(first.pop("time")).tzinfo
    keys = ("tier", "answer", "confidence", "accepted", "rule", "by_model", "cost")
    rows = [("rules", "wrong", 0.2, False, "hunch", False, 0)]
    rows.append(("model", "right", None, True, None, True, 0.25))
    assert first == {
        "format": 1,
        "cascade": "support",
        "input": "退款\n\ud83d",
        "choices": ["right", "wrong"],
        "answer": "right",
        "tier": "model",
        "cost": 0.25,
        "attempts": [dict(zip(keys, row, strict=True)) for row in rows],
    }
    assert (second["input"], second["answer"], second["tier"]) == ({"n": [1]}, None, None)


def test_redaction_reaches_the_log_alone():
    @dataclass
    class Ticket:
        card: str

    def redact(ticket):
        ticket.card = "#"
        return ticket

    def broken(ticket):
        raise ValueError(ticket)

    tiers = Tier("broken", broken, on_error="next"), Tier("length", lambda t: len(t.card))
    ticket = Ticket("secret")
    assert Cascade(*tiers, log=LOG, redact=redact)(ticket).answer == 6
    assert ticket.card == "secret"
    assert "secret" not in LOG.read_text()
    assert (logged()[0]["input"], logged()[0]["attempts"][0]["error"]) == (
        {"card": "#"},
        "ValueError",
    )


def test_a_log_that_fails_warns_once_and_fails_no_request(caplog):
    Path("file").touch()
    for support in (cascade(log="file/log.jsonl"), cascade(log=LOG, redact=int)):
        assert [support("secret").answer for _ in range(3)] == ["right"] * 3
    assert caplog.text.count("not being logged") == 2
    assert "secret" not in caplog.text
    assert not LOG.exists()


def test_lines_from_several_processes_stay_whole():
    program = f"""
import sys
from heartflow import Cascade, Tier
support = Cascade(Tier("length", lambda text: len(text)), log={str(LOG)!r})
print(flush=True), input()
for _ in range(100):
    support(sys.argv[1] * 20_000)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", program, each], **pipes) for each in "abc"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert sorted(line["input"] for line in logged()) == sorted([c * 20_000 for c in "abc"] * 100)


def test_an_evaluation_never_writes_to_it(quiz):
    support = cascade(log=LOG)
    outer = Cascade(Tier("plain", support), ModelTier("async", support.run_async, concurrent=True))
    report = evaluate(quiz.cases(3), cascade=[support, outer])
    assert {table.errors for table in report.tables} == {0}
    assert not LOG.exists()
    support("afterwards")
    assert len(logged()) == 1
