"""The kind of an expected answer decides how it is compared. The examples are model-labelled."""

import pytest

from tests.scoring.test_free_text import outcome


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("It is 2+3=<<2+3=5>>5.\n#### 1,005", "1005", "5"),
        (r"Halve it to get $\boxed{\frac12}$.", "0.5", "2"),
        (r"\$32,\!348", "It costs $32,348.", "32"),
        ("**Oslo**", "Oslo", "Bergen"),
        (r"\text{east}", "The answer is east.", "The answer is seat."),
        (r"\text{(C)}", r"\boxed{C}", r"\boxed{D}"),
        ("60%", "60", "6"),
        ("25", r"\boxed{025}", "00025"),
        ("'Ab.'", '"Ab."', "'ab.'"),
        ("'Ab.'", '{"answer": "Ab."}', "'Ab'"),
        ("' a  b'", "The answer is `' a  b'`.", "The answer is 'a b'."),
        ("''", "So it returns ''.", "' '"),
        ("''", '{"answer": ""}', '{"answer": "a"}'),
        ("'ba'", "```python\n'ba'\n```", "The answer is 'ba' + 'c'."),
        ("'ba'", "[ANSWER]\nassert f('ab') == 'ba'\n[/ANSWER]", "assert f('ba') == 'ab'"),
        ("'ba'", "ba", "The answer is 'ab', not 'ba'."),
        ("'Hi! Bo'", "So it returns `'Hi! Bo'`.", "So it returns 'Bo'."),
        ("False", "So it returns `False`.", "So it returns `True`."),
        ("It is myth, so nobody does", "It is myth, so nobody does.", "It is so."),
        ("St. John's is snowier", "The answer is: St. John's is snowier.", "St. Louis"),
        ("'１'", "'１'", "'1'"),
        ("['a', 'B']", '{"answer": ["a", "B"]}', "['a', 'b']"),
        ("[1, 2]", "It sorts [2, 1]. The output is [1,2].", "(1, 2)"),
        ("[1, 2]", "1, 2", "[2, 1]"),
        ("[True]", "[true]", "[1]"),
        ("{'a': 1, 'b': None}", '{"answer": {"b": null, "a": 1}}', "{'a': 1}"),
        ("(1, 2)", r"\boxed{\left( 1, 2 \right)}", r"\boxed{(1, 2) \cup (3, 4)}"),
        ("03/04", "It is due on 03/04.", "0.75"),
        ("03/04", "3/4", "6/8"),
        ("3/4", "6/8", "06/08"),
        ("2024-03-04", "The date is 2024-03-04.", "2024-04-03"),
        ("00123", "The order number is 00123.", "123"),
        ("A-007", "a-007", "A-7"),
        ("12E3", "12e3", "12000"),
        ("12000", "1.2E4", "12E3"),
        ("v1.10", "V1.10", "v1.1"),
        ("09:30", "9:30", "9:03"),
    ],
)
def test_right_and_wrong(expected, right, wrong):
    assert (outcome(expected, right), outcome(expected, wrong)) == ("correct", "wrong")


@pytest.mark.parametrize(
    ("question", "expected", "equal_number"),
    [("On which day is it due?", "10/12", "5/6"), ("Which Python version?", "3.10", "3.1")],
)
def test_the_question_tells_a_date_or_version_from_a_number(question, expected, equal_number):
    assert outcome(expected, f"It is {expected}.", question=question) == "correct"
    assert outcome(expected, equal_number, question=question) == "wrong"
    assert outcome(expected, equal_number, question="How much?") == "correct"


def test_two_literals_are_no_answer():
    assert outcome("'a'", "The answer is 'a' or 'b'.") == "unparsed"
