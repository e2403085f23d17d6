"""Short conversations that the bridge once spoiled. They are model-written and model-labelled."""

import json
from pathlib import Path

import pytest

from heartflow import HeartFlow
from tests.support.fake_server import FakeServer

LINES = Path(__file__).with_name("conversations.jsonl").read_text("utf-8").splitlines()
ROWS = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["id"])
def test_the_last_turn(row, tmp_path):
    memory = tmp_path / "memory.db" if row.get("memory") else None
    with FakeServer("") as server, HeartFlow("m", base_url=server.url, memory=memory) as engine:
        for message, reply in row["turns"]:
            server.steps, server.requests = [reply], []
            result = engine.think_as_bridge(message)
    sent = "\n".join(request.prompt for request in server.requests)
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    holds = {
        "sent": lambda text: text in sent,
        "not_sent": lambda text: sent and text not in sent,
        "shown": lambda text: text in result.final_response,
        "not_shown": lambda text: text not in result.final_response,
        "unstored": lambda text: stored and text.encode() not in stored,
    }
    (expectation,) = row.keys() - {"id", "turns", "memory"}
    assert result.errors == ()
    assert holds[expectation](row[expectation]), (sent, result.final_response)
