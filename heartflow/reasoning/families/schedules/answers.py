"""Check slots against the time that is left, and write the proof."""

import re
from fractions import Fraction
from functools import lru_cache, reduce
from operator import or_

from heartflow.reasoning.abstention import Abstain, Undetermined, Unreadable
from heartflow.reasoning.families.schedules.clock import DAY, HOUR, WHOLE_DAY, minutes, stretches
from heartflow.reasoning.families.schedules.reader import Reader, grammar
from heartflow.reasoning.families.schedules.week import WORKING_WEEK, weekdays
from heartflow.reasoning.options import answer_truth, choose
from heartflow.reasoning.parsing.tokens import Tokens
from heartflow.reasoning.problem import Problem, Solution
from heartflow.text import Language

_DAYTIME = "number|oclock|half|unit|am|period|noon"
_CLOCK = rf"(?:(?:{_DAYTIME}) )*(?:number|noon|oclock) (?:(?:{_DAYTIME}) )*"
_SLOT = re.compile(rf"(?:from )?{_CLOCK}(?:to|until) {_CLOCK}|between {_CLOCK}and {_CLOCK}")
_POINT = re.compile(_CLOCK)
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_LONGEST_OPTION = 20
_ASKS_LENGTH = frozenset(["how_long", "measured_in"])


@lru_cache(maxsize=512)
def _times_in(option: str, language: Language) -> tuple[Tokens, bool]:
    """The option's tokens, and whether they are a range or else a single time."""
    tokens = grammar(language).lexicon.tokens(option.rstrip(" .。"))
    shape = "".join(f"{token.tag} " for token in tokens)
    if len(tokens) >= _LONGEST_OPTION or not (_SLOT.fullmatch(shape) or _POINT.fullmatch(shape)):
        raise Unreadable(option)
    return tokens, not _POINT.fullmatch(shape)


