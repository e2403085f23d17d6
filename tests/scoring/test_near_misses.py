"""Replies that hold the expected answer without giving it, and the reverse. Model-labelled."""

import pytest

from heartflow.models import Reply
from heartflow_evals.cases import Case
from heartflow_evals.scoring import MATCHERS, score_reply

METALS = ("tin", "gold", "iron", "lead", "zinc")
LISTED = "Which are true? A. one B. two C. three"


def outcome(reply, question="", **fields):
    return score_reply(Case("c", "g", question, **fields), Reply(reply), MATCHERS).outcome


@pytest.mark.parametrize(
    "reply",
    [
        "Antwort: B und C",
        "Respuesta: B o C",
        "答えはBとCです",
        "答えはBではありません。",
        "정답은 B가 아닙니다.",
        "Answer: B, E",
        "Answer: B + C",
        "Answer: B\nC",
        "Answer:\nB. gold\nC. iron",
        "The answer is B. C is also correct.",
        "The answer is C or the answer is B.",
        "<answer>C</answer> or <answer>B</answer>",
        "You said the answer is B. That is incorrect.",
        "Is the answer B?",
        "~~Answer: B~~",
    ],
)
def test_an_option_that_is_denied_or_one_of_two_is_not_chosen(reply):
    assert outcome(reply, choices=METALS, answers=("gold",)) == "unparsed"


@pytest.mark.parametrize(
    "reply",
    [
        "◁think▷The answer is A◁/think▷B",
        "<seed:think>The answer is A</seed:think>B",
        "<|begin_of_thought|>Answer: A<|end_of_thought|><|begin_of_solution|>B<|end_of_solution|>",
        "A resposta correta é a letra B.",
        "Answer: B; C is dull.",
        "Answer:\nB. gold\nA. tin is wrong.",
    ],
)
@pytest.mark.parametrize("select_all", [False, True])
def test_an_option_is_chosen(reply, select_all):
    assert outcome(reply, choices=METALS, answers=("gold",), select_all=select_all) == "correct"


@pytest.mark.parametrize(
    "reply",
    ["Answer:\nA. tin\nC. iron", "Answer:\nA\nC", "Antwort: A und C", "Respuesta: A y C"],
)
def test_every_option_of_a_list_is_read(reply):
    assert outcome(reply, choices=METALS, all_of=("tin", "iron")) == "correct"
    assert outcome(reply, choices=METALS, all_of=("tin",)) == "wrong"


@pytest.mark.parametrize(
    ("question", "expected", "right", "wrong"),
    [
        ("", "5", r"\boxed{5m}", r"\boxed{5i}"),
        ("", "5", r"\boxed{x=5}", r"\boxed{\frac{5}{x}}"),
        ("", "5", "Answer: 5 (or 300 seconds)", "Answer: 5 (or 6 if you count him)"),
        ("", "5", "उत्तर: ५", "The answer is ln(5)."),
        ("", "5", "Respuesta: 5", "Respuesta: 5 o 6"),
        ("", "5000", "Respuesta: 5 mil", "Antwort: 5000 Millionen"),
        ("", "52_8", r"\boxed{52_{8}}", r"\boxed{52_9}"),
        ("", "The Hague", "Hague", "The"),
        ("", "A minor", "a minor", "minor"),
        ("", "4 May 1901", "May 4th, 1901", "May 5, 1901"),
        ("Wie viel kostet es?", "70000", "Es kostet 70.000 Euro.", "Es kostet 70,00 Euro."),
        ("¿Cuántos kilos?", "3.5", "Pesa 3,5 kilos.", "Pesa 3.500 kilos."),
        ("How many kilos?", "3.5", "It is 3.500 kilos.", "It is 3,500 kilos."),
        ("Find $m+n$.", "025", "So m + n = 25.", r"\boxed{250}"),
        ("Find the area code.", "025", "025", "25"),
        ("Give all roots, separated by commas.", "1,-2", r"\boxed{-2, 1}", r"\boxed{2, -1}"),
        ("Give all roots in order, separated by commas.", "1,2", "1, 2", "2, 1"),
        (LISTED, "AC", "The answer is A and C.", "The answer is A, B and C."),
    ],
)
def test_free_text(question, expected, right, wrong):
    assert outcome(right, question, answers=(expected,)) == "correct"
    assert outcome(wrong, question, answers=(expected,)) != "correct"
