"""On public sets, the only answers that differ from a label are those where the label is flawed."""

import json

import pytest

from heartflow import reason
from heartflow.reasoning.families.arithmetic.answers import read_option

LEAST_SHARES = {"tram": 0.60, "ape210k": 0.16, "pararule": 0.97, "neubaroco": 0.75, "folio": 0.14}
FLAWED = {
    "ape210k-45": "the height is 10 dm, and the question asks for metres",
    "ape210k-493": "200 is 40 more than 160; the percent sign of the question was lost",
    "ape210k-590": "400 × (72 + 15) is 34800, and the label has two digits swapped",
    "neubaroco-304": "all A are B and no B is C, so no A is C",
    "neubaroco-346": "the same form as 304",
    "neubaroco-347": "the hypothesis follows, and is labelled neutral",
    "neubaroco-348": "the hypothesis is open, and is labelled a contradiction",
    "neubaroco-308": "neutral only if A is empty, and rows of the same form take it not to be",
    "neubaroco-312": "as 308",
    "neubaroco-314": "as 308",
    "folio-61": "K is beneficial, and nothing says that it is red or on a list",
    "folio-155": "Benji likes cheese and studies French, so the statement is false",
    "folio-160": "nothing says that Jill works at a school",
    "folio-201": "Mary may be a young professional with a child and no sports car",
    "folio-224": "the premises of 61, which say nothing of what K contains",
    "folio-272": "the premises of 201, which leave open where Mary lives",
    "folio-318": "the statement's condition includes its consequence, so it is true",
    "folio-344": "Mary doesn't work at a pool, so she is no teacher who does",
    "folio-352": "what needs no talent may still need practice",
    "folio-464": "no CD player is a suitable toy, so the statement is false",
    "folio-497": "nothing settles whether James is good at math",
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
