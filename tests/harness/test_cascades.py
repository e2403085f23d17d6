"""A team's own cascade from Python: who answered, gates on that, baselines and spending."""

import asyncio
import json
import threading
import time
from functools import partial
from pathlib import Path

import pytest

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals import Cases, InputError, evaluate, load_report
from heartflow_evals.reports.findings import worth
from heartflow_evals.reports.sections import sections, verdict_section
from heartflow_evals.reports.terminal import render_text
from tests.support.fake_server import USAGE, FakeServer, error

PRICES = (1000, 2000)  # With USAGE, a call costs 0.017.


def parity(number):
    return "odd" if int(number) % 2 else "even"


def regexes(text):
    """`small` is always right, and `sevens` one time in two."""
    if int(text) < 4:
        return {"answer": parity(text), "solver": "small"}
    return {"answer": "odd", "solver": "sevens"} if int(text) % 7 == 0 else None


def classifier(text):
    return {"answer": parity(text) if int(text) < 12 else "even", "confidence": 1 - int(text) / 20}


def app(text):
    return {"answer": parity(text), "usage": USAGE}


def knowing(request):
    return parity(request.prompt.split()[0])


def desk(*last, name="desk", **options):
    rules = Tier("regexes", regexes, rules=["small", "sevens", "dead"])
    return Cascade(
        rules, Tier("classifier", classifier, threshold=0.5, **options), *last, name=name
    )


APP = ModelTier("app", app, prices=PRICES)


@pytest.fixture
def numbers(save):
    rows = [
        {"id": f"n{n}", "question": f"{n}", "choices": ["even", "odd"], "answer": parity(n)}
        for n in range(20)
    ]
    return save("numbers.json", json.dumps(rows))


def test_each_tier_and_each_rule_is_accounted_for(numbers):
    report = evaluate(numbers, cascade=desk(APP), report_dir="out")
    rules, whole, alone = json.loads(Path("out/summary.json").read_text())["tables"]
    assert [table["system"] for table in (rules, whole, alone)] == ["desk", "desk", "app"]
    assert [
        [tier[key] for key in ("name", "reached", "answered", "correct", "cost")]
        for tier in whole["tiers"]
    ] == [["regexes", 20, 6, 5, 0], ["classifier", 14, 6, 6, 0], ["app", 8, 8, 8, 0.136]]
    assert [(rule["rule"], rule["answered"], rule["correct"]) for rule in rules["rules"]] == [
        ("sevens", 2, 1),
        ("small", 4, 4),
        ("dead", 0, 0),
    ]
    assert rules["rules"][0]["models"] == {"app": {"cases": 2, "correct": 2}}
    assert (rules["abstained"], alone["correct"], alone["metrics"]["cache_hits"]) == (8, 20, 8)
    assert load_report("out").results == report.results


def test_attempts_that_were_not_accepted_or_not_reached_are_checked_too(numbers):
    results = {each.id: each for each in evaluate(numbers, cascade=desk(APP)).results[:20]}
    unsure = results["n13"].attempts[1]
    assert (unsure.answer, unsure.outcome, unsure.accepted) == ("even", "wrong", False)
    assert (results["n13"].answer, results["n13"].outcome) == (None, "abstained")
    assert [(each.tier, each.outcome) for each in results["n14"].unreached] == [
        ("classifier", "correct")
    ]


@pytest.mark.parametrize(
    ("gate", "verdicts"),
    [
        ("rule_only:precision[tier=classifier]>=1", {"precision[tier=classifier]>=1": True}),
        (
            "rule_only:precision[rule=*]>=0.9",
            {"precision[rule=sevens]>=0.9": False, "precision[rule=small]>=0.9": True},
        ),
        ("rule_only:answered[rule=d*]>=1", {"answered[rule=dead]>=1": False}),
        ("rule_only:precision[rule=typo]>=0", {"precision[rule=typo]>=0": False}),
        ("rule_only:wrong[tier=class*, rule=*]<=0", {"wrong[tier=class*,rule=*]<=0": False}),
        ("llm_fallback:cost[tier=app]<=0.136", {"cost[tier=app]<=0.136": True}),
        ("bare_model:accuracy[system=app]>=1", {"accuracy[system=app]>=1": True}),
    ],
)
def test_gates_take_selectors(numbers, gate, verdicts):
    report = evaluate(numbers, cascade=desk(APP), gate=f"numbers:{gate}")
    assert {each.gate.split(":")[2]: each.passed for each in report.gates} == verdicts


