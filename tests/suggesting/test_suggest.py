import csv
import json
import random

import pytest
import yaml
from click.testing import CliRunner

from heartflow import Cascade, ModelTier, Tier, load_rules
from heartflow_evals import evaluate
from heartflow_evals.cli import main
from heartflow_evals.settings import Settings
from heartflow_evals.suggesting.material import Example, read_material
from heartflow_evals.suggesting.proposal import _HELD_OUT, _messages
from tests.support.fake_server import FakeServer

CUES = {"billing": "refund", "access": "password", "delivery": "快递"}
FILLER = ["please", "help", "today", "again", "my", "the", "urgent", "hello", "thanks", "now"]


def messages(count=240):
    chance = random.Random(0)
    for number in range(count):
        label = list(CUES)[number % 3]
        yield " ".join([*chance.sample(FILLER, 3), CUES[label], f"n{number}"]), label


def write_csv(path, rows, header=("text", "category")):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def decision(text, answer, by_model=True, **changes):
    tier, cost = ("model", 0.01) if by_model else ("keywords", 0)
    attempt = {"tier": tier, "answer": answer, "accepted": True, "by_model": by_model, "cost": cost}
    line = {"format": 1, "cascade": "support", "input": text, "choices": None, "answer": answer}
    return json.dumps(line | {"tier": tier, "cost": cost, "attempts": [attempt]} | changes) + "\n"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "rules.yaml"


@pytest.fixture
def suggest(out):
    def run(source, *options, status=0):
        arguments = ["suggest", str(source), "--out", str(out), *options]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


def written(out):
    content = yaml.safe_load(out.read_text("utf-8"))
    return content["suggested"], {rule["answer"]: rule for rule in content["rules"]}


def test_rules_from_cases_with_their_evidence(suggest, out, tmp_path):
    said = suggest(write_csv(tmp_path / "cases.csv", messages()), "--cost-per-call=0.5")
    origin, rules = written(out)
    assert {answer: rule["when"] for answer, rule in rules.items()} == {
        answer: [cue] for answer, cue in CUES.items()
    }
    for answer, rule in rules.items():
        assert rule["support"] + rule["held_out"] == rule["calls_saved"] == 80
        assert (rule["precision"], rule["saves"]) == (1, 40)
        assert load_rules(out)(rule["example"]).answer == answer
    assert origin["labelled_by"] == "people"
    assert "column 'category'" in said
    assert "save 240 of 240 calls" in said


def test_chinese_rules_are_printed_where_stdout_is_cp1252(out, tmp_path):
    arguments = ["suggest", str(write_csv(tmp_path / "cases.csv", messages())), "--out", str(out)]
    result = CliRunner(charset="cp1252").invoke(main, arguments, catch_exceptions=False)
    assert '"快递" -> delivery' in result.stdout_bytes.decode()


def test_held_out_messages_have_no_say_in_the_rules(suggest, out, tmp_path):
    held_out = {
        message.text
        for message in _messages([Example(*row) for row in messages()], 1)
        if message.fold == _HELD_OUT
    }
    rows = [(text, "other" if text in held_out else label) for text, label in messages()]
    said = suggest(write_csv(tmp_path / "cases.csv", rows))
    assert {rule["precision"] for rule in written(out)[1].values()} == {0}
    assert "under the 97.0% that was aimed for" in said


def test_a_category_is_not_the_label_where_there_is_an_answer(suggest, out, tmp_path):
    rows = [(text, "web", label) for text, label in messages()]
    suggest(write_csv(tmp_path / "cases.csv", rows, ("text", "category", "gold_label")))
    assert written(out)[1].keys() == CUES.keys()


def test_spellings_of_one_label_count_as_one(suggest, out, tmp_path):
    rows = [(text, of if at % 4 else f"{of.title()}.") for at, (text, of) in enumerate(messages())]
    suggest(write_csv(tmp_path / "cases.csv", rows))
    assert written(out)[1].keys() == CUES.keys()


def test_labels_that_words_do_not_predict_give_no_rules(suggest, out, tmp_path):
    chance = random.Random(1)
    rows = [(text, chance.choice(list(CUES))) for text, _ in messages(900)]
    assert "No rules reach" in suggest(write_csv(tmp_path / "cases.csv", rows), status=1)
    assert not out.exists()


@pytest.mark.parametrize("rows", [[("a", "b")], [("?", "b")] * 9, [("refund me", "billing")] * 99])
def test_one_message_is_no_evidence_however_often_it_comes(suggest, tmp_path, rows):
    suggest(write_csv(tmp_path / "cases.csv", rows), status=1)


def test_rules_from_a_report_are_for_what_the_model_was_paid_for(suggest, out, tmp_path):
    def engine(question, _):
        return "billing" if "refund" in question else None

    cases = write_csv(tmp_path / "cases.csv", messages(), ("question", "answer"))
    with FakeServer("billing") as server:
        model = {"model": "small", "base_url": server.url, "prices": (1000, 3000)}
        evaluate(cases, engine=engine, root=tmp_path, report_dir=tmp_path / "report", **model)
    suggest(tmp_path / "report")
    origin, rules = written(out)
    assert (origin["labelled_by"], rules.keys()) == ("people", {"access", "delivery"})
    assert rules["access"]["saves"] == pytest.approx(80 * (11 * 1000 + 3 * 3000) / 1e6)


