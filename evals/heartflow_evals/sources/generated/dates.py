"""A hidden today, one fact that gives it away, and a question about another day."""

from datetime import date, timedelta
from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.puzzle import Puzzle

_KNOWN_DAYS = (
    (-2, "The day before yesterday was", "前天是"),
    (-1, "Yesterday was", "昨天是"),
    (0, "Today is", "今天是"),
    (1, "Tomorrow is", "明天是"),
    (2, "The day after tomorrow is", "后天是"),
)
_WEEKDAYS = {
    "en": ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    "zh": tuple(f"星期{number}" for number in "一二三四五六日"),
}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    today = date(1950, 1, 1) + timedelta(rng.randrange(40_000))
    offset, english, chinese = rng.choice(_KNOWN_DAYS)
    days = rng.choice([1, -1]) * rng.randint(2, 10**size)
    known, asked = today + timedelta(offset), today + timedelta(days)
    weekdays = _WEEKDAYS[language]
    by_weekday = rng.random() < 0.4
    given = weekdays[known.weekday()] if by_weekday else known.isoformat()
    if language == "zh":
        wanted = "是星期几" if by_weekday else "的日期是什么"
        question = f"{chinese}{given}。{abs(days)}天{'后' if days > 0 else '前'}{wanted}？"
    else:
        wanted = "day of the week" if by_weekday else "date"
        when = f"will it be in {days} days" if days > 0 else f"was it {-days} days ago"
        question = f"{english} {given}. What {wanted} {when}?"
    return Puzzle(question, weekdays[asked.weekday()] if by_weekday else asked.isoformat())
