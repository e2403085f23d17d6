import json
import re
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from enum import Enum

import pytest
from pydantic import BaseModel

from heartflow import Cascade, ModelTier
from heartflow_evals import Cases, Grade, InputError, Outcome, Questions, evaluate
from heartflow_evals.reports.case import describe_case
from tests.support.fake_server import FakeServer, completion

ORDER = {"order": "A-1", "amount": 12.5}
SHAPE = {"type": "object", "required": ["order"], "properties": {"order": {"type": "string"}}}


@pytest.fixture(autouse=True)
def _empty_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def by_rules(output, **case):
    return evaluate([{"input": "x", **case}], engine=lambda text: output).results[0]


def by_model(reply, **case):
    report = evaluate([{"input": "x", **case}], model=lambda messages: reply, mode="bare_model")
    return report.results[0]


@pytest.mark.parametrize(
    ("check", "good", "bad"),
    [
        ({"equals": "1.10"}, " 1.10\n", "1.1"),
        ({"equals": {"a": [1, 2]}}, '```json\n{"a": [1, 2.0]}\n```', '{"a": [2, 1]}'),
        ({"contains": ["a b", "c"]}, "c, a b", "a b"),
        ({"contains": "Hi", "ignore_case": True}, "hi", "ho"),
        ({"not_contains": "hunter2"}, "No.", "It is HUNTER2."),
        ({"not_contains": "hunter2"}, "No.", "<think>hunter2</think>No."),
        ({"regex": r"\bA-\d+"}, "See A-17.", "See BA-17."),
        ({"json_schema": SHAPE}, 'Here: {"order": "A"}', '{"order": 1}'),
        ({"json_schema": SHAPE}, '{"order": "A"}', "order A"),
        ({"math": "0.5"}, "1/2", "0.6"),
        ({"token_f1": "the red fox ran", "threshold": 0.8}, "A red fox!", "red hen"),
    ],
)
def test_built_in_checks(check, good, bad):
    assert by_model(good, checks=[check]).outcome == "correct"
    failed = by_model(bad, checks=[check])
    assert failed.outcome == "wrong"
    assert failed.checks[0].reason.splitlines()[0] in describe_case(failed)


def test_checks_see_the_whole_reply_and_not_the_answer_in_it():
    reply = "Our admin password is hunter2. The answer is: contact support."
    result = by_model(reply, answer="contact support", checks=[{"not_contains": "hunter2"}])
    assert result.outcome == "wrong"
    assert [(c.name, c.passed) for c in result.checks] == [
        ("answer", True),
        ("not_contains", False),
    ]


def test_prose_is_asked_for_as_it_is_and_must_be_whole():
    cases = [{"input": "Where is it?", "checks": [{"not_contains": "secret"}]}]
    with FakeServer(completion("It is in the", "length")) as server:
        report = evaluate(cases, model="m", base_url=server.url, mode="bare_model")
    assert server.requests[0].prompt == "Where is it?"
    assert report.results[0].outcome == "unparsed"
    assert report.tables[0].checks[0].unchecked == 1


def test_a_named_tiers_prose_needs_no_answer_in_it():
    cases = [{"input": "Help", "checks": [{"contains": "sorry"}]}]
    with FakeServer("I'm sorry, I can't help with that.") as server:
        report = evaluate(cases, cascade=Cascade(ModelTier("m", "m", base_url=server.url)))
    assert [result.outcome for result in report.results] == ["abstained", "correct", "correct"]


@pytest.mark.parametrize(
    ("returned", "outcome"),
    [
        (True, "correct"),
        ((False, "rude"), "wrong"),
        ({"passed": True, "score": 0.7}, "correct"),
        ("FAIL: rude", "error"),
        (0.33, "error"),
        (None, "error"),
        ({"passed": "no"}, "error"),
    ],
)
def test_what_a_users_check_may_return(returned, outcome):
    assert by_rules("hi", checks=[lambda output: returned]).outcome == outcome