@pytest.mark.parametrize(
    "given",
    [
        {"subject": "refund", "body": "please"},
        [
            {"role": "system", "content": "Be brief"},
            {"role": "user", "content": "refund"},
            {"role": "assistant", "content": "Which order?"},
            {"role": "user", "content": "please"},
        ],
    ],
)
def test_a_report_teaches_what_its_cases_would(tmp_path, given):
    cases = [{"input": given, "answer": "billing"}, {"input": "a joke", "out_of_scope": True}]
    evaluate(cases, engine=lambda _: None, report_dir=tmp_path)
    assert read_material(str(tmp_path), Settings.of()).examples == [
        Example("refund\nplease", "billing"),
        Example("a joke", None),
    ]


def test_rules_from_a_log_agree_with_the_model(suggest, out, tmp_path):
    numbers = {"billing": 1, "access": 2, "delivery": 3}
    lines = [decision({"body": text}, numbers[of], of != "billing") for text, of in messages()]
    (tmp_path / "log").write_text("".join(lines * 2) + lines[0][:50])
    said = suggest(tmp_path / "log")
    origin, rules = written(out)
    assert (origin["labelled_by"], rules.keys()) == ("model", {2, 3})
    assert (rules[2]["calls_saved"], rules[2]["saves"]) == (160, 1.6)
    assert load_rules(out)({"body": "My password"}).answer == 2
    assert "agreement with that model" in said
    assert "Line 481 is left out" in said


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{\n", "log:2: not a line of JSON"),
        ("[]\n", "log:2: a decision needs"),
        (decision("Hi", "a", attempts=[1]), "log:2: a decision needs"),
        (decision("Hi", "a", format=2), "log:2: a log of format 2"),
        (decision("Hi", "a", cascade="sales"), "several cascades (sales, support)"),
        (decision("Hi", "a").replace('"Hi"', "[" * 800 + "]" * 800), "log:2: "),
    ],
    ids=range(6),
)
def test_a_bad_log(suggest, tmp_path, line, message):
    (tmp_path / "log").write_text(decision("Hello", "a") + line)
    assert message in suggest(tmp_path / "log", status=2)


def test_only_its_own_unedited_file_is_replaced(suggest, out, tmp_path):
    cases = write_csv(tmp_path / "cases.csv", messages())
    suggest(cases)
    suggest(cases, "--max-rules=2")
    assert len(load_rules(out).rules) == 2
    for text in (out.read_text("utf-8").replace("when: [", "when: [my, "), "mine"):
        out.write_text(text, "utf-8")
        assert "Choose another --out" in suggest(cases, status=2)
        assert out.read_text("utf-8") == text


def test_the_file_is_an_engine(suggest, out, tmp_path):
    cases = write_csv(tmp_path / "cases.csv", messages(), ("question", "answer"))
    suggest(cases)
    report = evaluate(cases, engine=load_rules(out), root=tmp_path)
    assert all(result.correct for result in report.results)
    assert {result.solver for result in report.results} == set(load_rules(out).rules)


def test_banking77(suggest, out, shared_data):
    suggest(shared_data / "banking77" / "train.csv", "--min-precision=0.97")
    rules = load_rules(out)
    with (shared_data / "banking77" / "test.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    given = [match.answer == row["category"] for row in rows if (match := rules(row["text"]))]
    assert len(rules.rules) <= 1000
    assert len(given) >= 0.45 * len(rows)
    assert sum(given) >= 0.96 * len(given)


def test_from_a_cascades_own_report_and_log_to_a_tier_with_named_rules(suggest, out, tmp_path):
    labels, log = dict(messages()), tmp_path / "decisions.jsonl"
    model = ModelTier("app", lambda text: {"answer": labels[text], "usage": {"cost": 0.01}})
    keywords = Tier("keywords", lambda text: "access" if "password" in text else None)
    support = Cascade(keywords, model, log=log)
    cases = write_csv(tmp_path / "tickets.csv", labels.items(), ("question", "answer"))
    evaluate(cases, cascade=support, report_dir=tmp_path / "report")
    for text in labels:
        support(text)
    for source, labelled_by in ((tmp_path / "report", "people"), (log, "model")):
        assert "160 of 160 calls, and 1.6000 of their cost of 1.6000" in suggest(source)
        origin, rules = written(out)
        assert (origin["labelled_by"], set(rules)) == (labelled_by, {"billing", "delivery"})
    report = evaluate(cases, cascade=Cascade(keywords, Tier("suggested", load_rules(out)), model))
    table = report.table("tickets", "llm_fallback")
    named = {row.rule: row.correct for row in table.rules if row.tier == "suggested"}
    assert named == {rule["name"]: 80 for rule in rules.values()}
