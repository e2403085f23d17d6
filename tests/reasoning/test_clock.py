"""Clock times and measures, against the standard library."""

from datetime import datetime, timedelta
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason

moments = st.datetimes(datetime(1990, 1, 1), datetime(2060, 1, 1))
minutes = st.integers(1, 3000)


def twelve_hour(moment):
    return f"{moment.hour % 12 or 12}:{moment:%M} {'am' if moment.hour < 12 else 'pm'}"


@given(moments, minutes, st.sampled_from([("after", 1), ("before", -1)]))
def test_a_time_so_long_after_another(start, length, way):
    word, sign = way
    amount = f"{length // 60} hours {length % 60} minutes"
    end = start + timedelta(minutes=sign * length)
    assert reason(f"What time is {amount} {word} {twelve_hour(start)}?").answer == twelve_hour(end)


@given(moments, minutes)
def test_the_time_between_two_moments(start, length):
    first, last = (f"{each:%Y-%m-%d %H:%M}" for each in (start, start + timedelta(minutes=length)))
    assert reason(f"How many minutes are there from {first} to {last}?").answer == str(length)
    in_hours = reason(f"How long is it from {first} to {last}? Answer in HH:MM.").answer
    assert in_hours == f"{length // 60:02}:{length % 60:02}"


@given(minutes)
def test_a_duration_in_another_unit(length):
    seconds = timedelta(minutes=length).total_seconds()
    assert reason(f"How many seconds are in {length} minutes?").answer == str(int(seconds))
    assert Fraction(reason(f"{length}分钟是多少小时？").answer) == Fraction(length, 60)
