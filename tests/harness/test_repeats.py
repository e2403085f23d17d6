"""Repeats as one summary."""

import json

import pytest

from heartflow_evals import evaluate
from heartflow_evals.tables.stats import wilson

# Each case's replies in turn. `yes` is right.
TRIES = {
    "steady": ["yes", "yes", "yes"],
    "mostly": ["no", "yes", "yes"],
    "once": ["no", "no", "yes"],
    "never": ["no", "no", "no"],
}


@pytest.fixture
def run(save):
    def with_replies(tries, gate=()):
        save("set.json", json.dumps([{"id": i, "question": i, "answer": "yes"} for i in tries]))
        lines = (json.dumps({"id": i, "reply": reply}) for i in tries for reply in tries[i])
        replies = save("replies.jsonl", "\n".join(lines))
        return evaluate("set.json", replies=replies, repeats=3, mode="bare_model", gate=gate)

    return with_replies


def test_the_summary_joins_the_first_table_and_can_be_gated(run):
    report = run(TRIES, ["set:bare_model:pass@3>=75%", "set:bare_model:accuracy_worst>=0.3"])
    names = ["accuracy_mean", "accuracy_worst", "accuracy_majority", "flipped", "pass@2", "pass@3"]
    metrics = report.table("set", "bare_model").metrics
    assert [metrics[name] for name in names] == pytest.approx([0.5, 0.25, 0.5, 0.5, 2 / 3, 0.75])
    assert [gate.passed for gate in report.gates] == [True, False]


def test_repeats_that_always_agree_do_not_narrow_the_interval(run):
    metrics = run({name: TRIES[name] for name in ("steady", "never")}).tables[0].metrics
    assert (metrics["accuracy_mean_low"], metrics["accuracy_mean_high"]) == wilson(1, 2)


def test_an_error_in_a_later_repeat_fails_the_summarys_gate(run):
    report = run({"short": ["yes", "yes"]}, "set:bare_model:accuracy_mean>=0")
    assert not report.gates[0].passed
