"""Replies in the manner of chat and reasoning models. The examples are model-labelled."""

import pytest

from heartflow.models import Reply
from heartflow.models.reading import Form, read_choice, read_text, result
from heartflow.models.reading.values import same_meaning
from tests.scoring.test_free_text import outcome

METALS = ("tin", "gold", "iron")


def chosen(text, finish_reason="stop"):
    return read_choice(Reply(text, finish_reason), METALS)


@pytest.mark.parametrize(
    "text",
    [
        "The answer is A. Wait, no. It's B.",
        "The answer is A... actually B",
        "The answer is A, no wait, B.",
        "The answer is A.\n\n**Correction:** B. gold",
        "The answer is A. On second thought, I'll say B.",
        "The answer is A. Actually, I think it's B.",
        "The answer is A. I misread. Tin is light, so it is B.",
        "Answer: A? No, B.",
        "A. Wait, no. It's B.",
        "The answer is not A, it's B.",
        "答案不是A，而是B。",
        "答案：A\n\n更正：B",
        "答案是A。等等，不对，应该是B。",
    ],
)
def test_a_correction_replaces_the_option(text):
    assert chosen(text).answer == "gold"


@pytest.mark.parametrize(
    "aside",
    [
        "Wait, let me check. Yes, that holds.",
        "Actually, tin is cheaper.",
        "But tin, being light, is tempting.",
        "Is it A? No, A is too light.",
        "Could it be tin? That's wrong, as tin is light.",
        "\nA. tin. That's incorrect.\nC. iron. That's incorrect.",
        "Some think the answer is A, but that is wrong.",
        "If you meant the lightest, the answer is A.",
        "This answer is a good fit.",
        "有人认为答案是A，但这是错的。",
        "如果问的是最轻的，答案是A。",
    ],
)
def test_an_aside_leaves_the_option_standing(aside):
    assert chosen(f"The answer is B. {aside}").answer == "gold"


@pytest.mark.parametrize(
    "text",
    [
        "A. tin - incorrect, too light.\nB. gold - correct.\nC. iron - incorrect.",
        "- **A) tin** ❌ light\n- **B) gold** ✅ dense\n- **C) iron** ❌",
        "**A. tin**\nLight.\n\n**B. gold**\nThis is correct.\n\n**C. iron**\nLighter.",
        "A) tin: light.\nB) gold: dense.\nC) iron: middling.\n\nThe densest is gold.",
        "A) tin: light.\nB) gold: dense.\nC) iron: middling.\n\n**B) gold**",
        "A项：错误。\nB项：正确。\nC项：不正确。",
        "The best option is:\n\n> **B. gold**",
        'Here it is:\n```json\n{"choice": "B", "confidence": 0.9}\n```',
        "<|begin_of_box|>B<|end_of_box|>",
        "#### B",
        "我选择B",
        "这道题选B，不选A。",
    ],
)
def test_layouts(text):
    assert chosen(text).answer == "gold"


def test_the_first_option_followed_by_the_others_is_an_answer():
    assert chosen("**A) tin**\n\nWhy not the others:\n- B) gold: dear\n- C) iron").answer == "tin"


@pytest.mark.parametrize(
    ("text", "finish_reason", "expected"),
    [
        ("The answer is B. Wait, that's wrong.", "stop", result.RETRACTED),
        ("The answer is B. Wait, no.\nA. tin\nB. gold\nC. iron", "stop", result.RETRACTED),
        ("The answer is B. Wait, iron is harder. So it's C.", "stop", result.SEVERAL),
        ("A. tin: correct\nB. gold: correct\nC. iron: wrong", "stop", result.SEVERAL),
        ("I don't think the answer is B.", "stop", result.NO_ANSWER),
        ("The answer is B. Wait, let me re-check: option C says", "length", result.CUT_OFF),
        ("答案是B。等等，让我再想想，C", "length", result.CUT_OFF),
        ("A. tin is soft and cheap, but it", "length", result.CUT_OFF),
        ("The answer is B because gold is", "length", result.Reading("gold", 1)),
    ],
)
def test_whether_an_option_stands(text, finish_reason, expected):
    assert chosen(text, finish_reason) == expected


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        ("1200000", "The answer is 1.2 million people."),
        ("2500000", "The answer is $2.5M."),
        ("5000", "The answer is 5k"),
        ("300", "The answer is 300K"),
        ("36", "3 dozen"),
        ("30000", "3万"),
        ("35000", "答案是3万5千元"),
        ("35000", "3万5"),
        ("5", "答案是5千米"),
        ("5.5", "The answer is 5 and a half"),
        ("-5", "Answer: - 5"),
        ("5", "Answer:\n- 5"),
        ("-5", "The answer is 5 below zero"),
        ("-5", "答案是零下5度"),
        ("5", "Tom has 5 more apples than Ann."),
        ("5", "Step 3: The total is 5."),
        ("6", "The answer is 5. Wait, I miscounted. It's 6."),
        ("5", "The answer is 5. Wait, let me check: 5 + 3 = 8."),
        ("12", "3 + 4 = 7. Wait, no. It is a product.\n3 × 4 = 12"),
        ("no", "The answer is yes. Wait, actually no."),
        ("yes", "The answer is yes. Actually, no one disputes it."),
        ("no", "答案是否定的。"),
        ("Oslo", "The answer is Bergen. Sorry, I meant Oslo."),
        ("Oslo", "The answer is Oslo. Actually, it's quite small."),
        ("__init__", "Answer: `__init__`"),
        ("yes", "__yes__"),
        ("trick or treat", "The answer is trick or treat."),
    ],
)
def test_free_text(expected, text):
    assert outcome(expected, text) == "correct"


@pytest.mark.parametrize(
    "answer", ["at least 5", "5x", "±5", "5 squared", "x > 5", "x >= 5", "5以上", "至少5个"]
)
def test_a_bound_or_an_expression_is_not_its_number(answer):
    assert read_text(Reply(f"Answer: {answer}"), Form.NUMBER) == result.INEXACT


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        ("1", "Step 1: think"),
        ("1", "第1步：先思考"),
        ("2023", "As of 2023, I don't have that information."),
        ("no", "The answer is no longer clear."),
        ("北京", "答案是北京或上海。"),
    ],
)
def test_no_single_answer(expected, text):
    assert outcome(expected, text) == "unparsed"


def test_a_scale_is_the_unit_where_the_question_asks_in_it():
    assert outcome("3", "3 million", question="How many million live there?") == "correct"
    assert outcome("3", "答案是3万元", question="一共多少万元？") == "correct"
    assert outcome("3", "3 million", question="How many live there?") == "wrong"


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [("$5", "€5", False), ("$5", "5", True), ("1.20.3", "1.2.3", False), ("1.20", "1.2", True)],
)
def test_currencies_and_versions(first, second, same):
    assert same_meaning(first, second) is same