@pytest.mark.parametrize(
    ("gate", "cause"),
    [
        ("rule_only:precision[tier=clasifier]>=1", "did you mean 'classifier'"),
        ("rule_only:precision[tier=app]>=1", "rule_only has no tier 'app'"),
        ("rule_only:accuracy[system=other]>=1", "no system 'other'"),
        ("rule_only:precision[teir=a]>=1", "unknown selector"),
        ("rule_only:chance[rule=*]>=0", "a rule has no 'chance'"),
        ("llm_fallback:calls_saved>=100%", "calls_saved is a count"),
        ("rule_only:correct[tier=regexes]>=0.9", "correct is a count"),
    ],
)
def test_a_selector_that_names_nothing_is_refused(numbers, gate, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(numbers, cascade=desk(APP), gate=f"numbers:{gate}")


def test_without_usage_the_cost_is_unknown_and_its_gate_fails(numbers):
    silent = ModelTier("app", parity, prices=PRICES)
    report = evaluate(numbers, cascade=desk(silent), gate="numbers:llm_fallback:cost<=1000")
    assert (report.tables[1].metrics["cost"], report.passed) == (None, False)
    assert "cost is unknown" in report.gates[0].detail


def test_a_failure_is_an_error_even_where_production_would_go_on(numbers):
    broken = Tier("db", lambda text: 1 / int(text) and None, on_error="next")
    fallback = evaluate(numbers, cascade=Cascade(broken, APP)).table("numbers", "llm_fallback")
    assert (fallback.errors, fallback.correct) == (1, 19)


def test_a_key_that_a_users_client_quotes_reaches_no_report(numbers, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", key := "sk-made-up-0123456789")
    (result,) = evaluate(numbers, engine=lambda *_: {}[key], smoke=True).results
    assert "KeyError: '***'" in result.reason


def test_an_error_points_at_the_users_line_and_a_misspelt_option_at_its_name(numbers):
    (result,) = evaluate(numbers, engine=lambda *_: json.loads("{"), smoke=True).results
    assert "(test_cascades.py:" in result.reason
    with pytest.raises(InputError, match="did you mean 'gate'"):
        evaluate(numbers, gates="x")


def test_a_swallowed_time_out_is_an_error(numbers):
    def stubborn(question, choices):
        try:
            time.sleep(30)
        except:  # noqa: E722
            return parity(question)

    (result,) = evaluate(numbers, engine=stubborn, engine_timeout=0.05, smoke=True).results
    assert (result.outcome, "no answer within 0.05 s" in result.reason) == ("error", True)


def test_systems_side_by_side_keep_their_own_keys_prices_and_faults(numbers, monkeypatch):
    monkeypatch.setenv("KEY_A", "sk-first-0123456789")
    with FakeServer(knowing) as up, FakeServer(error(401, "Bad key")) as down:
        good = ModelTier("model", "a", base_url=up.url, api_key_env="KEY_A", prices=PRICES)
        bad = ModelTier("model", "b", base_url=down.url)
        cascades = [desk(bad, name="new"), desk(good, name="old"), desk(good, name="same")]
        report = evaluate(numbers, cascade=cascades, gate="numbers:llm_fallback:accuracy>=0.9")
    assert len(up.requests) == 20
    assert {request.headers.get("authorization") for request in down.requests} == {None}
    assert [(table.system, table.errors) for table in report.tables[3:]] == [
        *[("new", 8), ("old", 0), ("same", 0)],
        *[("new.model", 20), ("old.model", 0)],
    ]
    assert [gate.passed for gate in report.gates] == [False, True, True]
    assert "[system=new]" in report.gates[0].gate
    paired = {(each.after, each.before_system, each.after_system) for each in report.comparisons}
    assert {("llm_fallback", "old", "same"), ("llm_fallback", "old.model", "same")} <= paired


def test_a_cascade_given_as_the_engine_is_not_blended(numbers):
    assert evaluate(numbers, engine=desk(APP)).tables[0].abstained == 8


def test_a_function_is_cached_under_its_version_and_otherwise_shared_within_a_run(numbers):
    def calls_with(version, prices=PRICES):
        calls = []
        tier = ModelTier("app", lambda t: calls.append(t) or app(t), version=version, prices=prices)
        return evaluate(numbers, cascade=desk(tier)).tables[2].metrics["cost"], calls

    assert [len(calls_with(version)[1]) for version in (None, None, 1, 1, 2)] == [20, 20, 20, 0, 20]
    assert calls_with(1, prices=(0, 1000)) == (0.06, [])


def test_thresholds_from_a_file_decide_as_in_production(numbers, save):
    save("t.json", '{"format": 1, "thresholds": {"regexes": null, "classifier": 0.8}}')
    report = evaluate(numbers, cascade=desk(APP), thresholds="t.json", mode="llm_fallback")
    tuned = desk(APP).with_thresholds("t.json")
    assert [each.tier for each in report.results] == [tuned(f"{n}").tier for n in range(20)]
    assert [tier.answered for tier in report.tables[0].tiers] == [5, 15]


@pytest.mark.parametrize(("deterministic", "passed"), [(True, False), (False, True)])
def test_a_baseline_tests_a_noisy_tier_and_holds_a_steady_one_to_each_case(
    numbers, deterministic, passed
):
    evaluate(numbers, cascade=desk(), report_dir="before")
    stricter = desk(deterministic=deterministic).with_thresholds({"classifier": 0.52})
    assert evaluate(numbers, cascade=stricter, baseline="before").passed is passed


def test_concurrent_functions_overlap_inside_a_running_loop(numbers):
    blocking, entered = threading.Barrier(4, timeout=30), []

    def lookup(text):
        blocking.wait()

    async def ask(text):
        entered.append(text)
        while len(entered) < 4:
            await asyncio.sleep(0.001)
        return app(text)

    async def alone(text):
        return await asyncio.sleep(0)

    async def main():
        tiers = Tier("db", lookup, concurrent=True), ModelTier("app", ask, concurrent=True)
        cascades = [Cascade(*tiers), Cascade(Tier("async", alone), name="other")]
        return evaluate(numbers, cascade=cascades, mode="llm_fallback", concurrency=8)

    assert [(table.correct, table.errors) for table in asyncio.run(main()).tables] == [
        (20, 0),
        (0, 0),
    ]


@pytest.mark.parametrize(("cap", "sent"), [({"max_calls": 5}, 5), ({"max_cost": 0.06}, 3)])
def test_a_cap_stops_the_run_with_what_was_fetched_cached(numbers, cap, sent):
    with FakeServer(knowing) as server:
        options = {"model": "m", "base_url": server.url, "prices": PRICES, "mode": "bare_model"}
        report = evaluate(numbers, concurrency=1, **options, **cap)
        assert (len(server.requests), report.passed, report.tables[0].wrong) == (sent, False, 0)
        assert evaluate(numbers, **options, max_calls=20 - sent).passed
    assert len(server.requests) == 20


def test_a_cost_cap_that_cannot_be_kept_stops_the_run(numbers):
    with pytest.raises(InputError, match="needs the prices of 'm'"):
        evaluate(numbers, model="m", base_url="http://127.0.0.1:1/v1", max_cost=1)
    calls = []
    silent = ModelTier("app", lambda text: calls.append(text) or "odd", prices=PRICES)
    assert not evaluate(numbers, cascade=desk(silent), max_cost=1000).passed
    assert len(calls) == 1


def test_a_dry_run_sends_nothing_and_estimates_the_rest(numbers):
    with FakeServer(knowing) as server:
        cascade = desk(ModelTier("m", "m", base_url=server.url, prices=(0, 1000)))
        evaluate(numbers, cascade=cascade, limit=13, mode="llm_fallback")
        report = evaluate(
            numbers, cascade=cascade, mode="llm_fallback", dry_run=True, report_dir="o"
        )
    assert len(server.requests) == 2
    assert "m: 8 requests, 2 cached, 6 to send" in report.notes[1]
    assert "Estimated cost: 0.0180." in report.notes
    assert not Path("o").exists()


def test_recorded_replies_are_scored_and_a_missing_one_is_an_error(numbers, save):
    lines = [json.dumps({"id": f"n{n}", "reply": "So the answer is (A)."}) for n in range(19)]
    save("gpt.jsonl", "\ufeff" + "\r\n".join(lines) + "\r\n\r\n")
    (table,) = evaluate(numbers, replies="gpt.jsonl", mode="bare_model").tables
    assert (table.system, table.correct, table.wrong, table.errors) == ("gpt", 10, 9, 1)
    save("gpt.jsonl", "\n".join([*lines, lines[0]]))
    with pytest.raises(InputError, match=r"gpt\.jsonl:20: repeated id 'n0'"):
        evaluate(numbers, replies="gpt.jsonl")


def test_the_reasoner_gives_the_same_in_a_second_process(monkeypatch):
    here = evaluate("self-made").results
    monkeypatch.setattr("heartflow_evals.answering.prover._FEWEST_QUESTIONS", 1)
    with monkeypatch.context() as patched:
        patched.setattr("heartflow.reasoning.reason", lambda *_: pytest.fail("proven here"))
        assert evaluate("self-made").results == here
    monkeypatch.setattr("heartflow_evals.answering.prover._PROGRAM", "print('[{')")
    assert evaluate("self-made").results == here


def test_a_reply_that_fits_two_datasets_must_name_its_own(numbers, save):
    other = save("other.json", '[{"id": "n0", "question": "Sure?", "answer": "yes"}]')
    options = {"replies": "r.jsonl", "mode": "bare_model", "smoke": True}
    save("r.jsonl", '{"id": "n0", "reply": "A"}')
    with pytest.raises(InputError, match='give each line a "dataset"'):
        evaluate(numbers, other, **options)
    save("r.jsonl", '{"id": "n0", "reply": "A"}\n{"id": "n0", "dataset": "other", "reply": "yes"}')
    assert [table.correct for table in evaluate(numbers, other, **options).tables] == [1, 1]


def test_async_tiers_share_one_loop_when_one_of_them_overlaps(numbers):
    loops = set()

    async def note(text):
        loops.add(asyncio.get_running_loop())

    evaluate(numbers, cascade=Cascade(Tier("a", note), ModelTier("b", note, concurrent=True)))
    assert len(loops) == 1


def test_an_engines_own_confidence_and_usage_are_still_no_error(numbers):
    def engine(question, choices):
        return {"answer": parity(question), "confidence": "high", "usage": "internal"}

    assert evaluate(numbers, engine=engine).tables[0].correct == 20


@pytest.mark.parametrize(("kind", "confidence"), [(Tier, 1), (ModelTier, float("nan"))])
def test_the_cost_cap_counts_cheap_tiers_and_failed_verdicts(numbers, kind, confidence):
    calls = []

    def paid(text):
        calls.append(text)
        return {"answer": "odd", "confidence": confidence, "usage": {"cost": 1}}

    assert not evaluate(numbers, cascade=Cascade(kind("paid", paid)), max_cost=2).passed
    assert len(calls) <= 3


def test_a_model_keeps_its_baseline_when_a_namesake_joins_the_run(numbers):
    evaluate(numbers, cascade=desk(APP), report_dir="before")
    rival = desk(ModelTier("app", parity), name="rival")
    report = evaluate(numbers, cascade=[rival, desk(APP)], baseline="before")
    assert [change.system for change in report.changes] == ["desk", "desk", "desk.app"]


@pytest.mark.parametrize("declared", [["dead"], ["small", "dead"]])
def test_rules_that_never_fired_are_listed_before_the_labels(numbers, declared):
    def rule(text):
        return {"answer": "even", "solver": "small" if "small" in declared else None}

    cascade = Cascade(Tier("regexes", rule, rules=declared))
    text = render_text(sections(evaluate(numbers, cascade=cascade, labels="even,odd")))
    assert text.index("Never fired (1): dead") < text.index("macro average")


def test_a_gate_holds_a_rule_whose_name_two_tiers_use(numbers):
    def second(text):
        return {"answer": "odd", "solver": "small"}

    cascade = Cascade(Tier("regexes", regexes), Tier("second", second))
    report = evaluate(numbers, cascade=cascade, gate="numbers:rule_only:wrong[rule=s*]<=1")
    assert {each.parts[0][1]: each.passed for each in report.gates} == {
        "sevens": True,
        "regexes/small": True,
        "second/small": False,
    }


def test_the_rules_get_no_credit_for_what_another_model_fixed(numbers):
    unsure = ModelTier("weak", lambda text: {"answer": "even", "confidence": 0}, threshold=0.5)
    against_weak, _ = worth(evaluate(numbers, cascade=Cascade(Tier("r", regexes), unsure, APP)))
    assert against_weak.answer == "The cascade is more accurate than weak."
    assert against_weak.figures.endswith("they got 5 right and this model 3.")


def test_small_costs_keep_two_digits(numbers):
    cheap = ModelTier("app", app, prices=(0.001, 0.002))
    assert "cost 0.00000034." in render_text(sections(evaluate(numbers, cascade=Cascade(cheap))))


@pytest.mark.parametrize(
    ("case", "reply", "read", "returned"),
    [
        ({"answer": "billing"}, "The answer is billing", "auto", "The answer is billing"),
        ({"answer": "billing"}, "The answer is billing", "regex:is (.+)", None),
        ({"answer": "billing"}, "billing\n", "auto", None),
        ({"expected": {"a": 1}}, 'Here: {"a": 1}', "auto", 'Here: {"a": 1}'),
        ({"expected": {"a": 1}}, '{"a":1.0}', "auto", None),
    ],
)
def test_the_verdict_warns_where_production_gets_other_text(case, reply, read, returned):
    cascade = Cascade(ModelTier("app", lambda text: reply, read=read))
    report = evaluate([{"input": "Which?", **case}], cascade=cascade, report_dir="out")
    assert report.table("cases", "llm_fallback").correct == 1
    assert len(report.verdict.warnings) == bool(returned)
    if returned:
        assert cascade("Which?").answer == returned
        assert repr(returned) in verdict_section(load_report("out")).lines[-1]
        for name in ("summary.md", "report.html"):
            assert "app is scored right on 1 case where" in Path("out", name).read_text("utf-8")


@pytest.mark.parametrize("read", ["auto", "whole"])
def test_the_verdict_warns_of_prose_that_production_would_pass_over(read):
    cases = [{"input": "Where is it?", "checks": [{"contains": "tracking"}]}]
    with FakeServer("I am sorry. I cannot say. See tracking.") as server:
        cascade = Cascade(ModelTier("small", "small", base_url=server.url, read=read))
        warnings = evaluate(cases, cascade=cascade).verdict.warnings
        assert (cascade("Where is it?").answer is None) == (read == "auto")
    assert ["no answer for 'I am sorry." in each for each in warnings] == [True] * (read == "auto")


def test_thresholds_that_leave_every_model_out_keep_the_fallbacks_gates(numbers, save):
    tuned = save("tuned.json", '{"format": 1, "thresholds": {"classifier": 0, "app": null}}')
    gates = ["numbers:llm_fallback:accuracy>=0.9", "numbers:llm_fallback:cost<=0"]
    report = evaluate(numbers, cascade=desk(APP), thresholds=tuned, gate=gates)
    assert [(each.value, each.passed) for each in report.gates] == [(0.75, False), (0, True)]


def saying(answer, **options):
    def ask(text, *, say):
        return {"answer": say, "confidence": 0.5, "usage": USAGE}

    tier = ModelTier("app", partial(ask, say=answer), version=1, prices=PRICES)
    return Cases([{"input": "Is it?", "answer": "yes"}], cascade=Cascade(tier, **options))


def test_cascades_that_cases_bring_never_share_a_functions_replies():
    report = evaluate(saying("yes", name="good"), saying("no", name="bad"), mode="bare_model")
    assert [table.correct for table in report.tables] == [1, 0]
    assert list(report.run["cascades"]) == ["good", "bad"]
    with pytest.raises(InputError, match="give each cascade its own name"):
        evaluate(saying("yes"), saying("no"))


def test_thresholds_reach_the_cascades_that_cases_bring(save):
    strict = save("strict.json", '{"thresholds": {"app": 0.9}}')
    assert evaluate(saying("yes"), thresholds=strict).table("cases", "llm_fallback").abstained == 1
    with pytest.raises(InputError, match="all of its tiers: other"):
        evaluate(saying("yes"), thresholds=save("other.json", '{"thresholds": {"other": 1}}'))


def test_a_model_beside_a_cascade_is_said_to_run_alone(numbers):
    report = evaluate(numbers, cascade=desk(), model=lambda messages: "A")
    assert [table.mode for table in report.tables] == ["rule_only", "bare_model"]
    assert any("never stands behind a cascade" in note for note in report.notes)
