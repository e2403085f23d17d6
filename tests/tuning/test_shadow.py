import csv
import sys
from pathlib import Path
from types import SimpleNamespace

import openpyxl
import pytest

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset
from tests.support.fake_server import FakeServer

pytestmark = pytest.mark.usefixtures("quiz")

MESSAGES = ["refund me", "refund my parcel", "refund my parcel", "my parcel", "refund it"]


def keywords(message):
    return {"answer": "billing", "solver": "refunds"} if "refund" in message else None


def saying(answer):
    return lambda message: {"answer": answer, "usage": {"cost": 1}}


@pytest.fixture
def shadow(command, monkeypatch):
    def run(cascade, source, *options, **how):
        monkeypatch.setitem(sys.modules, "shadowed", SimpleNamespace(support=cascade))
        return command("shadow", source, "--cascade", "shadowed:support", *options, **how)

    return run


@pytest.fixture
def server():
    with FakeServer(lambda asked: "delivery" if "parcel" in asked.prompt else "Billing.") as server:
        yield server


@pytest.fixture
def support(server):
    model = ModelTier("model", "any", base_url=server.url, prices=(0, 1e6))  # 3 a call.
    return Cascade(Tier("keywords", keywords), model, name="support")


def log_of(inputs, choices=None):
    logging = Cascade(Tier("nothing", lambda input: None), log="log.jsonl")
    for each in inputs:
        logging(each, choices)
    return "log.jsonl"


def label(path, answer, column="answer"):
    if path.endswith(".xlsx"):
        workbook = openpyxl.load_workbook(path)
        header, *rows = workbook.active.rows
        for row in rows:
            row[[cell.value for cell in header].index(column)].value = answer
        return workbook.save(path)
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {column: answer} for row in csv.DictReader(file)]
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    return None


def cases_in(path):
    return load_dataset(path, Settings()).cases


def test_shares_costs_and_agreement(shadow, support, server):
    shown = shadow(support, log_of(MESSAGES), "--out", "queue.csv")
    assert "keywords 4 80.0 0 4 50.0 model 1 20.0 3.0000 0 -" in shown
    assert "sent 4 requests, at a known cost of 12.0000" in shown
    assert "accura" not in shown.lower()
    assert "refund my parcel,,,keywords,refunds,billing,delivery,2" in Path("queue.csv").read_text()
    assert "sent 0 requests" in shadow(support, "log.jsonl", "--out", "queue.csv")
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "\ufeffrefund me\r\n\r\nmy parcel\r\n"),
        ("a.csv", 'Message\n"refund me, now"\nmy parcel\n'),
        ("a.csv", "id;text;label\n1;refund me;\n2;my parcel;\n"),
        ("a.jsonl", '{"question": "refund me"}\n{"question": "my parcel", "answer": "x"}\n'),
        ("a.yaml", "cases:\n- input: refund me\n- {input: my parcel, answer: x}\n"),
    ],
)
def test_any_unlabelled_file(shadow, support, name, text):
    Path(name).write_text(text, "utf-8")
    assert "keywords 1 50.0 0 1 100 model 1 50.0" in shadow(support, name)


def test_the_cap_holds_and_the_next_run_goes_on_from_the_cache(shadow, support, server):
    log = log_of(f"refund parcel {n}" for n in range(40))
    assert "40 to send" in shadow(support, log, "--dry-run")
    shown = shadow(support, log, "--max-cost=30", "--concurrency=1", "-o", "queue.csv", status=1)
    assert "stopped early" in shown
    assert len(server.requests) == 10
    assert "Wrote 10 disagreements" in shown
    assert "Wrote 40 disagreements" in shadow(support, log, "--max-cost=90", "-o", "queue.csv")
    assert "on 5 of the 40" in shadow(support, log, "--limit=5")
    assert len(server.requests) == 40


def test_the_cap_counts_a_cheap_tier_that_costs_money(shadow):
    embedding = Cascade(Tier("embedding", saying("billing")))
    shown = shadow(embedding, log_of(map(str, range(40))), "--max-cost=2.5", status=1)
    assert "on 3 of the 40" in shown
    assert "known cost of 3.0000" in shown


def test_an_error_is_no_disagreement_and_declining_is_one(shadow):
    def model(message):
        return {"refund me": None, "refund it": "billing"}[message]

    shown = shadow(
        Cascade(Tier("keywords", keywords), ModelTier("app", model)), log_of(MESSAGES), status=1
    )
    assert "keywords 2 100 0 2 50.0" in shown
    assert "2 inputs are left out for errors, such as: tier 'app' raised KeyError" in shown


