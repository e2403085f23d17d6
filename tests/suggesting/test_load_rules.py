import subprocess
import sys

import pytest

from heartflow import load_rules

RULES = """\
format: 1
rules:
- {name: refund, answer: billing, when: refund, unless: [gift card], confidence: 0.9}
- {name: twice, answer: billing, when: [charged, twice]}
- {name: login, answer: access, when: ["can't log in"]}
- {name: 快递, answer: delivery, when: [快递, 没到]}
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "rules.yaml").write_bytes(text.encode(encoding))
        return load_rules(str(tmp_path / "rules.yaml"))

    return load


@pytest.mark.parametrize(
    ("message", "rule"),
    [
        ("REFUNDS, please!", "refund"),
        ("ｒｅｆｕｎｄ", "refund"),
        ("Is it nonrefundable?", None),
        ("Refund my gift cards", None),
        ("Twice you charged me", "twice"),
        ("Charged twice: refund it", "twice"),
        ("I was charged", None),
        ("I can’t log-in", "login"),
        ("cant log in", "login"),
        ("I can't find the log in the app", None),
        ("I can't log in to get a refund", None),
        ("我的快递还没到", "快递"),
        ("我要refund一下", "refund"),
        ("快递到了", None),
        ("", None),
        ({"subject": "Charged", "body": ["twice", 2], "refund": None}, "twice"),
        (
            [{"role": "system", "content": "refund"}, {"role": "user", "content": "cant log in"}],
            "login",
        ),
    ],
)
def test_which_rule_answers(load, message, rule):
    match = load(RULES)(message)
    assert (match and match.solver) == rule


def test_the_verdict_and_the_declared_names(load):
    rules = load(RULES)
    match = rules("A refund")
    assert (match.answer, match.solver, match.confidence) == ("billing", "refund", 0.9)
    assert rules.rules == ("refund", "twice", "login", "快递")


def test_only_an_offered_choice_is_answered(load):
    rules = load(RULES)
    assert rules("A refund", ["Access", "Billing"]).answer == "Billing"
    assert rules("A refund", ["Access", "Delivery"]) is None


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("no", "no"), ("007", "007"), ("1.50", "1.50"), ("'7'", "7"), ("7", 7), ("true", True)],
)
def test_an_answer_stays_what_was_typed(load, typed, answer):
    given = load(f"format: 1\nrules: [{{name: a, answer: {typed}, when: off}}]")("off").answer
    assert (given, type(given)) == (answer, type(answer))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(load, encoding):
    text = RULES.replace("\n", "\r\n").replace("when", "When")
    assert load(text, encoding)("快递没到").answer == "delivery"


def test_a_file_whose_rules_were_all_deleted(load):
    assert load("format: 1\nrules:\n")("refund") is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", ":1: this version reads format 1"),
        ("format: 1", "", ":2: `format` is missing"),
        ("unless", "unles", ":3: unknown key 'unles'"),
        ("unless", "when", ":3: `when` is given twice"),
        ("0.9", "90%", ":3: `confidence` must be a number"),
        ("name: twice", "name: refund", ":4: a second rule is named 'refund'"),
        ("[charged, twice]", "[]", ":4: `when` needs"),
        ("[charged, twice]", "['?!']", ":4: '\\?!' holds no word"),
        ("[charged, twice]", "[[charged]]", ":4: `when` must be one piece of text"),
        ("answer: access", "answer: null", ":5: `answer` can't be null"),
        ("[快递, 没到]", "[快递，没到]", ":6: write several phrases as"),
        ("[快递, 没到]", "[快递", ":6: not valid YAML"),
        pytest.param("[快递, 没到]", "[" * 20 + "]" * 20, ":6: nested more than", id="deep"),
        pytest.param(RULES, "", ":1: expected the keys format, rules", id="empty"),
    ],
)
def test_a_mistake_is_named_with_its_line(load, old, new, message):
    with pytest.raises(ValueError, match="rules.yaml" + message):
        load(RULES.replace(old, new))


def test_another_encoding_is_refused(load):
    with pytest.raises(ValueError, match="UTF-8"):
        load(RULES, "gb18030")


def test_production_imports_nothing_heavy():
    heavy = {"pytest", "pandas", "numpy", "pydantic", "heartflow_evals", "heartflow.reasoning"}
    check = f"import sys; from heartflow import load_rules; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
