"""Replies that announce no answer, run on, or speak another language. All are model-labelled."""

import json
from pathlib import Path

import pytest

from heartflow.models import Reply
from heartflow.models.reading import read_choice, read_reply
from heartflow_evals.cases import Case
from heartflow_evals.scoring import MATCHERS, score_reply
from tests.scoring.test_free_text import outcome

ONCE_MISREAD = Path(__file__).with_name("replies.jsonl").read_bytes().splitlines()
FRUIT = ("plum", "pear", "fig")
EGGS = "Ann fills 3 boxes a day for 4 days, at $2 each. How many eggs does she pack?"


@pytest.mark.parametrize("row", list(map(json.loads, ONCE_MISREAD)), ids=lambda row: row["id"])
def test_replies_that_were_once_misread(row):
    case = Case("id", "group", row["question"], tuple(row.get("choices", ())), (row["answer"],))
    assert score_reply(case, Reply(row["reply"]), MATCHERS).outcome == row["outcome"]


@pytest.mark.parametrize(
    "text",
    [
        "In 4 days she packs 72 eggs.",
        "She packs 72 eggs in 4 days.",
        "She packs 72 eggs in 12 boxes.",
        "The 12 boxes hold 72 eggs.",
        "So 12 boxes hold 72 eggs.",
        "Since there are 12 boxes, she packs 72 eggs.",
        "She packs 72 eggs because there are 12 boxes.",
        "With 12 boxes of 6, that makes 72.",
        "Over the 4-day stretch it is 72.",
        "There are 12 boxes in total. Each holds 6. She packs 72 eggs.",
        "The total is 12 boxes. That gives 72 eggs.",
        "It is 18 (Monday) + 54 (the rest) = 72 eggs.",
        "12 × 6 = 72 eggs for the 4 days",
        "That is 143 / 2 = 71.5, which rounds up to 72.",
        "She packs 72 eggs (12 × 6).",
        "She packs 72 eggs (12 × 6 = 72), not 12.",
        "She doesn't sell the 5 spare ones, so she packs 72 eggs.",
        "12 × 6 = 72. That is what she packs.",
        "12 × 6 = 72.\n\nLet me know if you want the other 2 methods!",
        "12 × 6 = 72.\n\nCheck: 72 / 6 = 12.",
        "12 × 6 = 72.\n\nNote: each box holds 6.",
        "Let's check the boxes. There are 12. 12 × 6 = 72.",
        "We have 3 × 4. Let's check: it is 12. Then 12 × 6 = 72.",
        "She packs **72 eggs**.\n\nThere are 12 boxes, and each holds 6.",
        "She packs 72 eggs.\n\nEach day she fills 3 boxes.",
        "There are 12 boxes.\n\\[\n12 \\times 6 = 72\n\\]",
        "There are 12 boxes.\n$$\\text{eggs} = \\frac{144}{2} = 72 \\text{ eggs}$$",
        "So she packs \\( 72 \\) eggs in \\( 4 \\) days.",
        "1) There are 12 boxes\n2) Since each holds 6, it is 12 × 6 = 72",
        "She packs 72 eggs: 18 on Monday and 54 later.",
        "Given:\n- 3 boxes\n- 4 days\n\n**Question:** How many eggs?\n\n12 × 6 = 72",
        "Let's see.\nSo she packs 72 eggs.\n\n**Question:** And hens?\n**Answer:** 12",
        "72. Question: And hens? Answer: 12",
        "- Boxes: 12\n- Eggs: 72",
        "12 * 6 = <<12*6=72>>72 eggs",
        "She packs 72 eggs, or 6 trays.",
        "The answer is 72, in 4 days.",
        "每天3盒，4天是12盒。所以4天一共装了72个鸡蛋。",
        "There are 12 boxes. " * 300 + "So she packs 72 eggs.",
    ],
    ids=lambda text: text[-50:],
)
def test_the_conclusion_is_the_answer(text):
    assert outcome("72", text, question=EGGS) == "correct"
    for other in ("12", "6", "4", "3"):
        assert outcome(other, text, question=EGGS) == "wrong"


@pytest.mark.parametrize(
    "text",
    [
        "So she packs 72 or 60 eggs.",
        "So she packs 60 eggs or 72 eggs.",
        "So she packs between 60 and 72 eggs.",
        "So she packs 60 to 72 eggs.",
        "So she packs 60-72 eggs.",
        "The answer is 72 and 60.",
        r"It is $\boxed{60}$ or $\boxed{72}$.",
        r"It is \boxed{60}, \boxed{72}.",
        "So she packs more than 72 eggs.",
        "So she does not pack 72 eggs.",
        "12 × 6 = 72. But the count cannot be determined.",
        "12 × 6 = 72. Then we take away the",
        "The sum is 60 + 72.",
        r"\boxed{72 + x}",
        r"\boxed{x + 72}",
        "So the ratio is 72:6.",
        "There are 72 eggs. But I need more information.",
        "12 × 6 = 72. Next we need to find how many are left:",
    ],
)
def test_no_single_conclusion(text):
    assert outcome("72", text, question=EGGS) == "unparsed"


