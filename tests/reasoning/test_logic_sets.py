"""The logic family on public sets: how much it answers, and that no answer is wrong."""

import json

import pytest

from heartflow import reason

# Rows whose labels don't follow from their own premises. docs/reasoner.md gives the reasons.
FLAWED = {
    *(f"neubaroco-{row}" for row in (304, 308, 312, 314, 346, 347, 348)),
    *(f"folio-{row}" for row in (160, 344, 352, 464, 497)),
}


# PARARULE-Plus's rows are long and all alike, so a quarter of them will do.
@pytest.mark.parametrize(
    ("name", "step", "share"), [("pararule", 4, 0.97), ("neubaroco", 1, 0.75), ("folio", 1, 0.11)]
)
def test_public_set(name, step, share, shared_data):
    lines = (shared_data / "reasoning" / f"{name}.jsonl").read_bytes().splitlines()
    rows = [json.loads(line) for line in lines[::step]]
    answers = [(row, reason(row["question"], row["choices"]).answer) for row in rows]
    wrong = {row["id"] for row, answer in answers if answer not in (None, row["answer"])}
    assert wrong <= FLAWED
    assert sum(answer == row["answer"] for row, answer in answers) >= share * len(rows)


def test_formal_fallacies(shared_data):
    task = json.loads((shared_data / "bbh" / "formal_fallacies.json").read_bytes())
    assert [reason(row["input"]).answer for row in task["examples"]] == [
        row["target"] for row in task["examples"]
    ]