class Answerer:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._reader = Reader(problem)
        self._clock = self._reader.clock
        self._available = self._reader.available()
        self._question = self._reader.question
        if "longest" in self._question.tags:
            gaps = self._gaps(self._bounds())
            most = max((end - start for start, end in gaps), default=0)
            longest = [gap for gap in gaps if gap[1] - gap[0] == most]
            # Gaps that tie for longest still have one length.
            only_length = bool(longest and self._question.tags & _ASKS_LENGTH)
            settled = len(longest) == 1 or only_length
            if not settled or self._reader.weekly or self._question.kind != "question":
                raise Undetermined
            self._available = minutes(*longest[0])

    def answer(self) -> Solution:
        asks_length = "unit" in self._question.roles or self._question.tags & _ASKS_LENGTH
        if self._reader.offers and (
            asks_length or self._reader.length or self._question.kind != "question"
        ):
            raise Unreadable(self._question.text)
        if "latest" in self._question.tags:
            solution = self._latest()
        elif self._reader.weekly:
            solution = self._day()
        elif asks_length:
            solution = self._how_long()
        elif self._question.kind == "clash":
            solution = self._clash()
        elif self._question.kind == "check":
            solution = self._check()
        elif self._problem.options:
            solution = self._choose()
        else:
            solution = self._list()
        self._clock.check_guesses()
        return Solution(solution.answer, self._proof(solution.answer), solution.choice)

    def _latest(self) -> Solution:
        """The last start that leaves room for something of a stated length."""
        reader, question = self._reader, self._question
        clashing = question.tags & {*_ASKS_LENGTH, "earliest", "longest"}
        if reader.weekly or clashing or question.kind != "question" or "begin" not in question.tags:
            raise Unreadable(question.text)
        gaps = self._gaps(WHOLE_DAY)
        if not (reader.length and gaps) or gaps[-1][1] == DAY:
            raise Undetermined
        start = gaps[-1][1] - reader.length
        if self._problem.options:
            return choose(self._problem, lambda o: self._slot(o) == self._starting(start), ())
        return Solution(self._clock.show(start), ())

    def _day(self) -> Solution:
        def is_free(option: str) -> bool:
            tokens = grammar(self._problem.language).lexicon.tokens(option.rstrip(" .。"))
            if [token.tag for token in tokens] != ["day"]:
                raise Unreadable(option)
            return bool(weekdays(tokens) & self._available)

        if self._question.tags & {*_ASKS_LENGTH, "earliest"}:
            raise Unreadable(self._question.text)
        if self._question.kind != "question":
            return self._check_day()
        if self._problem.options:
            return choose(self._problem, is_free, ())
        if any(token.text == "weekday" for token in self._question.tokens):
            self._available &= WORKING_WEEK
        # From busy days alone, it isn't known whether the weekend counts.
        elif not (self._reader.free or "within" in self._question.roles):
            raise Undetermined
        if not self._available:
            raise Undetermined
        return Solution(self._days(self._available), ())

    def _check_day(self) -> Solution:
        reader = self._reader
        days = tuple(token for token in self._question.tokens if token.tag == "day")
        # "Does Monday work?" asks what is possible, and "Does Kim work on Monday?" doesn't.
        tags = [token.tag for token in self._question.tokens]
        if not ({"free", "can"} & set(tags) or tags[1] == "day") or "open" in tags:
            raise Unreadable(self._question.text)
        if self._question.kind != "check" or len(days) != 1 or reader.length:
            raise Unreadable(self._question.text)
        day = weekdays(days)
        suits = bool(day & self._available)
        # One person's free Monday doesn't say that Tuesday is taken.
        if not (suits or len(reader.free) > 1 or day & reduce(or_, reader.busy.values(), 0)):
            raise Undetermined
        return answer_truth(self._problem, suits, ())

    def _days(self, days: int) -> str:
        names = [
            self._problem.say(english, f"周{chinese}")
            for day, (english, chinese) in enumerate(
                zip(_WEEKDAYS.split(), "一二三四五六日", strict=True)
            )
            if days >> day & 1
        ]
        return self._problem.say(", ", "、").join(names)

    def _how_long(self) -> Solution:
        asking = self._question.roles.get("unit") or [
            token for token in self._question.tokens if token.tag in _ASKS_LENGTH
        ]
        unit = asking[-1].value
        total = sum(end - start for start, end in self._gaps(self._bounds()))
        if self._reader.length or self._problem.options or self._question.kind != "question":
            raise Unreadable(self._question.text)
        if unit:
            return Solution(
                f"{total / int(unit):g}" if total % 15 == 0 else str(Fraction(total, int(unit))), ()
            )
        hours = total // HOUR
        if total % HOUR:
            return Solution(self._problem.say(f"{total} minutes", f"{total}分钟"), ())
        return Solution(self._problem.say(f"{hours} hour{'s' * (hours != 1)}", f"{hours}小时"), ())

    def _starting(self, start: int) -> int:
        return minutes(start, start + (self._reader.length or 1))

    def _fits(self, slot: int) -> bool:
        return not slot & ~self._available and slot.bit_count() >= self._reader.length

    def _check(self) -> Solution:
        roles = self._question.roles
        if "slot" in roles:
            slot = self._clock.ranges(roles["slot"])
            # "Can I fit an hour between 1 and 4?" needs only part of the slot.
            if self._reader.length:
                return answer_truth(self._problem, bool(self._gaps(slot)), ())
        elif "point" in roles:
            slot = self._starting(self._clock.point(roles["point"]))
        elif self._question.tags & {"suits", "act", "gap", "slot"}:
            return answer_truth(self._problem, bool(self._gaps(self._bounds())), ())
        else:
            raise Unreadable(self._question.text)
        ruled_out = reduce(or_, self._reader.busy.values(), ~self._reader.window)
        # Being free in the morning doesn't say that the afternoon is taken.
        if not self._fits(slot) and not slot & ruled_out:
            raise Undetermined
        return answer_truth(self._problem, self._fits(slot), ())

    def _clash(self) -> Solution:
        """Whether a time is taken, in one diary that lists only engagements."""
        reader, roles = self._reader, self._question.roles
        if reader.free or len(reader.busy) > 1 or reader.window != WHOLE_DAY:
            raise Unreadable(self._question.text)
        busy = WHOLE_DAY & ~self._available
        if "it" in roles and len(stretches(busy)) > 1:
            raise Unreadable(self._question.text)
        if "slot" in roles:
            return answer_truth(self._problem, bool(self._clock.ranges(roles["slot"]) & busy), ())
        taken = bool(self._starting(self._clock.point(roles["point"])) & busy)
        # Something of unknown length may run into a later engagement.
        if not (taken or reader.length) and "clash" in self._question.tags:
            raise Undetermined
        return answer_truth(self._problem, taken, ())

    def _choose(self) -> Solution:
        slots: dict[str, int] = {}

        def fits(option: str) -> bool:
            slots[option] = self._slot(option)
            return self._fits(slots[option])

        if "earliest" not in self._question.tags:
            return choose(self._problem, fits, ())
        start = self._gaps(self._bounds(open_ended=True))[:1]
        if not start:
            raise Undetermined
        return choose(
            self._problem, lambda o: fits(o) and stretches(slots[o])[0][0] == start[0][0], ()
        )

    def _slot(self, option: str) -> int:
        tokens, is_range = _times_in(option, self._problem.language)
        return self._clock.ranges(tokens) if is_range else self._starting(self._clock.point(tokens))

    def _gaps(self, within: int) -> list[tuple[int, int]]:
        found = stretches(self._available & within)
        return [(start, end) for start, end in found if end - start >= self._reader.length]

    def _bounds(self, open_ended: bool = False) -> int:
        """Free time that runs to midnight has no stated edge. It is no gap between two things."""
        edges = [s for s in stretches(self._available) if s[0] == 0 or s[1] == DAY]
        between = self._question.tags & {"gap", "between", "in_between"}
        if open_ended and not between:
            edges = [edge for edge in edges if edge[0] == 0]
        if edges and not between:
            raise Undetermined
        return ~sum(minutes(*edge) for edge in edges)

    def _list(self) -> Solution:
        gaps = self._gaps(self._bounds(open_ended="earliest" in self._question.tags))
        if not gaps:
            raise Abstain("no time is free", "没有空闲时间")
        tags = self._question.tags
        if self._reader.offers and len(gaps) == 1:
            return Solution(self._clock.show(gaps[0][0]), ())
        if self._reader.offers:
            raise Undetermined
        if tags & {"earliest", "begin"}:
            # A call can start anywhere in a gap, so only "the earliest" picks one time.
            if "earliest" not in tags and (len(gaps) > 1 or "can" in tags):
                raise Undetermined
            return Solution(self._clock.show(gaps[0][0]), ())
        return Solution(self._show(gaps), ())

    def _show(self, gaps: list[tuple[int, int]]) -> str:
        say, show = self._problem.say, self._clock.show
        return say(", ", "、").join(f"{show(a)}{say(' to ', '到')}{show(b)}" for a, b in gaps)

    def _proof(self, answer: str) -> list[str]:
        say, reader = self._problem.say, self._reader

        def line(label: str, times: int) -> str:
            if reader.weekly:
                return f"{label}: {self._days(times) or '-'}"
            # An appointment on offer is one minute, shown as its start.
            ends = ((a,) if reader.offers and b == a + 1 else (a, b) for a, b in stretches(times))
            spans = ("-".join(f"{end // HOUR}:{end % HOUR:02}" for end in span) for span in ends)
            return f"{label}: {', '.join(spans) or '-'}"

        return [
            line(
                say("On offer", "可选") if reader.offers else say("Within", "范围"), reader.window
            ),
            *(
                line(say(f"Free ({who.title()})", f"有空（{who}）"), t)
                for who, t in reader.free.items()
            ),
            *(
                line(say(f"Busy ({who.title()})", f"没空（{who}）"), t)
                for who, t in reader.busy.items()
            ),
            line(say("That leaves", "剩下"), self._available),
            say(f"So: {answer}", f"所以：{answer}"),
        ]