@pytest.mark.parametrize(
    ("right", "wrong", "text"),
    [
        ("Oslo", "Bergen", "Bergen is wetter, but the capital is Oslo."),
        ("Oslo", "Bergen", "Although Bergen is older, the capital is Oslo."),
        ("Oslo", "Bergen", "Bergen\n\nThat was long ago, though.\nSo the capital is Oslo."),
        ("Oslo", "Bergen", "Oslo\n\nBergen lost the title, so it is the capital."),
        ("Oslo", "fjord", "The capital of Norway is Oslo. It lies on a fjord."),
        ("no", "yes", "Yes, it looks so at first. But 9 is odd. So, no."),
        ("false", "true", "The first part is true, but the claim is false."),
    ],
)
def test_an_opening_yields_to_the_conclusion(right, wrong, text):
    assert (outcome(right, text), outcome(wrong, text)) == ("correct", "wrong")


@pytest.mark.parametrize(
    "text",
    [
        "B\n\nQuestion: Which is red?\nAnswer: A",
        "The answer is B.\nQ: Which is red?\nA: The answer is A.",
        "B\n\n问题：哪个是红的？\n答案：A",
        "Sure!\n\nQuestion: Which is green?\nAnswer: B",
        "Question: Which is green?\nAnswer: B",
        "We look at colours.\n\nQuestion: Which is green?\nAnswer: B",
        "analysisThe answer is A? No.assistantfinalB",
        "<|channel|>analysis<|message|>A<|end|><|start|>assistant<|channel|>final<|message|>B<|return|>",
        "Plums are tempting, but the green one is B.",
        "A is tempting, but the green one is B.",
        "The green one is B) pear.",
        "The fruit that is not red is B. pear",
        'The green one is: "B. pear"',
        "The green one is **B. pear**, as plums are red.",
        '{"answer": ["B"]}',
        "Die richtige Antwort ist B.",
        "**Réponse :** B",
        "La bonne réponse est B, car elle est verte.",
        "La réponse est la B.",
        "La respuesta correcta es la opción B.",
        "A resposta é B.",
        "Risposta: B",
        "Antwoord: B",
        "Odpowiedź: B",
        "Правильный ответ — B.",
        "Ответ: B",
        "Cevap: B",
        "Jawaban: B",
        "Đáp án: B",
        "答えはBです。",
        "正解は「B」です。",
        "정답은 B입니다.",
        "정답: B",
        "คำตอบ: B",
        "उत्तर: B",
        "सही उत्तर B है।",
        "الإجابة: B",
        "答案為B",
    ],
)
def test_reads_the_option(text):
    assert read_choice(Reply(text), FRUIT).answer == "pear"


@pytest.mark.parametrize(
    ("expected", "text"),
    [
        ("18", "Sie hat 3 Kisten. Die Antwort lautet 18."),
        ("18", "答えは18個です。"),
        ("東京", "答えは東京です。"),
        ("서울", "정답은 서울입니다."),
        ("Москва", "ОТВЕТ: москва"),
        ("70000", "La réponse est 70 000 euros."),
    ],
)
def test_free_text_in_other_languages(expected, text):
    assert outcome(expected, text) == "correct"


def test_a_reply_that_was_cut_off_in_a_question_of_its_own_has_answered():
    assert read_reply(Reply("Oslo\n\nQuestion: What is the cap", "length")).answer == "Oslo"


@pytest.mark.parametrize(
    "text", ["analysisThe answer is A.\nHm", "<|channel|>analysis<|message|>The answer is A.\n"]
)
def test_a_reply_that_never_leaves_its_analysis_has_no_answer(text):
    assert read_choice(Reply(text, "length"), FRUIT).answer is None


@pytest.mark.parametrize("text", ["B", "**B**", "B.", "The answer is B, as it fits.", "Answer: B"])
def test_a_bare_letter_is_a_letter(text):
    assert read_choice(Reply(text), ("O", "AB", "A", "B")).answer == "AB"


def test_a_letter_is_read_where_only_the_question_lists_the_options():
    question = "Which year?\nA. 1789\nB. 1798"
    assert outcome("B", "B. 1798", question=question) == "correct"
    assert outcome("A", "A good guess is (B).", question=question) == "wrong"