def test_a_letter_agrees_with_its_choice(shadow):
    tiers = ModelTier("small", saying("B")), ModelTier("large", saying("green"))
    log = log_of(["Colour?"], ["red", "green"])
    assert "small 1 100 1.0000 1 100" in shadow(Cascade(*tiers), log)
    assert "small 1 100 1.0000 0 -" in shadow(Cascade(*tiers), log, "--against=small")
    Path("tuned.json").write_text('{"thresholds": {"large": null}}')
    assert "small 1 100 1.0000 1 100" in shadow(Cascade(*tiers), log, "--thresholds=tuned.json")
    assert "tiers are small, large" in shadow(Cascade(*tiers), log, "--against=x", status=2)


@pytest.mark.parametrize("sheet", ["queue.csv", "queue.xlsx"])
def test_the_sheet_keeps_text_and_is_a_dataset_once_filled_in(shadow, sheet):
    texts = ["=1+1", "@me", "-5", "010", "1/2", "TRUE", "Mar 1", 'a, "b"\nc', "退款", '{"a": 1}']
    inputs = [*texts, {"zip": "010", "n": [1, 2.5, None]}, [{"role": "user", "content": "Hi"}]]
    cascade = Cascade(Tier("rules", lambda input: "=a"), ModelTier("app", saying("+b")))
    for _ in range(2):  # Its own sheet is replaced, until someone begins on it.
        shadow(cascade, log_of(inputs), "--out", sheet)
    if sheet.endswith(".csv"):
        cells = {c for row in csv.reader(Path(sheet).read_text("utf-8").splitlines()) for c in row}
        assert cells.isdisjoint([*texts[:7], "=a", "+b"])
    else:
        cells = [cell for row in openpyxl.load_workbook(sheet).active for cell in row]
        assert {cell.data_type for cell in cells if cell.value} == {"s"}
    label(sheet, "billing")
    found = [case.question if case.input is None else case.input for case in cases_in(sheet)]
    assert sorted(found, key=str) == sorted(inputs, key=str)
    assert {case.answers for case in cases_in(sheet)} == {("billing",)}
    before = Path(sheet).read_bytes()
    assert "was edited" in shadow(cascade, "log.jsonl", "--out", sheet, status=2)
    assert Path(sheet).read_bytes() == before


@pytest.mark.parametrize(
    ("said", "choices", "column", "typed", "field", "value"),
    [
        ("a|b", ["a|b", "c"], "answer", "c", "answers", ("c",)),
        ({"n": 1}, None, "expected", '{"n": 2}', "expected", {"n": 2}),
        (["a", "b"], None, "all_of", "a|c", "all_of", ("a", "c")),
        ("a", None, "out_of_scope", "yes", "out_of_scope", True),
    ],
)
def test_each_kind_of_label(shadow, said, choices, column, typed, field, value):
    cascade = Cascade(Tier("rules", lambda input: said), ModelTier("app", saying("c")))
    shadow(cascade, log_of(["Which?"], choices), "--out", "queue.csv")
    assert column in Path("queue.csv").read_text("utf-8")
    label("queue.csv", typed, column)
    (case,) = cases_in("queue.csv")
    assert (getattr(case, field), case.choices) == (value, tuple(choices or ()))


def test_a_sheet_is_never_labelled_with_a_tiers_own_answers(shadow):
    cascade = Cascade(Tier("rules", lambda input: "a"), ModelTier("app", saying("c")))
    shadow(cascade, log_of(["Which?"]), "--out", "queue.csv")
    with pytest.raises(InputError, match="it is empty in every row") as refusal:
        cases_in("queue.csv")
    assert "tier_answer" not in str(refusal.value)
    label("queue.csv", "x", "out_of_scope")
    with pytest.raises(InputError, match=r"queue\.csv:2: out_of_scope: write yes or no"):
        cases_in("queue.csv")


def test_bad_input_is_refused_before_anything_is_sent(shadow, support, server):
    Path("mine.csv").write_text("question\nrefund\n")
    assert "not from `shadow`" in shadow(support, "mine.csv", "--out", "mine.csv", status=2)
    assert "name a .csv" in shadow(support, "mine.csv", "--out", "queue.txt", status=2)
    assert "no such file" in shadow(support, "absent.jsonl", status=2)
    assert "empty or redacted" in shadow(support, log_of([None]), status=2)
    assert not server.requests
