"""Turn the clauses of either language into each person's free time, and a question about it."""

import re
from functools import cache

from heartflow.reasoning.abstention import Contradiction, Unreadable
from heartflow.reasoning.families.schedules.clock import DAY, WHOLE_DAY, Clock, minutes
from heartflow.reasoning.numerals import parse_number
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.sentences import sentences
from heartflow.reasoning.tagging import Clause, Grammar, Tokens, spell, without_list_marks
from heartflow.resources import load_data
from heartflow.text import Language

_DOTTED_PERIOD = re.compile(r"([ap])\.m\b\.?(?= [a-z0-9]|[-,;?])")
_ME = "i"


@cache
def grammar(language: Language) -> Grammar:
    return Grammar(load_data(__package__, "chinese.yaml" if language == "zh" else "english.yaml"))


class Reader:
    def __init__(self, problem: Problem) -> None:
        self.clock = Clock(problem.language == "zh")
        self.window = WHOLE_DAY
        self.busy: dict[str, int] = {}
        self.free: dict[str, int] = {}
        self.length = 0
        self._questions: list[Clause] = []
        self._subject = _ME
        self._places: set[str] = set()
        self._activities: list[str] = []
        self._visitors: set[str] = set()
        text = _DOTTED_PERIOD.sub(r"\1m", without_list_marks(problem.text))
        read = grammar(problem.language).clauses
        clauses = [clause for sentence in sentences(text) for clause in read(sentence)]
        for clause in clauses:
            self._read(clause)
        days = {t.value for c in clauses if "day" in c.tags for t in c.tokens if t.tag == "day"}
        rules = {question.rule for question in self._questions}
        repeated = len(self._questions) > 1 and rules != {"recall"}
        if len(days) > 1 or not rules or repeated or not (self.busy or self.free):
            raise Unreadable(problem.text)
        self.question = self._questions[-1]
        self._check_outing(problem.text)

    def available(self) -> int:
        """The minutes in which everyone who is asked about is free."""
        times = self.window
        for person in self._asked_about():
            if self.free.get(person, 0) & self.busy.get(person, 0) == self.free.get(person):
                raise Contradiction
            times &= self.free.get(person, WHOLE_DAY) & ~self.busy.get(person, 0)
        return times

    def _asked_about(self) -> set[str]:
        everyone = self.busy.keys() | self.free.keys()
        question = self.question
        text = spell(question.tokens).lower()
        named = {
            person
            for person in everyone
            if re.search(rf"(?<![a-z]){re.escape(person)}(?![a-z])", text)
        } - {_ME}
        known = " ".join(everyone)
        unknown = [t for t in question.tokens if t.tag == "word" and t.text.lower() not in known]
        if unknown and question.rule != "recall":
            raise Unreadable(question.text)
        if "i" in question.tags and not (len(everyone) == 1 and named):
            named.add(_ME)
        if len(everyone) > 1 and "pronoun" in question.tags:
            raise Unreadable(question.text)
        if not named or question.tags & {"group", "all"}:
            return everyone
        if not named <= everyone:
            if question.tags & {"suits"} and len(everyone) == 1:
                return everyone  # "When can I book it?"
            raise Unreadable(question.text)
        return named

    def _read(self, clause: Clause) -> None:
        roles, clock = clause.roles, self.clock
        if "subject" in roles and roles["subject"][0].tag not in ("pronoun", "group"):
            self._subject = _ME if roles["subject"][0].tag == "i" else _key(roles["subject"])
        elif "pronoun" in clause.tags and len(self.busy.keys() | self.free.keys()) > 1:
            raise Unreadable(clause.text)
        if "place" in roles:
            self._places.add(_key(roles["place"]))
        if "activity" in roles:
            self._activities.append(spell(roles["activity"]).lower())
        if clause.rule in ("outing", "recall", "waking"):
            self._visitors.add(self._subject)
        if "length" in roles:
            length = _length(roles["length"])
            if self.length not in (0, length):
                raise Unreadable(clause.text)
            self.length = length
        if "window" in roles:
            self._narrow(clause, clock.ranges(roles["window"]))
        if "start" in roles:
            self._narrow(clause, minutes(clock.point(roles["start"]), DAY))
        if "end" in roles:
            self._narrow(clause, minutes(0, clock.point(roles["end"])))
        if "not" in clause.tags and "busy" in clause.tags:
            raise Unreadable(clause.text)
        if times := roles.get("busy") or roles.get("times"):
            is_free = (
                "state" in roles and roles["state"][0].tag == "free" and "not" not in clause.tags
            )
            diary = self.free if is_free else self.busy
            diary[self._subject] = diary.get(self._subject, 0) | clock.ranges(times)
        if clause.rule in ("question", "check", "recall"):
            self._questions.append(clause)
        elif clause.rule == "wish" and "word" in clause.tags and "who" in roles:
            raise Unreadable(clause.text)

    def _narrow(self, clause: Clause, times: int) -> None:
        # "Kim works 9 to 5" may be when Kim is to be had, or when Kim isn't.
        if "subject" in clause.roles and clause.rule == "window" and self._subject != _ME:
            raise Unreadable(clause.text)
        self.window &= times

    def _check_outing(self, text: str) -> None:
        """One person went to one place, and nobody saw them there."""
        if self.question.rule != "recall" and not self._visitors and len(self._places) <= 1:
            return
        seen_there = any(
            activity == place or activity.endswith(f"the {place}")
            for activity in self._activities
            for place in self._places
        )
        if len(self._places) > 1 or len(self._visitors | self.busy.keys()) > 1 or seen_there:
            raise Unreadable(text)


def _key(tokens: Tokens) -> str:
    return spell(tokens[1:] if tokens[0].tag == "the" else tokens).lower()


def _length(tokens: Tokens) -> int:
    written = "".join(token.value or token.text for token in tokens if token.tag == "number")
    length = (parse_number(written or "1") or 0) * int(tokens[-1].value)
    if not 0 < length <= DAY or length != int(length):
        raise Unreadable(spell(tokens))
    return int(length)
