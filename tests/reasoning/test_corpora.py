"""Each family's corpus.yaml holds questions that it must answer, and some that none may."""

import pytest

from heartflow import reason
from heartflow.reasoning.registry import BUILT_IN
from heartflow.resources import load_data

CORPORA = {
    family: load_data(f"heartflow.reasoning.families.{family}", "corpus.yaml")["cases"]
    for family in BUILT_IN
}


def cases(*, abstain):
    return [
        pytest.param(family, case, id=f"{family}-{number}")
        for family, corpus in CORPORA.items()
        for number, case in enumerate(corpus, 1)
        if ("abstain" in case) == abstain
    ]


@pytest.mark.parametrize(("family", "case"), cases(abstain=False))
def test_must_answer(family, case):
    verdict = reason(case["question"], case.get("choices"))
    assert (verdict.answer, verdict.solver) == (case["answer"], family), verdict
    assert verdict.proof


@pytest.mark.parametrize(("family", "case"), cases(abstain=True))
def test_must_abstain(family, case):
    verdict = reason(case["question"], case.get("choices"))
    assert verdict.answer is None, verdict
    assert verdict.reason


@pytest.mark.parametrize("family", BUILT_IN)
def test_corpus_has_both_kinds(family):
    assert {"abstain" in case for case in CORPORA[family]} == {True, False}
