import math

import pytest

from heartflow.models import Likelihoods
from heartflow_evals.cases import Case, Matcher
from heartflow_evals.scoring import MATCHERS, check_matcher, score_answer, score_likelihoods


def matches(given, *answers, matcher=None, matchers=MATCHERS):
    case = Case("id", "group", "?", answers=answers, matcher=matcher)
    return score_answer(case, given, None, matchers)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("New  York.", "new york"),
        ("three", "3"),
        ("三", "3"),
        ("３", "3.00"),
        ("1,200", "1200"),
        ("50%", "1/2"),
        ("百分之二十五", "0.25"),
        ("two thirds", "4/6"),
        ("a quarter", "0.25"),
        ("minus four", "-4"),
        ("1 1/2", "1.5"),
        ("1e3", "1000"),
        ("a, b, c", "a b c"),
        ("甲、乙和丙", "甲, 乙, 丙"),
        ("2, 3.0", "2 3"),
        ("yes", "是"),
        ("No", "否"),
        ("} ]", "}]"),
    ],
)
def test_by_default_wording_does_not_matter(first, second):
    assert matches(first, second)
    assert matches(second, first)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("0.333", "1/3"),
        ("1/0", "0"),
        ("0", "no"),
        ("1", "true"),
        ("third", "1/3"),
        ("-3", "3"),
        ("1.5", "15"),
        ("a b", "ab"),
        ("a b", "b a"),
        ("C++", "C"),
        ("", "0"),
        (",", ";"),
        ("3/4/2020", "4/3/2020"),
        ("1e999", "2e999"),
    ],
)
def test_by_default_values_do_matter(first, second):
    assert not matches(first, second)
    assert not matches(second, first)


def test_any_of_the_answers_is_right():
    assert matches("Peking", "Beijing", "Peking")


@pytest.mark.parametrize(
    ("matcher", "expected", "right", "wrong"),
    [
        (Matcher("exact"), "010", "010", "10"),
        (Matcher("number"), "0.1", "1/10", "0.11"),
        (Matcher("number", "0.1"), "0.3", "0.4", "0.41"),
        (Matcher("number", "1%"), "-200", "-202", "-203"),
        (Matcher("number", "1"), "2", "three", "many"),
        (Matcher("regex"), "valid|sound", "sound", "invalid"),
    ],
)
def test_named_matchers(matcher, expected, right, wrong):
    assert check_matcher(matcher, [expected]) is None
    assert matches(right, expected, matcher=matcher)
    assert not matches(wrong, expected, matcher=matcher)


def test_a_users_matcher():
    matchers = {**MATCHERS, "anagram": lambda given, expected, _: sorted(given) == sorted(expected)}
    assert matches("tab", "bat", matcher=Matcher("anagram"), matchers=matchers)


@pytest.mark.parametrize(
    ("matcher", "answer", "problem"),
    [
        (Matcher("regex"), "(", "not a regular expression"),
        (Matcher("number"), "many", "not a number"),
        (Matcher("number", "a bit"), "1", "must look like"),
        (Matcher("number", "-1"), "1", "must look like"),
        (Matcher("exact", "1"), "1", "goes with the matcher `number`"),
    ],
)
def test_unusable_matchers_are_reported(matcher, answer, problem):
    assert problem in check_matcher(matcher, [answer])


@pytest.mark.parametrize(
    ("answer", "choice", "right"),
    [
        ("Lee", None, True),
        ("lee", None, True),
        ("B", None, True),
        ("(B)", None, True),
        ("anything", 1, True),
        ("Lee", 0, False),
        ("A", None, False),
        ("Z", None, False),
        ("Kim", -1, False),
    ],
)
def test_an_engine_may_name_a_choice_by_text_letter_or_index(answer, choice, right):
    case = Case("id", "group", "?", ("Kim", "Lee"), ("Lee",))
    assert score_answer(case, answer, choice, MATCHERS) is right


def test_acc_takes_the_likeliest_and_acc_norm_the_likeliest_per_character():
    case = Case("id", "group", "?", ("no", "a long ending", ""), ("a long ending",))
    judgement = score_likelihoods(case, Likelihoods((-4.0, -13.0, -math.inf)))
    assert (judgement.outcome, judgement.answer) == ("wrong", "no")
    assert judgement.scores == {"acc": 0.0, "acc_norm": 1.0}
