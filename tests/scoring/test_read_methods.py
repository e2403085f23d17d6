import pytest

from heartflow.models import Reply
from heartflow.models.reading import check_read, read_reply, result
from heartflow_evals.cases import Case
from heartflow_evals.scoring import MATCHERS, score_reply

TEAMS = ("billing", "access")


@pytest.mark.parametrize(
    ("how", "text", "answer"),
    [
        ("auto", "The answer is Oslo.", "Oslo"),
        ("auto", "There are 3 boxes.\n3 × 4 = 12", "12"),
        ("auto", "The answer is Oslo or Bergen.", None),
        ("whole", "<think>Hm.</think> The answer is Oslo.\n", "The answer is Oslo."),
        ("whole", " ", None),
        ("boxed", r"\boxed{1} or rather \boxed{\frac{1}{2}}.", r"\frac{1}{2}"),
        ("boxed", "The answer is 2.", None),
        ("last_number", "The answer is 5, after 1,200.50 days.", "1,200.50"),
        ("last_number", "It is 7-3", "3"),
        ("last_number", "It falls to -$3.", "-3"),
        ("last_number", "None.", None),
        ("last_number", "It is 5.\n\nQuestion: And 3 + 4?\nIt is 7.", "5"),
        (r"regex:#### (\d+)", "#### 4\n#### 5", "4"),
        (r"regex:is (\d)|was (\d)", "It was 4", "4"),
        (r"regex:A-\d+", "Order A-12.", "A-12"),
        (r"regex:is (\d)?", "It is x", None),
        ("json:a.b", '{"a": {"c": 1}}', None),
        ("json:a", '{"a": null}', None),
        ("json", '{"a": 1,, "b": {"c": 2}}', None),
        ("json", '{"a": NaN}', None),
        pytest.param("json", "[" * 5000 + "]" * 5000, None, id="deep"),
    ],
)
def test_each_method_gives_its_answer_or_a_reason(how, text, answer):
    reading = read_reply(Reply(text), (), how)
    assert reading.answer == answer
    assert (reading.reason is None) == (answer is not None)


@pytest.mark.parametrize(
    ("how", "text", "value", "answer"),
    [
        ("json", '{"a": "é"}', {"a": "é"}, '{"a": "é"}'),
        ("json", 'Here:\n```json\n["a"]\n```\nSee [1].', ["a"], '["a"]'),
        ("json", 'In [0, 1) it is {"a": "}"}, see [1].', {"a": "}"}, '{"a": "}"}'),
        ("json", 'Not {"a": 1} but {"a": 2}.', {"a": 2}, '{"a": 2}'),
        ("json:a.1.b", '{"a": [0, {"b": false}]}', False, "false"),
        ("json:$.a[0]", '{"a": [0]}', 0, "0"),
        ("json:a.b", '{"a.b": "x"}', "x", "x"),
    ],
)
def test_json_is_parsed_wherever_it_stands(how, text, value, answer):
    reading = read_reply(Reply(text), (), how)
    assert (reading.value, reading.answer) == (value, answer)


@pytest.mark.parametrize(
    ("how", "text"),
    [
        ("auto", "The answer is B."),
        ("whole", "Access."),
        ("json:team", '{"team": "access"}'),
        ("boxed", r"\boxed{\text{(B) access}}"),
        (r"regex:is \((.)\)", "It is (B), not A"),
    ],
)
def test_an_answer_names_an_option(how, text):
    reading = read_reply(Reply(text), TEAMS, how)
    assert (reading.answer, reading.choice) == ("access", 1)


def test_an_answer_that_is_no_option_is_unparsed():
    assert read_reply(Reply('{"team": "sales"}'), TEAMS, "json:team") == result.NOT_OFFERED


@pytest.mark.parametrize("finish_reason", ["length", "something_new"])
@pytest.mark.parametrize(
    ("how", "text", "answer"),
    [
        ("auto", "The answer is 12", None),
        ("whole", "12", None),
        ("last_number", "It is 12. Next", None),
        ("boxed", r"\boxed{12} so", "12"),
        ("boxed", r"\boxed{12}. Wait, that", None),
        ("boxed", r"\boxed{12} or \boxed{1", None),
        ("json", "12", None),
        ("json", '{"a": {"b": 1}, "c', None),
        ("json:a", '{"a": 12} because', "12"),
        (r"regex:is (\d+)", "It is 12", None),
        (r"regex:is (\d+)", "It is 12.", None),
        (r"regex:is (\d+)", "It is 12. To che", "12"),
    ],
)
def test_a_cut_off_reply_needs_a_complete_answer(how, text, answer, finish_reason):
    reading = read_reply(Reply(text, finish_reason), (), how)
    assert reading.answer == answer
    assert answer or reading == result.CUT_OFF


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ("last", "choose from auto, whole"),
        ("boxed:x", "choose from"),
        ("regex", "needs a pattern"),
        ("regex:(", "not a regular expression"),
        ("json:", "needs a path"),
    ],
)
def test_an_unknown_method_is_refused(how, message):
    with pytest.raises(ValueError, match=message):
        check_read(how)


def test_the_method_decides_what_is_scored():
    case, reply = Case("id", "group", "?", answers=("5",)), Reply("The answer is 5. Not 2.")
    assert score_reply(case, reply, MATCHERS).outcome == "correct"
    assert score_reply(case, reply, MATCHERS, read="last_number").outcome == "wrong"


def test_a_question_that_asks_how_many_is_answered_with_a_number():
    reply = Reply("So she has 12 apples in 3 boxes.")
    assert read_reply(reply, question="How many apples fill her 3 boxes?").answer == "12"


def test_json_is_neither_one_of_two_values_nor_a_remark_on_the_format():
    assert read_reply(Reply('{"a": 1} or {"a": 2}'), (), "json").answer is None
    assert read_reply(Reply('It is {"a": 1}, and {} if empty.'), (), "json").value == {"a": 1}
