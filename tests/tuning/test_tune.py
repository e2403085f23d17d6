import json
from pathlib import Path

import pytest

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals import evaluate
from tests.support.replay import nine_models

OUT = Path("thresholds.json")


@pytest.fixture
def tune(command):
    return lambda *options, **how: command("tune", "report", "--out", OUT, *options, **how)


def written():
    return json.loads(OUT.read_text())


def whole(report):
    return [table for table in report.tables if table.mode != "bare_model"][-1].metrics


@pytest.mark.parametrize(
    ("options", "holds"),
    [
        ("--min-accuracy 0.85", lambda m: m["accuracy"] >= 0.85),
        ("--max-cost 0.1", lambda m: 0 < m["cost"] <= 0.1),
        ("--min-precision 0.95", lambda m: m["precision"] >= 0.95 and m["coverage"] > 0.5),
        ("--min-precision 0.9 --max-cost 0.1", lambda m: m["precision"] >= 0.9 > m["cost"] * 8),
        ("--min-accuracy 0.6 --confidence 0.9", lambda m: m["accuracy"] > 0.6),
    ],
)
def test_the_next_run_meets_the_target_with_the_figures_foretold(quiz, tune, options, holds):
    evaluate(quiz.cases(), cascade=quiz.cascade(), report_dir="report")
    shown = tune(*options.split())
    for words in ("small alone", "today", "on unseen cases", "The confidence of small", "risk"):
        assert words in shown
    metrics = {"cost": 0} | whole(evaluate("quiz.csv", cascade=quiz.cascade(), thresholds=OUT))
    assert holds(metrics)
    assert written()["figures"] == {name: metrics[name] for name in written()["figures"]}


def test_a_target_out_of_reach_exits_1_with_the_nearest(quiz, tune):
    tier = ModelTier(
        "model", lambda q: {"answer": "right"[int(q[-1]) // 8 :], "usage": {"cost": 1}}
    )
    evaluate(quiz.cases(20), cascade=Cascade(tier), report_dir="report")
    assert "nearest 20.0000 80.0" in tune("--min-accuracy", 0.9, status=1)
    assert "nearest 20.0000 80.0" in tune("--max-cost", 5, status=1)
    assert "would take about" in tune("--min-accuracy", 0.75, "--confidence", 0.95, status=1)
    assert not OUT.exists()


def test_confidences_below_zero_keep_their_meaning_in_the_file(quiz, tune):
    tier = Tier("scorer", lambda q: {"answer": "right", "confidence": -len(q)}, threshold=-6.5)
    evaluate(quiz.cases(20), cascade=Cascade(tier), report_dir="report")
    tune("--min-accuracy", 1)
    assert Cascade(tier).with_thresholds(OUT)("a long question").answer == "right"


def test_a_tier_that_was_left_out_stays_out_when_tuned_again(quiz, tune):
    evaluate(quiz.cases(), cascade=quiz.cascade(), report_dir="report")
    tune("--max-cost", 0.009)
    assert written()["thresholds"]["large"] is None
    evaluate("quiz.csv", cascade=quiz.cascade(), thresholds=OUT, report_dir="report")
    tune("--max-cost", 0.009)
    assert written()["thresholds"]["large"] is None


def test_it_asks_which_cascade_and_dataset(quiz, tune):
    cascades = [quiz.cascade("one"), quiz.cascade("two")]
    evaluate(quiz.cases(5), quiz.cases(7, "more"), cascade=cascades, report_dir="report")
    assert "--cascade: this report has one, two" in tune("--max-cost", 1, status=2)
    options = ("--max-cost", 1, "--cascade", "two")
    assert "--dataset: this report has quiz, more" in tune(*options, status=2)
    assert "two on the 7 cases" in tune(*options, "--dataset=more")
    assert "two on the 12 cases" in tune(*options, "--dataset=more", "--dataset=quiz")


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"mode": "rule_only"}, "in all three modes"),
        ({"mode": "llm_fallback"}, "in all three modes"),
        ({"mode": "bare_model"}, "in all three modes"),
        ({"cascade": ()}, "--heartflow-cascade"),
        ({"cascade": Cascade(ModelTier("app", lambda question: "right"))}, "Give it prices"),
    ],
)
def test_a_report_that_lacks_something_says_what_to_run(quiz, tune, options, advice):
    evaluate(quiz.cases(9), report_dir="report", **{"cascade": quiz.cascade()} | options)
    assert advice in tune("--min-accuracy", 0.5, status=2)


def test_bad_arguments_and_other_peoples_files(quiz, tune):
    assert "give a target" in tune(status=2)
    assert "must be numbers" in tune("--max-cost", "nan", status=2)
    assert "report folder" in tune("--max-cost", 1, status=2)
    OUT.write_text(by_hand := '{"format": 1, "thresholds": {"small": 0.5}}')
    assert "is not from `tune`" in tune("--max-cost", 1, status=2)
    assert OUT.read_text() == by_hand


@pytest.mark.usefixtures("quiz")
def test_three_real_models_on_mmlu(shared_data, tune):
    folder = shared_data / "nine-models"
    with nine_models(shared_data) as url:
        cascade = Cascade(
            ModelTier("mini", "gpt-4o-mini", base_url=url, threshold=0, prices=(0.15, 0.60)),
            ModelTier("qwen", "qwen2.5-72b-instruct", base_url=url, threshold=0, prices=(0.9, 0.9)),
            ModelTier("large", "gpt-4o", base_url=url, prices=(2.50, 10.00)),
        )
        options = {"cascade": cascade, "no_cache": True}
        evaluate(folder / "mmlu-tune.jsonl", report_dir="report", **options)
        tune("--min-accuracy", 0.81)
        check = evaluate(
            folder / "mmlu-check.jsonl", thresholds=OUT, mode="llm_fallback", **options
        )
    assert written()["figures"]["accuracy"] >= 0.81
    assert written()["figures"]["cost"] <= 0.1134
    # gpt-4o alone gets 759 of the 904 right, for 0.4276.
    assert whole(check)["accuracy"] >= 759 / 904 - 0.01
    assert whole(check)["cost"] < 0.4276 / 3


@pytest.mark.usefixtures("quiz")
def test_a_blank_reply_to_a_case_out_of_scope_is_a_miss_here_too(tune):
    cases = [{"input": "a", "answer": "yes"}, {"input": "b", "out_of_scope": True}]
    tier = ModelTier("model", lambda q: {"answer": "yes" * (q == "a"), "usage": {"cost": 1}})
    report = evaluate(cases, cascade=Cascade(tier), report_dir="report")
    tune("--max-cost", "2")
    assert written()["figures"]["accuracy"] == whole(report)["accuracy"] == 0.5
