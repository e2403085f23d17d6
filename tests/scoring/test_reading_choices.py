import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow.models import Reply
from heartflow.models.reading import option_label, read_choice, result

NAMES = ("Kim", "Lee", "Max", "Noor")


@pytest.mark.parametrize(
    "text",
    [
        "B",
        "b",
        " B.\n",
        "(B)",
        "(b)",
        "[B]",
        "B)",
        "B) Lee",
        "B. Lee",
        "B: Lee",
        "B - Lee",
        "B (Lee)",
        "(B) Lee",
        "Lee (B)",
        "**B**",
        "**B. Lee**",
        "*B*",
        "`B`",
        '"B"',
        "$B$",
        r"\(B\)",
        r"\boxed{B}",
        r"$\boxed{\text{(B)}}$",
        r"\boxed{\textbf{B. Lee}}",
        "```\nB\n```",
        "Ｂ",
        "（Ｂ）",
        "【B】",
        "Option B",
        "Option (B) is correct.",
        "B is the correct answer.",
        "B, because Kim is taller than Max.",
        "B. A is too tall.",
        "B\n\nKim is taller, so (A) is out.",
        "B\n\nA. Kim is too tall\nC. Max is too tall",
        "Lee",
        "lee.",
        "Lee, because Kim is taller.",
        "Lee is the shortest.",
        "The shortest is Lee.",
        "The shortest person is **Lee**.",
        "It's B.",
        "I think it is (B).",
        '{"answer": "B"}',
        '```json\n{"reasoning": "the answer is A? no", "answer": "Lee"}\n```',
        '{"answer": "B", "reasoning": "At first the answer is A, it seems."}',
        "{'answer': 'B'}",
        "<answer>B</answer>",
        "Answer: B",
        "ANSWER: $B$",
        "**Answer:** B",
        "**Answer**: (B) Lee",
        "**Answer: B**",
        "### Final Answer\n\nB",
        "The answer is:\n\n**B. Lee**",
        "The answer is b.",
        "The answer is option B.",
        "The answer is therefore B.",
        "The answer is B because A is taller.",
        "The answer is B, not A.",
        "The answer is B, and A is too tall.",
        "The answer is (B). I hope that helps.",
        "The answer is B. I hope this answer is helpful!",
        "The answer is B. If Kim had shrunk, the answer would be A.",
        "The answer is B. The answer is not C.",
        "The answer is A. Wait, Kim is taller. So the answer is B.",
        "The answer is A. Actually, it is B.",
        "The answer is that Lee is the shortest.",
        "The correct option is B.",
        "I would choose B.",
        "A tall person can't be shortest. So the answer is Lee.",
        "Kim is taller than Lee.\nMax is taller too.\n\nTherefore, Lee is the shortest.",
        "(A) is too tall.\n(C) is too tall.\nSo it must be (B).",
        "Kim is taller than Lee.\n\n**B**",
        "Kim is taller than Lee.\n\n(B) Lee",
        "<think>The answer is A.</think>B",
        "The answer is A.\n</think>\n\nB",
        "So the answer is (B).\n\nQ: Who is tallest?\nA: So the answer is (A).",
        "A: (B)",
        "I'd say B.",
        "Answer - B",
        "Option A is wrong. Option B is correct.",
        "Kim is taller than Lee, so Lee is the shortest.",
        "Lee is shortest, since Kim is taller.",
        "Kim > Lee.\nMax > Kim.\nLee is the shortest.",
        "The shortest is (B) Lee.\n\nKim is taller.",
        "The shortest person is **Lee**.\n\nKim is taller.",
        "The answer is B. A common wrong answer is A.",
        "<|channel|>analysis<|message|>The answer is A<|end|><|channel|>final<|message|>B",
        "综上所述，B正确。",
        "答案：B",
        "答案是B。",
        "答案是 B，因为 A 更高。",
        "**答案：**（B）",
        "正确答案为选项B",
        "甲更高，故选B。",
        "选B",
        "选项：(B) Lee",
        "B选项正确",
    ],
)
def test_reads_the_option(text):
    assert read_choice(Reply(text), NAMES) == result.Reading("Lee", 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", result.EMPTY),
        ("<think>The answer is B.", result.NO_ANSWER),
        ("<think>The answer is B.</think>", result.NO_ANSWER),
        ("A good question.", result.NO_ANSWER),
        ("A person's height can change.", result.NO_ANSWER),
        ("Both are tall.", result.NO_ANSWER),
        ("Kim is taller than Lee.", result.NO_ANSWER),
        ("Kim is not the shortest.", result.NO_ANSWER),
        ("It is not (B).", result.NO_ANSWER),
        ("(A) is wrong.", result.NO_ANSWER),
        ("The answer is not B.", result.NO_ANSWER),
        ("Lee is the shortest. Kim is the tallest.", result.NO_ANSWER),
        ("A: Let's think step by step.", result.NO_ANSWER),
        ("Maximum", result.NO_ANSWER),
        ("Kim is tall.\nLet me look at the others", result.NO_ANSWER),
        ("A. Kim\nB. Lee\nC. Max\nD. Noor", result.SEVERAL),
        ("Don't know", result.REFUSED),
        ("I can't help with that.", result.REFUSED),
        ("抱歉，我无法回答。", result.REFUSED),
        ("A or B", result.SEVERAL),
        ("A, B", result.SEVERAL),
        ("A/B", result.SEVERAL),
        ("Kim or Lee", result.SEVERAL),
        ("The answer is (A) and (B).", result.SEVERAL),
        ("The answer is (A) Kim or (B) Lee.", result.SEVERAL),
        ("The answer is either A or B.", result.SEVERAL),
        ("The answer is (A) Max.", result.SEVERAL),
        ("答案：A、B", result.SEVERAL),
        ("答案：AC", result.SEVERAL),
        ('{"answer": ["A", "B"]}', result.SEVERAL),
        ("E", result.NOT_OFFERED),
        ("The answer is (F).", result.NOT_OFFERED),
        ("The answer is a matter of taste.", result.NOT_OFFERED),
        ("The answer is A. No, the answer is none of them.", result.NOT_OFFERED),
    ],
)
def test_says_why_there_is_no_answer(text, expected):
    assert read_choice(Reply(text), NAMES) == expected


