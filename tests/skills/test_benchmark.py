import json
from collections import Counter

import pytest

from heartflow_evals import evaluate
from heartflow_evals.errors import InputError
from tests.support.fake_server import FakeServer

CASES = """
kind: plan
skills: _installed.json
library: _library.json
cases:
  - {id: own, domain: video, task: Trim this video, capabilities: [media], hints: [cutter]}
  - {id: gap, domain: design, task: Draw a logo, capabilities: [design], hints: [logos]}
  - {id: odd, domain: ai, task: Write a quiz for parrots and draw, capabilities: [coding]}
"""
CUTTER = {"name": "cutter", "description": "Trim a video.", "domain": "video"}
LOGOS = {"name": "logos", "description": "Draw a logo for a brand as a vector file."}


@pytest.fixture
def cases(tmp_path):
    (tmp_path / "_installed.json").write_text(json.dumps([CUTTER | {"capabilities": ["media"]}]))
    (tmp_path / "_library.json").write_text(json.dumps([LOGOS]))
    (tmp_path / "tasks.yaml").write_text(CASES)
    return tmp_path / "tasks.yaml"


def metrics(report):
    return {table.dataset: table.metrics for table in report.tables}


def reply(name, installed, role="produce-primary", **more):
    stage = {"role": role, "skills": [{"name": name, "installed": installed}]}
    return f"```json\n{json.dumps({'pattern': 'sequential', 'stages': [stage], **more})}\n```"


def ask(cases, text, mode="bare_model"):
    with FakeServer(text) as server:
        report = evaluate(cases, mode=mode, model="m", base_url=server.url, no_cache=True)
    return {result.id: result for result in report.results}, server.requests, report


def test_the_metrics_of_three_cases_worked_out_in_advance(cases):
    tables = metrics(evaluate(cases))
    expected = {
        "accuracy": 2 / 3,
        "plan_coverage": 2 / 3,
        "install_load": 2 / 3,
        "inferred_share": 2 / 3,
        "ceiling": 1 / 3,
        "composition_validity": 1,
        "hint_recall": 1,
        "gap_detection": 1,
        "false_gap_rate": 0,
    }
    assert {name: tables["tasks"][name] for name in expected} == pytest.approx(expected)
    assert tables["tasks@none"]["composition_validity"] == 0
    assert tables["tasks@random"]["gap_detection"] == 0
    assert tables["tasks@keyword"]["hint_recall"] == 1
    assert tables["tasks@keyword"]["hint_stage_recall"] == 0.5


@pytest.mark.parametrize(
    ("text", "case", "outcome", "reason"),
    [
        (reply("cutter", True), "own", "correct", ""),
        (reply("logos", False), "gap", "correct", ""),
        (reply("cutter", True), "gap", "wrong", "hides a gap"),
        (reply("cutter", True, draft_needed=True), "own", "wrong", "a gap where there is none"),
        (reply("made-up", False), "gap", "wrong", "no skill is named 'made-up'"),
        (reply("logos", False, missing=[{"suggestions": ["x"]}]), "gap", "wrong", "named 'x'"),
        (reply("logos", True), "gap", "wrong", "wrongly marked as installed"),
        (reply("cutter", True, role="boss"), "own", "wrong", "unknown role"),
        ("Use the cutter.", "own", "unparsed", "no JSON"),
        ('{"stages": 3}', "own", "unparsed", "stages"),
    ],
    ids=range(10),
)
def test_a_models_plan_is_held_to_the_same_rules(cases, text, case, outcome, reason):
    result = ask(cases, text)[0][case]
    assert result.outcome == outcome
    assert reason in (result.reason or "")


def test_a_reply_with_no_plan_counts_against_every_mean(cases):
    assert metrics(ask(cases, "No.")[2])["tasks"]["composition_validity"] == 0


def test_the_fallback_asks_only_where_the_planner_is_unsure(cases):
    results, requests, _ = ask(cases, reply("logos", False), mode="llm_fallback")
    assert {id for id, result in results.items() if result.answered_by == "model"} == {"odd"}
    (request,) = requests
    assert "parrots" in request.prompt
    assert "coding" not in request.prompt


def test_a_hint_that_names_no_skill_is_reported(cases):
    cases.write_text(CASES.replace("[logos]", "[logoz]"))
    assert any("tasks.yaml:7: the hint 'logoz'" in note for note in evaluate(cases).notes)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("[media]", "[medai]", "tasks.yaml:6.*did you mean 'media'"),
        ("domain: ai", "domain: cookery", "tasks.yaml:8.*'cookery' is unknown"),
        ("_library.json", "_absent.json", "_absent.json: No such file"),
        ("skills: _installed.json\nlibrary: _library.json", "", "--heartflow-skills"),
    ],
)
def test_a_faulty_file_is_refused(cases, old, new, problem):
    cases.write_text(CASES.replace(old, new))
    with pytest.raises(InputError, match=problem):
        evaluate(cases)


def test_the_bundled_cases():
    report = evaluate("intelligence-cases")
    tables = metrics(report)
    own = [result for result in report.results if result.dataset == "intelligence-cases"]
    assert list(Counter(result.group for result in own).values()) == [5] * 12
    assert not any("hint" in note for note in report.notes)
    assert tables["intelligence-cases"]["composition_validity"] == 1
    assert tables["intelligence-cases"]["hint_recall"] == 1
    assert tables["intelligence-cases"]["false_gap_rate"] < 0.25
    assert tables["intelligence-cases"]["gap_detection"] >= 0.95
    assert tables["intelligence-cases@keyword"]["hint_recall"] < 0.7


def test_a_smoke_run_through_pytest_with_a_gate(pytester):
    result = pytester.runpytest_subprocess(
        "--heartflow-dataset=intelligence-cases",
        "--heartflow-smoke",
        "--heartflow-gate=intelligence-cases:rule_only:gap_detection>=0.95",
    )
    assert result.ret == 0
    result.stdout.fnmatch_lines(["intelligence-cases: rule_only*smoke run*", "install_load*"])
