"""What surrounds a question is obeyed, or there is no answer."""

import re

import pytest

from heartflow import reason
from heartflow.reasoning.framing import clauses, unframe
from heartflow.reasoning.layout import normalise
from heartflow.reasoning.parsing.trace import tracing
from heartflow.reasoning.requests import Requests
from heartflow.resources import load_data

CASES = load_data("heartflow.reasoning.framing", "corpus.yaml")["cases"]


@pytest.mark.parametrize("case", CASES, ids=range(1, len(CASES) + 1))
def test_corpus(case):
    verdict = reason(case["question"], case.get("choices"))
    assert verdict.answer == case.get("answer"), verdict


def test_requests_inside_the_sentence_are_taken_out():
    framed = unframe(
        "Sort these words (using ASCII ordering) and return them as a comma-separated list: b, A",
        (),
    )
    assert framed.text == "Sort these words: b, A"
    assert framed.requests == {"collation": "ascii", "list": "comma"}


def test_a_menu_is_no_choice():
    verdict = reason("Is 7 prime? Answer yes or no.")
    assert (verdict.answer, verdict.choice) == ("Yes", None)


@pytest.mark.parametrize(
    ("style", "written"),
    [("", "a; b"), ("comma", "a, b"), ("single", "['a', 'b']"), ("double", '["a", "b"]')],
)
def test_a_list_is_written_as_asked(style, written):
    requests = Requests({"list": style})
    assert (requests.join(["a", "b"], "; "), requests.left()) == (written, [])


def test_every_rule_has_an_example():
    clauses.read_clause.cache_clear()
    with tracing() as readings:
        for case in CASES:
            reason(case["question"], case.get("choices"))
    for language in ("en", "zh"):
        rules = clauses.grammar_for(language).lines
        own = [top for reading in readings if reading.rules is rules for top in reading.steps]
        used = {step.rule for top in own for _, step in top.walk()}
        assert set(rules) - used <= {"courtesy"}  # It only picks out some of the others.


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_rewriting_of_chat_has_an_example(language):
    rewrites = load_data("heartflow.reasoning", "casual.yaml")[language]["rewrites"]
    texts, idle = [normalise(case["question"]) for case in CASES if "answer" in case], []
    for pattern, replacement in rewrites:
        before, texts = texts, [re.sub(pattern, replacement, text, flags=re.I) for text in texts]
        idle += [pattern] * (texts == before)
    assert idle == []
