"""On public sets, the only answers that differ from a label are those where the label is flawed."""

import json

import pytest

from heartflow import reason
from heartflow.reasoning.families.arithmetic.answers import read_option

LEAST_SHARES = {"tram": 0.60, "ape210k": 0.08, "pararule": 0.90}
FLAWED = {
    "ape210k-493": "200 is 40 more than 160; the percent sign of the question was lost",
    "ape210k-590": "400 × (72 + 15) is 34800, and the label has two digits swapped",
}


def agrees(answer, row):
    if "choices" in row:
        return answer == row["answer"]
    return read_option(answer) == read_option(row["answer"])


@pytest.mark.parametrize("name", LEAST_SHARES)
def test_share_that_is_right(shared_data, name):
    lines = (shared_data / "reasoning" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    right, wrong = 0, set()
    for row in map(json.loads, lines):
        answer = reason(row["question"], row.get("choices")).answer
        if answer is not None and agrees(answer, row):
            right += 1
        elif answer is not None:
            wrong.add(row["id"])
    assert wrong <= FLAWED.keys()
    assert right >= LEAST_SHARES[name] * len(lines)
