from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason

days = st.dates(date(1700, 1, 1), date(2400, 12, 31))
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


def counted_on(day, steps):
    """Turn the pages of a calendar one by one."""
    year, month, number = day.year, day.month, day.day
    for _ in range(steps):
        leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        length = 28 + leap if month == 2 else 30 if month in (4, 6, 9, 11) else 31
        number += 1
        if number > length:
            year, month, number = year + month // 12, month % 12 + 1, 1
    return year, month, number


@given(days, st.integers(1, 800))
def test_agrees_with_counting_days(start, steps):
    year, month, day = counted_on(start, steps)
    written = f"{MONTHS[start.month - 1]} {start.day}, {start.year}"
    verdict = reason(f"What is the date {steps} days after {written} in DD/MM/YYYY?")
    assert verdict.answer == f"{day:02}/{month:02}/{year}"
    assert reason(f"{start}和{year}年{month}月{day}日相差多少天？").answer == str(steps)


@given(days, st.integers(1, 99), st.permutations(["exam", "party", "trip"]), st.booleans())
def test_renaming_and_reordering_keep_the_answer(day, gap, events, reverse):
    first, second, _ = events
    facts = [f"The {first} is on {day}.", f"The {first} is {gap} days before the {second}."]
    question = f"When is the {second}?"
    text = " ".join([*(reversed(facts) if reverse else facts), question])
    assert reason(text).answer == str(day + timedelta(gap))
    for fact in facts:
        assert reason(f"{fact} {question}").answer is None


@given(st.integers(1, 12), st.integers(1, 12))
def test_slashed_date_needs_an_order_unless_both_agree(first, second):
    question = f"Today is {first}/{second}/2023. What is the date today in YYYY-MM-DD?"
    assert (reason(question).answer is None) == (first != second)
    stated = reason(f"Dates are in DD/MM/YYYY format. {question}")
    assert stated.answer == f"2023-{second:02}-{first:02}"


def test_several_days_can_be_a_month_before_the_end_of_february():
    question = "A month from today is Feb 28, 2023. What is the date today?"
    assert reason(question, ["January 28, 2023", "January 31, 2023"]).answer is None


def test_limits():
    for length in ("9999999999999 days", "9000 years"):
        assert "limit" in reason(f"What is the date {length} after May 1, 2020?").reason
