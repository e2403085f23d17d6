from itertools import pairwise
from zlib import crc32

import pytest
from scipy.stats import mannwhitneyu

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals import evaluate
from heartflow_evals.tuning import frontier_of


def figures(table):
    return table.metrics.get("cost", 0), table.metrics["accuracy"], table.metrics["precision"]


def test_every_point_is_what_a_run_with_its_thresholds_gives(quiz):
    cases, cascade = quiz.cases(), quiz.cascade()
    report = evaluate(cases, cascade=cascade)
    (frontier,) = frontier_of(report)
    assert (frontier.dataset, frontier.cascade, frontier.cases) == ("quiz", "quiz", 60)
    assert list(frontier.alone) == ["small", "large"]
    assert frontier.today.thresholds == {"keywords": 0, "classifier": 0.6, "small": 0.8, "large": 0}
    assert len(frontier.points) > 5
    for low, high in pairwise(frontier.points):
        assert low.cost < high.cost
        assert low.accuracy < high.accuracy
    for point in (*frontier.points, frontier.today, *frontier.alone.values()):
        tables = evaluate(cases, cascade=cascade.with_thresholds(point.thresholds)).tables
        whole = [table for table in tables if table.mode != "bare_model"][-1]
        assert figures(whole) == (point.cost, point.accuracy, point.precision)


def test_bands_and_risks_count_the_tiers_own_answers(quiz):
    report = evaluate(quiz.cases(200), cascade=quiz.cascade())
    confidences = frontier_of(report)[0].confidences
    assert [each.tier for each in confidences] == ["classifier", "small", "large"]
    said = [quiz.guesser("classifier", 1)(f"quiz {n}") for n in range(200)]
    said = [(each["confidence"], each["answer"] == "right") for each in said if each["answer"]]
    assert sum(band.answers for band in confidences[0].bands) == len(said)
    for band in confidences[0].bands:
        rights = [right for sure, right in said if band.low <= sure <= band.high]
        assert (band.answers, band.accuracy) == (len(rights), sum(rights) / len(rights))
    for point in confidences[0].risk_coverage:
        misses = [not right for sure, right in said if sure >= point.threshold]
        assert point.coverage == len(misses) / 200
        assert point.risk == pytest.approx(sum(misses) / len(misses))
    hits, misses = ([sure for sure, right in said if right is side] for side in (True, False))
    expected = mannwhitneyu(hits, misses).statistic / len(hits) / len(misses)
    assert confidences[0].auroc == pytest.approx(expected)


def test_a_case_that_a_tier_failed_on_is_left_out_and_not_counted_wrong(quiz):
    def flaky(question):
        return {"answer": "right", "usage": {"cost": 1 / int(question[-1] != "3")}}

    report = evaluate(quiz.cases(20), cascade=Cascade(ModelTier("model", flaky)))
    (frontier,) = frontier_of(report)
    assert (frontier.cases, frontier.today.accuracy, frontier.today.cost) == (18, 1, 18)
    assert frontier.notes == ("2 cases are left out, as a tier failed on them.",)


def test_a_run_that_records_too_little_has_no_frontier(quiz):
    cases = quiz.cases(5)
    for mode in ("rule_only", "llm_fallback", "bare_model"):
        assert frontier_of(evaluate(cases, cascade=quiz.cascade(), mode=mode)) == []
    for tier in (Tier("rules", str.upper), ModelTier("unpriced", str.upper)):
        assert frontier_of(evaluate(cases, cascade=Cascade(tier))) == []
    assert frontier_of(evaluate(cases, engine=lambda question, choices: None)) == []
    assert len(frontier_of(evaluate(cases, cascade=quiz.cascade(), repeats=2))) == 1


def test_cases_that_are_out_of_scope_are_played_as_they_are_scored(quiz):
    def sure_of(name, cost=None):
        guess = quiz.guesser(name, 1, cost)
        return lambda q: (
            guess(q) | ({"answer": "other"} if crc32((name + q).encode()) % 3 == 0 else {})
        )

    rows = "".join(
        f"- {{input: q{n}, answer: {'right' if n % 3 else 'other'}}}\n" for n in range(40)
    )
    cases = quiz.folder / "scope.yaml"
    cases.write_text(f"labels: [right, wrong]\nout_of_scope: other\ncases:\n{rows}")
    cascade = Cascade(
        Tier("cheap", sure_of("cheap"), threshold=0.7),
        ModelTier("model", sure_of("model", 0.01), threshold=0.5),
    )
    report = evaluate(cases, cascade=cascade)
    assert any(result.out_of_scope for result in report.results)
    for point in (*frontier_of(report)[0].points, frontier_of(report)[0].today):
        tables = evaluate(cases, cascade=cascade.with_thresholds(point.thresholds)).tables
        whole = [table for table in tables if table.mode != "bare_model"][-1]
        assert figures(whole) == (point.cost, point.accuracy, point.precision)
