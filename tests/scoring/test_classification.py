import csv
import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from heartflow import Cascade, ModelTier, Tier
from heartflow_evals import InputError, evaluate
from tests.support.fake_server import FakeServer, completion

LABELS = ["billing", "access", "card_arrival"]


@pytest.fixture
def run(tmp_path):
    def go(cases, header=None, **options):
        path = tmp_path / "set.json"
        path.write_text(json.dumps({"labels": LABELS, **(header or {}), "cases": cases}))
        return evaluate(path, root=tmp_path, no_cache=True, **options)

    return go


def assert_as_scikit_learn(table, labels, expected, given):
    from sklearn.metrics import precision_recall_fscore_support as score

    truth, guess = (
        [[label in row for label in labels] for row in rows] for rows in (expected, given)
    )
    *shares, support = score(truth, guess, zero_division=0)
    for name, values in zip(("precision", "recall", "f1"), shares, strict=True):
        assert [getattr(row, name) for row in table.labels] == pytest.approx(list(values))
    assert [row.support for row in table.labels] == list(support)
    for average in ("macro", "micro"):
        ours = [table.metrics[f"{average}_{name}"] for name in ("precision", "recall", "f1")]
        assert ours == pytest.approx(score(truth, guess, average=average, zero_division=0)[:3])
    weighted = score(truth, guess, average="weighted", zero_division=0)[2]
    assert table.metrics["weighted_f1"] == pytest.approx(weighted)


def test_banking77_is_scored_as_scikit_learn_does(shared_data):
    from sklearn.metrics import confusion_matrix, f1_score

    folder = shared_data / "banking77"
    labels = json.loads((folder / "categories.json").read_text())
    rows = list(csv.DictReader((folder / "test.csv").open(encoding="utf-8")))
    words = {label: set(label.lower().split("_")) for label in labels}

    def classify(text):
        found = set(text.lower().split())
        best = max(labels, key=lambda label: len(words[label] & found) / len(words[label]))
        return best if words[best] & found else None

    options = {"labels": str(folder / "categories.json"), "column": {"answer": "category"}}
    (table,) = evaluate(folder / "test.csv", engine=classify, **options).tables
    truth, guess = [row["category"] for row in rows], [classify(row["text"]) or "" for row in rows]
    assert 0 < table.abstained < table.total == 3080
    assert_as_scikit_learn(table, labels, [[one] for one in truth], [[one] for one in guess])
    macro = f1_score(truth, guess, labels=labels, average="macro", zero_division=0)
    assert table.metrics["macro_f1"] == pytest.approx(macro)
    names = [*labels, ""]
    matrix = confusion_matrix(truth, guess, labels=names)
    assert sum(row.count for row in table.confusions) == matrix.sum() - matrix.trace()
    for row in table.confusions:
        assert row.count == matrix[names.index(row.expected), names.index(row.given or "")]


@pytest.fixture
def hotels(shared_data):
    path = shared_data / "nlupp-hotels" / "hotels.jsonl"
    return path, [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_sets_of_intents_are_scored_as_scikit_learn_does(hotels):
    path, rows = hotels
    labels = sorted({label for row in rows for label in row["intents"]})

    def classify(text):
        found = [label for label in labels if label.split("_")[0] in text.lower()]
        return found if zlib.crc32(text.encode()) % 7 else None

    (table,) = evaluate(path, engine=classify, labels=labels, column={"all_of": "intents"}).tables
    guess = [classify(row["text"]) for row in rows]
    assert table.abstained == guess.count(None) > 0
    same = [
        one is not None and set(one) == set(row["intents"])
        for one, row in zip(guess, rows, strict=True)
    ]
    assert table.correct == sum(same) > 0
    assert_as_scikit_learn(table, labels, [r["intents"] for r in rows], [g or [] for g in guess])


def test_slots_give_a_table_by_field(hotels):
    path, rows = hotels
    (table,) = evaluate(path, engine=lambda text: {"rooms": 1}, column={"expected": "slots"}).tables
    fields = {row.field: row for row in table.fields}
    rooms = [row["slots"].get("rooms") for row in rows]
    assert (fields["rooms"].correct, fields["rooms"].extra) == (rooms.count(1), rooms.count(None))
    assert fields["date.day"].missing == sum("date" in row["slots"] for row in rows) > 0
    filled = [{key: one for key, one in row["slots"].items() if one is not None} for row in rows]
    assert table.correct == filled.count({"rooms": 1})


SETS = st.lists(st.sampled_from(LABELS), unique=True)
OUTPUTS = st.none() | st.lists(st.sampled_from([*LABELS, "a"]), unique=True)


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(SETS, OUTPUTS), min_size=1, max_size=12))
def test_any_run_is_scored_as_scikit_learn_does(tmp_path_factory, pairs):
    cases = [
        {"question": str(n), **({"answer": one[0]} if len(one) == 1 else {"all_of": one})}
        for n, (one, _) in enumerate(pairs)
    ]
    path = tmp_path_factory.mktemp("sets") / "set.json"
    path.write_text(json.dumps({"labels": LABELS, "cases": cases}))
    (table,) = evaluate(path, engine=lambda text: pairs[int(text)][1]).tables
    assert_as_scikit_learn(table, LABELS, [a for a, _ in pairs], [b or [] for _, b in pairs])


