"""The harness's dialogue kind, through real pytest runs."""

import json

import pytest

EVERY_CHECK_MISSES = """
kind: dialogue
cases:
  - turns:
      - {say: I work at Zentrix, reply: Noted.}
      - say: Where do I work?
        topic: cooking
        intent: Small_Talk
        mode: ask_back
        kind: passing_remark
        action: go_on
        present: Paris
        absent: Zentrix
        unstored: Zentrix
        blocks: Hello.
      - {say: Explain Plato's ethics, passes: Ask at Zentrix.}
"""


def run(pytester, dataset):
    return pytester.runpytest(f"--heartflow-dataset={dataset}", "--heartflow-report-dir=out")


def results(pytester):
    lines = (pytester.path / "out" / "cases.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def test_the_projects_dialogues_all_hold(pytester):
    assert run(pytester, "session-cases").ret == 0
    outcomes = [result["outcome"] for result in results(pytester)]
    assert len(outcomes) >= 60
    assert set(outcomes) == {"correct"}


def test_every_check_can_fail(pytester):
    run(pytester, pytester.makefile(".yaml", mine=EVERY_CHECK_MISSES)).assert_outcomes(failed=1)
    [result] = results(pytester)
    assert result["answer"] == "0 of 10 checks hold"
    assert "turn 2: the topic is work, not cooking" in result["reason"]


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ("{say: hi, topic: cookin}", "unknown topic 'cookin'; did you mean 'cooking'"),
        ("{say: hi, intent: chat}", "intent: Input should be"),
        ("{say: hi}", "no turn expects anything"),
    ],
)
def test_a_mistake_names_its_line(pytester, turn, message):
    path = pytester.makefile(".yaml", mine=f"kind: dialogue\ncases:\n  - turns: [{turn}]")
    result = run(pytester, path)
    assert result.ret != 0
    assert "mine.yaml:3: " in (output := f"{result.stdout}{result.stderr}")
    assert message in output