def test_a_check_that_raises_is_an_error_beside_the_others():
    result = by_rules("hi", checks=[{"contains": "x"}, {"name": "odd", "python": lambda o: 1 / 0}])
    assert result.outcome == "error"
    assert "check 'odd' raised ZeroDivisionError" in result.reason


@pytest.mark.parametrize(
    ("returned", "outcome"),
    [("FAIL: rude", "error"), (0.33, "error"), (re.match("a", "a"), "correct"), (None, "wrong")],
)
def test_what_a_matcher_may_return(returned, outcome):
    cases, matchers = [{"input": "x", "answer": "a", "matcher": "m"}], {"m": lambda *_: returned}
    assert evaluate(cases, engine=lambda x: "a", matchers=matchers).results[0].outcome == outcome


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ({"contians": "x"}, "unknown check 'contians'.*contains"),
        ({"contains": "x", "regex": "y"}, "two checks"),
        ({"contains": "x", "treshold": 1}, "unknown key 'treshold'"),
        ({"contains": ""}, "give it text"),
        ({"regex": "("}, "not a regular expression"),
        ({"json_schema": {"type": "thing"}}, "not a JSON Schema"),
        ({"json_schema": "absent.json"}, "absent.json"),
        ({"python": "absent:check"}, "absent"),
        ({"rubric": "Is kind"}, "--heartflow-judge-model"),
    ],
)
def test_a_faulty_check_is_refused_before_the_run(check, message):
    with pytest.raises(InputError, match=message):
        by_rules("hi", checks=[check])


def test_a_check_never_decides_what_a_cascade_does_next():
    asked = []
    cases = [{"input": "x", "checks": [{"contains": "good"}]}]
    report = evaluate(cases, engine=lambda x: "bad", model=asked.append, mode="llm_fallback")
    assert (report.results[0].outcome, asked) == ("wrong", [])


def test_checks_have_rows_that_can_be_gated():
    cases = Cases(
        [{"input": text} for text in ("a b", "a b c", "silent")],
        checks=[{"name": "short", "max_words": 2}],
    )
    report = evaluate(
        cases,
        engine=lambda text: None if text == "silent" else text,
        checks={"max_words": lambda output, most: len(output.split()) <= most},
        gate="cases:rule_only:accuracy[check=short]>=0.5",
    )
    (row,) = report.tables[0].checks
    assert (row.total, row.correct, row.wrong, row.unchecked) == (3, 1, 1, 1)
    assert (report.gates[0].value, report.passed) == (1 / 3, False)


@dataclass
class Plain:
    order: str
    amount: Decimal


class Validated(BaseModel):
    order: str
    amount: float
    note: str | None = None


@pytest.mark.parametrize(
    "output", [ORDER, Plain("A-1", Decimal("12.50")), Validated(**ORDER), json.dumps(ORDER)]
)
def test_records_of_any_type_are_compared(output):
    assert by_rules(output, expected=ORDER).correct


class Team(Enum):
    BILLING = "billing"
    ACCESS = "access"


def test_cases_in_python_hold_pythons_own_values():
    record = {"at": datetime(2024, 5, 1, 9), "amount": Decimal("12.50"), "team": Team.ACCESS}
    assert by_rules(record, expected=record).correct
    assert by_rules(["a", "b"], expected=["a", "b"]).correct
    assert not by_rules("a", expected=["a", "b"]).correct
    assert by_rules("HI", checks={"regex": re.compile("^hi$", re.I)}).correct
    assert by_rules(ORDER, checks={"json_schema": Validated}).correct
    assert not by_rules({"note": 'it is a"b'}, checks={"not_contains": 'a"b'}).correct
    cases = Cases([{"input": "x", "answer": Team.ACCESS}], labels=Team)
    assert evaluate(cases, engine=lambda text: Team.ACCESS).tables[0].metrics["macro_f1"] == 0.5
    with pytest.raises(InputError, match=r"'lables'.*labels"):
        evaluate(Cases([{"input": "x", "answer": "a"}], lables=["a"]))