@pytest.mark.parametrize(
    ("reply", "outcome", "labels"),
    [
        ("billing", "correct", ["billing"]),
        ("**Billing**.", "correct", ["billing"]),
        ("Label: billing", "correct", ["billing"]),
        ("The category is billing.", "correct", ["billing"]),
        ("billing - the card was charged twice", "correct", ["billing"]),
        ('```json\n{"intent": "billing"}\n```', "correct", ["billing"]),
        ("<think>access?</think>billing", "correct", ["billing"]),
        ("Card arrival", "wrong", ["card_arrival"]),
        ("billing, access", "wrong", ["billing", "access"]),
        ("- billing\n- access", "wrong", ["billing", "access"]),
        ("标签：billing", "correct", ["billing"]),
        ("这不是billing", "unparsed", []),
        ("billing, probably", "unparsed", []),
        ("a", "unparsed", []),
        ("(A)", "unparsed", []),
        ("0", "unparsed", []),
        ("bill", "unparsed", []),
        ("not billing", "unparsed", []),
        ("It is not billing.", "unparsed", []),
        ("billing or access", "unparsed", []),
        ("Billing is not the issue", "unparsed", []),
        ("I can't access that", "unparsed", []),
        (completion("billing", "length"), "unparsed", []),
        ("None.", "abstained", []),
    ],
)
def test_what_is_no_label_is_never_taken_for_one(run, reply, outcome, labels):
    with FakeServer(reply) as server:
        options = {"model": "m", "base_url": server.url, "mode": "bare_model"}
        (result,) = run([{"question": "Charged twice", "answer": "billing"}], **options).results
    assert (result.outcome, list(result.given_labels)) == (outcome, labels)
    assert all(label in server.requests[0].prompt for label in LABELS)


def test_a_rule_that_gives_no_label_is_wrong(run):
    (result,) = run([{"question": "x", "answer": "billing"}], engine=lambda text: "a").results
    assert (result.outcome, result.given_labels) == ("wrong", ())


def test_the_labels_reach_a_model_with_chat_messages_or_a_template(run, tmp_path):
    (tmp_path / "own.txt").write_text("Route: {question}")
    chat = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Help"}]
    cases = [{"input": chat, "answer": "access"}, {"question": "Hi", "answer": "access"}]
    with FakeServer("access") as server:
        run(cases, model="m", base_url=server.url, mode="bare_model", template=tmp_path / "own.txt")
    assert ["card_arrival" in request.prompt for request in server.requests] == [True, True]


def test_out_of_scope_is_scored_in_every_mode(run):
    cases = [{"question": text, "out_of_scope": True} for text in ("weather", "pay day", "joke")]
    cases.append({"question": "pay", "answer": "billing"})
    with FakeServer(lambda request: "access" if "joke" in request.prompt else "none") as server:
        engine = lambda text: "billing" if "pay" in text else None  # noqa: E731
        report = run(cases, engine=engine, model="m", base_url=server.url)
    outcomes = {
        t.mode: [r.outcome for r in report.results if r.key == t.key] for t in report.tables
    }
    assert outcomes == {
        "rule_only": ["correct", "wrong", "correct", "correct"],
        "llm_fallback": ["correct", "wrong", "wrong", "correct"],
        "bare_model": ["correct", "correct", "wrong", "abstained"],
    }
    assert all('"none"' in request.prompt for request in server.requests)
    assert report.tables[0].labels[0].precision == 0.5


def test_a_prompt_does_not_give_away_that_its_case_is_out_of_scope():
    cases = [{"input": "x1", "expected": {"a": 1}}, {"input": "x2", "out_of_scope": True}]
    prompts = []
    report = evaluate(cases, model=lambda chat: prompts.append(chat[0]["content"][2:]) or "none")
    assert prompts[0] == prompts[1]
    assert [result.correct for result in report.results[-2:]] == [False, True]


def test_a_cascade_that_is_unsure_abstains_on_what_is_out_of_scope(run):
    unsure = lambda text: {"answer": "billing", "confidence": 0.2}  # noqa: E731
    cascade = Cascade(Tier("a", unsure, threshold=0.5), ModelTier("b", unsure, threshold=0.5))
    report = run([{"question": "weather", "out_of_scope": True}], cascade=cascade)
    assert [result.outcome for result in report.results] == ["correct", "correct", "wrong"]


def test_one_field_of_a_record_can_be_the_label(run):
    cases = [{"question": "x", "answer": "access"}]
    report = run(cases, {"read": "json:intent"}, engine=lambda text: {"intent": "access", "n": 1})
    assert report.results[0].correct


def test_labels_and_tags_can_be_gated_and_a_new_label_keeps_the_baseline(run, tmp_path):
    cases = [
        {"question": "a", "answer": "billing", "tags": ["vip"]},
        {"question": "b", "answer": "access"},
    ]
    names = ["recall[label=billing]", "precision[label=billing]", "accuracy[tag=vip]", "micro_f1"]
    gates = [f"set:rule_only:{name}>=0.9" for name in names]
    report = run(cases, engine=lambda text: "billing", gate=gates, report_dir=tmp_path / "old")
    assert [gate.value for gate in report.gates] == [1, 0.5, 1, 0.5]
    more = {"labels": [*LABELS, "refund"]}
    later = run(cases, more, engine=lambda text: "billing", baseline=tmp_path / "old")
    assert later.passed
    assert later.changes[0].comparison.pairs == 2
    with pytest.raises(InputError, match="no label 'biling'"):
        run(cases, gate="set:rule_only:recall[label=biling]>=0.5")


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ('{"label": "billing", "reason": "Not access."}', "correct"),
        ("**Category:** billing\nReason: it is not about access", "correct"),
        ("<label>billing</label>", "correct"),
        ("['billing']", "correct"),
        ('{"label": "other", "runner_up": "billing"}', "unparsed"),
        ("Label: billing\nLabel: access", "unparsed"),
        ("Label: billing\n\nWait, no. It is something else.", "unparsed"),
    ],
)
def test_a_label_is_found_beside_its_reason(run, reply, outcome):
    report = run([{"input": "q", "answer": "billing"}], model=lambda _: reply, mode="bare_model")
    assert report.results[0].outcome == outcome
