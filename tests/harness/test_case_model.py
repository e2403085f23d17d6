"""Structured values, labels, checks and marks, from each format that can hold them."""

import json
from dataclasses import dataclass
from pathlib import Path

import jsonschema
import pandas
import pytest
import yaml

from heartflow_evals import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset
from heartflow_evals.sources.schema import case_file_schema

FULL = """
labels: [billing, access, delivery]
checks: [{not_contains: 1.10}]
tolerance: {amount: 1%}
cases:
  - input: {body: Order A-1, zip: 010, paid: no, gift: false, items: [2, 1.50], coupon: }
    expected: {order: A-1, amount: 12.5, count: "3", due: null}
    tolerance: {count: 1}
    tags: [vip]
    xfail: BUG-12
  - {input: I can't log in to pay, all_of: [billing, Access], skip: true}
  - input: Where is my parcel?
    checks: [{name: polite, rubric: Is polite}, {json_schema: {maxItems: 2}}]
  - input: [{role: system, content: Route it}, {role: user, content: Refund me}]
    expected: billing
  - {text: Sing to me, out_of_scope: true}
"""


def from_python(rows, **options):
    return load_dataset("own", Settings.of(**options), lambda *_: rows)


def test_every_part_of_a_case_is_read(load):
    dataset = load("full.yaml", FULL)
    record, several, prose, chat, outside = dataset.cases
    assert dataset.labels == ("billing", "access", "delivery")
    assert record.input == {
        "body": "Order A-1",
        "zip": "010",
        "paid": "no",
        "gift": False,
        "items": [2, 1.5],
        "coupon": None,
    }
    assert json.loads(record.question) == record.input
    assert record.expected == {"order": "A-1", "amount": 12.5, "count": "3", "due": None}
    assert record.tolerances == {"amount": "1%", "count": "1"}
    assert (record.tags, record.xfail, record.skip) == (("vip",), "BUG-12", None)
    assert (several.input, several.all_of, several.choices) == (None, ("billing", "access"), ())
    assert several.skip
    assert prose.checks == (
        {"not_contains": "1.10"},
        {"name": "polite", "rubric": "Is polite"},
        {"json_schema": {"maxItems": 2}},
    )
    assert (chat.messages[1]["content"], chat.answers) == ("Refund me", ("billing",))
    assert (outside.out_of_scope, outside.abstain) == (True, False)
    jsonschema.validate(yaml.safe_load(FULL), case_file_schema())


ROW = {"input": {"body": "A-1", "n": 2}, "expected": {"amount": 12.5, "paid": True}, "tags": ["a"]}
CELLS = {key: json.dumps(value) for key, value in ROW.items()}
SAME_RECORD = {
    "a.yaml": yaml.safe_dump([ROW]),
    "a.jsonl": json.dumps(ROW),
    "a.parquet": pandas.DataFrame([ROW]).to_parquet(),
    "json-cells.csv": pandas.DataFrame([CELLS]).to_csv(index=False),
    "dotted.csv": "input.body,input.n,expected.amount,expected.paid,tags\nA-1,2,12.5,TRUE,a",
}


@pytest.mark.parametrize("name", SAME_RECORD)
def test_structured_values_have_their_types_in_every_format(load, name):
    (case,), (original,) = load(name, SAME_RECORD[name]).cases, from_python([ROW]).cases
    assert (case.input, case.expected, case.tags) == (ROW["input"], ROW["expected"], ("a",))
    assert (case.id, case.fingerprint) == (original.id, original.fingerprint)


def test_python_rows_may_hold_dataclasses_and_functions():
    @dataclass
    class Order:
        amount: float

    (case,) = from_python([{"input": "q", "expected": Order(1.5), "checks": [len]}]).cases
    assert (case.expected, case.checks) == ({"amount": 1.5}, ({"python": len},))
    assert case.fingerprint


def test_marks_and_labels_leave_a_fingerprint_alone_and_checks_change_it(load):
    def fingerprint(header="", case=""):
        text = f"{header}\ncases: [{{question: q, answer: a, {case}}}]"
        return load("a.yaml", text).cases[0].fingerprint

    # As version 0.1.0 computed it.
    assert fingerprint() == "a136aa54fb9ff464"
    assert fingerprint("labels: [a, b]", "tags: t, xfail: x, skip: y") == fingerprint()
    assert fingerprint("checks: [{contains: a}]") != fingerprint()


def test_a_flat_list_under_expected_stays_any_of_until_the_file_says_otherwise(load):
    cases = "cases: [{input: q, expected: [1, 2]}]"
    released = load("a.yaml", cases)
    assert (released.cases[0].answers, released.cases[0].expected) == (("1", "2"), None)
    assert "read: json" in released.warnings[0]
    assert load("a.yaml", f"read: json\n{cases}").cases[0].expected == [1, 2]


def test_labels_come_from_a_file_or_a_flag_and_refuse_other_answers(load, save):
    save("labels.txt", "\ufeffspam\r\nham\r\n\r\n")
    for given in ("labels.txt", Path("labels.txt"), "spam, ham", ["spam", "ham"]):
        assert load("a.csv", "text,label\nHi,ham", labels=given).labels == ("spam", "ham")
    with pytest.raises(InputError, match=r"a.csv:3: .*'hm' is none of the labels.*'ham'"):
        load("a.csv", "text,label\nHi,ham\nHo,hm", labels="labels.txt")


def test_an_answer_can_mean_out_of_scope(load, save):
    save("rows.csv", "text,intent\nPay,billing\nSing,oos")
    recipe = "source: rows.csv\nfields: {answer: intent}\nlabels: [billing]\nout_of_scope: oos"
    assert [case.out_of_scope for case in load("a.yaml", recipe).cases] == [False, True]


REFUSED = {
    "{input: q, answer: a, all_of: [a]}": "a second time",
    "{input: q, answer: a, out_of_scope: true}": "can't have an answer",
    "{input: q, expected: {a: 1}, tolerance: {b: 1}}": "for 'b', which is not in",
    "{input: q, expected: {a: 1}, tolerance: {a: some}}": "must look like 0.01",
    "{input: q, expected: {a: 1}, tolerance: some}": "must look like 0.01",
    "{input: q, checks: [polite]}": "write each check as a mapping",
    "{question: {a: b}, answer: c}": "quote text",
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_case_that_contradicts_itself_is_refused(load, case):
    with pytest.raises(InputError, match=f"a.yaml:2: .*{REFUSED[case]}"):
        load("a.yaml", f"cases:\n- {case}")


def test_public_classification_data_loads_by_short_recipes(load, shared_data):
    banking = shared_data / "banking77"
    with pytest.raises(InputError, match="--heartflow-column answer=category") as caught:
        load(banking / "test.csv")
    spelt_out = str(caught.value).partition("with:\n")[2]
    dataset = load("a.yaml", f"{spelt_out}\n  labels: {banking / 'categories.json'}")
    assert (len(dataset.cases), len(dataset.labels)) == (3080, 77)
    assert {case.group for case in dataset.cases} == {"default"}

    source = f"source: {shared_data / 'nlupp-hotels/hotels.jsonl'}\n"
    intents = load("a.yaml", source + "fields: {all_of: intents}").cases
    assert (len(intents), intents[0].all_of, len(intents[1].all_of)) == (1009, (), 3)
    slots = load("a.yaml", source + "fields: {expected: slots}").cases
    assert (slots[0].expected["date_from"]["day"], slots[1].expected) == (16, {})