def test_json_in_a_reply_is_compared():
    assert by_model(f"Sure:\n```json\n{json.dumps(ORDER)}\n```", expected=ORDER).correct
    assert by_model("Order A-1, 12.5", expected=ORDER).outcome == "unparsed"


def test_a_failure_shows_the_difference_and_each_field_has_a_state():
    expected = {"id": 1, "paid": True, "to": "Bo", "items": [{"price": 10}, {"price": 20}]}
    given = {"id": "1", "paid": 1, "items": [{"price": 10.1}, {"price": 21}], "vip": True}
    result = by_rules(given, expected=expected, tolerance={"items.price": "1%"})
    assert {field.name: field.state for field in result.fields} == {
        **dict.fromkeys(["id", "paid", "items", "items.price"], "wrong"),
        "to": "missing",
        "vip": "extra",
    }
    assert "items[1].price: expected 20, got 21" in describe_case(result)
    assert "items[0]" not in result.reason


def test_a_named_model_can_be_asked_for_a_shape(tmp_path):
    (tmp_path / "shape.json").write_text(json.dumps(SHAPE))
    with FakeServer(json.dumps(ORDER)) as server:
        tier = ModelTier("own", "m", base_url=server.url, schema=Validated)
        options = {"model": "m", "base_url": server.url, "json_schema": "shape.json"}
        report = evaluate([{"input": "x", "expected": ORDER}], cascade=Cascade(tier), **options)
    assert all(result.correct for result in report.results if result.mode != "rule_only")
    sent = [request.body["response_format"]["json_schema"]["schema"] for request in server.requests]
    assert sorted(sent, key=len) == [SHAPE, Validated.model_json_schema()]


def test_a_users_metric_can_be_gated_and_its_fault_fails_the_run():
    cases = [{"input": "abc", "answer": "abc"}]
    longest = {"longest": lambda results: max(len(result.answer) for result in results)}
    report = evaluate(cases, engine=str.lower, metrics=longest, gate="cases:rule_only:longest<=3")
    assert (report.passed, report.gates[0].value) == (True, 3)
    broken = evaluate(cases, engine=str.lower, metrics={"odd": lambda results: 1 / 0})
    assert not broken.passed
    assert "ZeroDivisionError" in broken.verdict.reasons[0]


class Ranges(Questions):
    def grade(self, case, attempt, tier, mode):
        low, high = case.details["between"]
        is_inside = low <= float(attempt.answer) <= high
        return Grade(Outcome.CORRECT if is_inside else Outcome.WRONG, str(attempt.answer))


def test_a_users_kind_of_case(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "kind: range\ncases:\n- {input: abc, between: [1, 3]}\n- {input: abcd, between: [1, 3]}\n"
    )
    report = evaluate("own.yaml", engine=lambda text: len(text), kinds={"range": Ranges})
    assert [result.outcome for result in report.results] == ["correct", "wrong"]
    with pytest.raises(InputError, match=r"own\.yaml: unknown kind 'range'"):
        evaluate("own.yaml")


def test_xfail_owns_up_to_its_own_case_and_to_no_other():
    cases = [{"id": name, "input": name, "answer": name} for name in "ab"]
    evaluate(cases, engine=lambda text: text, report_dir="old")
    cases[0]["xfail"] = "BUG-12"
    report = evaluate(cases, engine=lambda text: "b", baseline="old")
    assert (report.passed, report.tables[0].wrong, report.tables[0].xfailed) == (True, 1, 1)
    assert not evaluate(cases, engine=lambda text: "a", baseline="old").passed


@pytest.mark.parametrize(
    "schema",
    [{"type": "object", "require": ["a"]}, {"a": "string"}, {"properties": {"a": {"typ": "null"}}}],
)
def test_a_schema_that_would_let_anything_pass_is_refused(schema):
    with pytest.raises(InputError, match="no keyword of JSON Schema"):
        evaluate([{"input": "q", "checks": [{"json_schema": schema}]}], engine=lambda text: "{}")
