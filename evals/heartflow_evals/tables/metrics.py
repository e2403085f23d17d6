"""The results of one dataset in one mode -> its metrics, by name."""

from collections.abc import Sequence

from heartflow.cascade.attempts import total_cost
from heartflow_evals.results import Mode, Outcome, Result
from heartflow_evals.tables.stats import mean, percentile, ratio, wilson

Metrics = dict[str, float | None]

_SHARES = ("accuracy", "coverage", "precision", "chance", "recall", "f1")


def is_share(metric: str) -> bool:
    return metric.startswith(("pass@", "flipped")) or any(
        word in _SHARES for word in metric.split("_")
    )


def answer_metrics(results: Sequence[Result]) -> Metrics:
    # A rightly declined case is correct, and yet not an answer.
    right = sum(result.correct and result.answered_by is not None for result in results)
    answered = right + sum(result.outcome is Outcome.WRONG for result in results)
    return {
        **_with_interval("accuracy", sum(result.correct for result in results), len(results)),
        "coverage": ratio(answered, len(results)),
        **_with_interval("precision", right, answered),
        "chance": mean([result.chance for result in results]) or None,
    }


def split_metrics(results: Sequence[Result]) -> Metrics:
    """The fallback's two parts, each with an accuracy of its own."""
    metrics: Metrics = {}
    for who in ("rules", "model"):
        own = [result.correct for result in results if result.answered_by == who]
        metrics[f"{who}_answered"] = len(own)
        metrics[f"{who}_correct"] = sum(own)
        metrics[f"{who}_accuracy"] = ratio(sum(own), len(own))
    return metrics


def cost_metrics(results: Sequence[Result], mode: Mode, *, has_cost: bool) -> Metrics:
    """What the table's replies cost when they were fetched, whether in this run or before."""
    calls = [call for result in results for call in result.calls]
    sent = sum(call.prompt_tokens for call in calls)
    received = sum(call.completion_tokens for call in calls)
    seconds = [call.seconds for call in calls]
    metrics: Metrics = {
        "model_calls": len(calls),
        "cache_hits": sum(call.cached for call in calls),
        "prompt_tokens": sent,
        "completion_tokens": received,
        "estimated_calls": sum(call.estimated for call in calls),
        "latency_p50": percentile(seconds, 0.5),
        "latency_p95": percentile(seconds, 0.95),
    }
    if mode is Mode.LLM_FALLBACK:
        metrics["calls_saved"] = sum(result.answered_by == "rules" for result in results)
    if has_cost:
        metrics["cost"] = total_cost(calls)
    return metrics


def judge_metrics(results: Sequence[Result]) -> Metrics:
    calls = [call for result in results for call in result.judge_calls]
    return {
        "judge_calls": len(calls),
        "judge_cache_hits": sum(call.cached for call in calls),
        "judge_prompt_tokens": sum(call.prompt_tokens for call in calls),
        "judge_completion_tokens": sum(call.completion_tokens for call in calls),
        "judge_cost": total_cost(calls),
    }


def kind_metrics(
    results: Sequence[Result], scores: Sequence[str], measures: Sequence[str]
) -> Metrics:
    metrics = {
        name: mean([result.scores[name] for result in results if name in result.scores])
        for name in scores
    }
    for name in measures:
        values = [result.measures[name] for result in results if name in result.measures]
        metrics[f"{name}_mean"] = mean(values)
        metrics[f"{name}_p50"] = percentile(values, 0.5)
        metrics[f"{name}_p95"] = percentile(values, 0.95)
    return metrics


def _with_interval(name: str, successes: int, trials: int) -> Metrics:
    low, high = wilson(successes, trials) if trials else (None, None)
    return {name: ratio(successes, trials), f"{name}_low": low, f"{name}_high": high}
