import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow.models import Reply
from heartflow_evals.cases import Case, Matcher
from heartflow_evals.scoring import MATCHERS, score_reply


def outcome(expected, text, finish_reason="stop", matcher=None, question="?"):
    case = Case("id", "group", question, answers=(expected,), matcher=matcher)
    return score_reply(case, Reply(text, finish_reason), MATCHERS).outcome


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        ("0", "0"),
        ("0", '{"answer": 0}'),
        ("1200", "The answer is 1,200."),
        ("1200", r"\boxed{1{,}200}"),
        ("3.5", "The answer is $3.50."),
        ("3.5", r"The answer is $\$3.50$."),
        ("3.5", "3½"),
        ("3.5", r"\boxed{3\frac{1}{2}}"),
        ("-7", "The answer is −7."),
        ("-7", "**The answer is -7**"),
        ("12", "The answer is **12** apples."),
        ("12", "**The answer is 12** (3 boxes of 4)."),
        ("12", "There are 12 apples."),
        ("12", "There are twelve apples."),
        ("12", "3 × 4 = 12"),
        ("12", "x = 12"),
        ("12", "There are 3 boxes.\n3 × 4 = 12"),
        ("12", "The total is 12. The size of a box is 4."),
        ("12", "There are 3 boxes.\nShe has **12** apples."),
        ("12", "The answer is 12 cm²."),
        ("12", "The answer is 12, the number of apples in 3 boxes."),
        ("yes", "Yes it is."),
        ("12", "The product of 3 and 4 is 12."),
        ("12", "With 3 boxes of 4 you have **12** apples."),
        ("12", "The answer is 12, not 7."),
        ("12", "The answer is 12 because 3 × 4 = 12."),
        ("12", "12\n\nThere are 3 boxes of 4."),
        ("12", "12. There are 3 boxes of 4."),
        ("12", "There are 3 boxes.\nEach holds 4.\n\n12"),
        ("12", "There are 3 boxes.\nEach holds 4.\nSo there are 12 apples."),
        ("12", "There are 3 boxes.\n#### 12"),
        ("12", "Final answer:\n\\[\n\\boxed{12}\n\\]"),
        ("12", "The answer is 12. This answer is correct for 3 boxes."),
        ("12", "答案是１２个。"),
        ("12", "一共有十二个。"),
        ("12", "答：一共有12个苹果。"),
        ("1/2", "The answer is 50%."),
        ("1/2", r"$\boxed{\dfrac{1}{2}}$"),
        ("1/2", "The answer is 3/6 = 1/2."),
        ("1/2", "The answer is 1/2, or 0.5."),
        ("1/2", "答案是二分之一"),
        ("false", "False"),
        ("false", '{"answer": false}'),
        ("no", "No, the sentence makes no sense."),
        ("no", "No.\n\nGoalkeepers don't bowl."),
        ("True", "The expression is **True**."),
        ("yes", "答案：是"),
        ("yes", "是的，他说的是真话。"),
        ("Paris", "paris."),
        ("Paris", 'The answer is "Paris".'),
        ("Paris", "The capital of France is Paris."),
        ("Paris", "Paris is the capital."),
        ("Paris", "Paris\n\nIt has been the capital for centuries."),
        ("Paris", "The answer is Paris, because the government sits there."),
        ("Paris", "Answer: Paris (France)"),
        ("St. Louis", "The answer is St. Louis."),
        ("kite", "The answer is a kite."),
        ("not guilty", "The answer is not guilty."),
        ("wrong", "The answer is wrong."),
        ("likely", "The answer is likely."),
        ("sorry", "Sorry"),
        ("then there they", "The answer is then there they."),
        ("ant bee cat", "ant, bee, and cat"),
        ("ant bee cat", "1. ant\n2. bee\n3. cat"),
        ("ant bee cat", "The answer is:\n- ant\n- bee\n- cat"),
        ("> ) ]", "So the answer is >)]."),
        ("03/04/2021", "The answer is 03/04/2021."),
        ("12:30", "The answer is 12:30."),
        ("星期三", "答案是星期三。"),
        ("星期三", "那天是星期三。"),
    ],
)
def test_correct(expected, text):
    assert outcome(expected, text) == "correct"


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        ("5", "25"),
        ("5", "The answer is -5."),
        ("5", "The answer is 0.5."),
        ("5", "The answer is 5%."),
        ("5", "The answer is 5 million."),
        ("5", r"\boxed{\sqrt{5}}"),
        ("5", "The answer is 5. No, the answer is 6."),
        ("102", "10²"),
        ("valid", "invalid"),
        ("valid", "The argument is not valid."),
        ("Paris", "The capital is Rome, not Paris."),
        ("yes", "No, although yes is tempting."),
        ("ant bee", "bee ant"),
        ("ant bee", "ant bee cat"),
        ("1 2", "12"),
        (") ]", ") ] ]"),
    ],
)
def test_wrong(expected, text):
    assert outcome(expected, text) == "wrong"


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        ("5", "The answer is 5 or 6."),
        ("5", "The answer is more than 5."),
        ("Paris", "The answer is Paris or Rome."),
        ("5", "It could be 5, 6, 7"),
        ("5", "First add 2 and 3.\nThen we get 5 and"),
        ("5", "That is a hard sum."),
        ("5", "That is a hard one."),
        ("5", "The answer is not 5."),
        ("no", "There is no way to tell."),
        ("no", "Yes or no"),
        ("Paris", "I don't know."),
        ("Paris", "France is large.\nSo we look at"),
    ],
)
def test_unparsed(expected, text):
    assert outcome(expected, text) == "unparsed"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("12", "unparsed"),
        ("The answer is 12", "unparsed"),
        ("The answer is 12.", "unparsed"),
        (r"\boxed{12", "unparsed"),
        ('{"answer": 12', "unparsed"),
        ("3 boxes, so 3 × 4 = 12", "unparsed"),
        ("1. First we count the", "unparsed"),
        ("The answer is 12. To check, divi", "correct"),
        ("The answer is 12\n", "correct"),
        (r"\boxed{12} which we can ch", "correct"),
    ],
)
def test_cut_off(text, expected):
    assert outcome("12", text, "length") == expected


def test_a_percent_sign_is_the_unit_where_the_question_asks_for_a_percentage():
    assert outcome("25", "25%", question="What percentage is left?") == "correct"


def test_the_matcher_sees_the_stated_answer():
    assert (
        outcome("3.14", "So the answer is 3.1416.", matcher=Matcher("number", "0.01")) == "correct"
    )
    assert outcome("NaCl", "The answer is **NaCl**.", matcher=Matcher("exact")) == "correct"
    assert outcome("NaCl", "The answer is nacl.", matcher=Matcher("exact")) == "wrong"
    assert outcome("gr[ae]y", "Answer: grey.", matcher=Matcher("regex")) == "correct"


PIECES = [*"0159-/.,%^e*$\\{} \n", "answer is ", r"\frac", r"\boxed{", "分之", "十", " or ", "half"]


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join),
    st.sampled_from(["5", "yes", "Paris"]),
    st.sampled_from(["stop", "length"]),
)
def test_any_reply_gives_an_answer_or_a_reason(text, expected, finish_reason):
    case = Case("id", "group", "?", answers=(expected,))
    judgement = score_reply(case, Reply(text, finish_reason), MATCHERS)
    assert (judgement.answer is None) == (judgement.reason is not None)
    assert judgement.reply == text