@pytest.mark.parametrize(
    ("choices", "text", "expected"),
    [
        (("valid", "invalid"), "The argument is invalid.", "invalid"),
        (("valid", "invalid"), "The argument is not valid.", None),
        (("5", "25", "2.5"), "The answer is 25.", "25"),
        (("5", "7"), "The answer is 25.", None),
        (("5", "7"), "The answer is 2.5", None),
        (("5", "7"), "The answer is -5", None),
        (("5", "7"), "The answer is 5 + 1.", None),
        (("5", "7"), "The answer is 7 apples.", "7"),
        (("7", "-7"), "B. -7", "-7"),
        (("-7", "7"), "B - 7", "7"),
        (("1,200", "3.5"), "1200", "1,200"),
        (("1", "200", "1200"), "1,200", "1200"),
        (("zero", "one"), "0", "zero"),
        (("1/2", "1/3"), r"The answer is $\frac{1}{3}$.", "1/3"),
        (("Yes", "No"), "No, she didn't.", "No"),
        (("Yes", "No"), "No. A cause must come first.", "No"),
        (("Yes", "No"), "There is no way to tell.", None),
        (("Yes", "No"), "No it doesn't", "No"),
        (("Yes", "No"), "No one can tell.", None),
        (("Yes", "No"), "Yes and no.", None),
        (("Yes", "No"), '{"answer": false}', "No"),
        (("是", "否"), "是的。", "是"),
        (("是", "否"), "是否如此很难说", None),
        (("小明", "小红"), "最矮的是小红。", "小红"),
        (("小明", "小红"), "小红最矮。", "小红"),
        (("小明", "小红"), "小红不是最矮的。", None),
        (("小明", "小红"), "答案是小明或小红。", None),
        (("red", "dark red"), "The answer is dark red.", "dark red"),
        (("A dog", "A cat"), "A cat", "A cat"),
        (("A dog", "A cat"), "The answer is a cat.", "A cat"),
        (("dog", "cat"), "The answer is a cat.", "cat"),
        (("dog", "cat"), "A cat.", "cat"),
        (("C", "A", "B"), "The answer is A.", "C"),
        (("C", "A", "B"), "The answer is (A).", "C"),
        (("C", "A", "B"), "A. C", "C"),
        (("Polish", "polish"), "polish", "polish"),
        (("salt", "salt and pepper", "pepper"), "salt and pepper", "salt and pepper"),
        (("it holds", "not known"), "Answer: Not known.", "not known"),
    ],
)
def test_text_is_never_matched_by_substring(choices, text, expected):
    assert read_choice(Reply(text), choices).answer == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kim is tall, and Lee is", None),
        ("So the answer is", None),
        ("So the answer is A", None),
        ("A", None),
        ("Let us see.\n(A) Kim", None),
        ("(A) Kim: she is taller than Lee, so", None),
        ("The answer is A. No, wait. The answer is", None),
        ("So the answer is (B)", "Lee"),
        ("The answer is B. To see why, note th", "Lee"),
        ("B\n\nTo see why, note th", "Lee"),
        ("(B) Le", "Lee"),
    ],
)
def test_a_cut_off_reply_counts_only_if_its_answer_is_complete(text, expected):
    reading = read_choice(Reply(text, "length"), NAMES)
    assert reading.answer == expected
    assert reading.reason == (None if expected else result.CUT_OFF.reason)


def test_the_reasoning_field_is_not_the_answer():
    assert read_choice(Reply("", reasoning="The answer is B."), NAMES) == result.NO_ANSWER


def test_a_filtered_reply_says_so():
    assert read_choice(Reply("", "content_filter"), NAMES) == result.FILTERED


def test_every_one_of_many_options_can_be_named():
    choices = [f"item {number}" for number in range(84)]
    for index in range(len(choices)):
        reply = Reply(f"The answer is ({option_label(index)}).")
        assert read_choice(reply, choices).choice == index


PIECES = [*"ABab()[]{}*$\\\"':., \n", "answer is ", "答案", r"\boxed{", '"answer":', " or ", "Lee"]


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join),
    st.lists(st.text(max_size=4), min_size=1, max_size=4),
    st.sampled_from(["stop", "length"]),
)
def test_any_reply_gives_an_option_or_a_reason(text, choices, finish_reason):
    reading = read_choice(Reply(text, finish_reason), choices)
    assert reading.reason or choices[reading.choice] == reading.answer
