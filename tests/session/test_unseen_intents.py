"""Model-written, model-labelled messages that no rule was fitted to. Keep it so."""

import json
from pathlib import Path
from statistics import mean

from heartflow.session import Session


def test_intent_is_right_on_85_percent():
    lines = Path(__file__).with_name("unseen_intents.jsonl").read_text("utf-8").splitlines()
    rows = [json.loads(line) for line in lines]
    assert (
        mean(Session().observe(row["text"]).intent.primary == row["intent"] for row in rows) >= 0.85
    )
