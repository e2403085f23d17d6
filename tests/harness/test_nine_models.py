"""Nine real models' recorded replies to MMLU, alone and as a cascade."""

import json

import pytest

from heartflow import Cascade, ModelTier
from heartflow_evals import evaluate
from tests.support.replay import nine_models


@pytest.fixture(scope="module")
def url(shared_data):
    with nine_models(shared_data) as url:
        yield url


def test_nine_tables_equal_the_published_counts(shared_data, url):
    folder = shared_data / "nine-models"
    published = json.loads((folder / "published-correct.json").read_text())["mmlu-check"]
    del published["total"]
    options = {"models": ",".join(published), "base_url": url, "no_cache": True}
    report = evaluate(folder / "mmlu-check.jsonl", mode="bare_model", **options)
    assert {table.system: table.correct for table in report.tables} == published
    assert len(report.comparisons) == 36


def test_a_cascade_of_three_matches_the_largest_for_a_quarter_of_its_cost(shared_data, url):
    cascade = Cascade(
        ModelTier("mini", "gpt-4o-mini", base_url=url, threshold=0.999, prices=(0.15, 0.60)),
        ModelTier("qwen", "qwen2.5-72b-instruct", base_url=url, threshold=0.95, prices=(0.9, 0.9)),
        ModelTier("large", "gpt-4o", base_url=url, prices=(2.50, 10.00)),
    )
    report = evaluate(shared_data / "nine-models/mmlu-check.jsonl", cascade=cascade, no_cache=True)
    whole, large = report.table("mmlu-check", "llm_fallback"), report.tables[-1]
    assert [tier.answered for tier in whole.tiers] == [617, 222, 65]
    assert (whole.correct, round(whole.metrics["cost"], 4)) == (759, 0.1117)
    assert (large.correct, round(large.metrics["cost"], 4)) == (759, 0.4276)
    for result in (each for each in report.results if each.mode == "llm_fallback"):
        decision = cascade(result.question, result.choices)
        assert (decision.answer, decision.tier) == (result.answer, result.tier)
