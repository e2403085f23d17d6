"""Questions that were once given a wrong proof. Abstaining is always acceptable."""

import json
from pathlib import Path

import pytest

from heartflow import reason

LINES = Path(__file__).with_name("wrong-proofs.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("row", list(map(json.loads, LINES)), ids=range(1, len(LINES) + 1))
def test_the_answer_is_right_or_there_is_none(row):
    assert reason(row["question"], row.get("choices")).answer in (row["right"], None), row["cause"]
