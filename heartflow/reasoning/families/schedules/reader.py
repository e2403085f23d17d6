"""Turn the clauses of either language into each person's free time, and a question about it."""

import re
from itertools import groupby, pairwise

from heartflow.reasoning.abstention import Contradiction, Unreadable
from heartflow.reasoning.families.schedules.clock import DAY, WHOLE_DAY, Clock, minutes
from heartflow.reasoning.families.schedules.week import WHOLE_WEEK, weekdays
from heartflow.reasoning.numerals import parse_number
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.lists import as_prose, split_list
from heartflow.reasoning.parsing.sentences import sentences
from heartflow.reasoning.parsing.tokens import Tokens, spell
from heartflow.reasoning.parsing.wording import Wording, grammar_of, is_scenery
from heartflow.reasoning.problem import Problem
from heartflow.text import Language

# "a" is an article or a name, so a run of them has countless readings.
_STUTTER = re.compile(r" (\w+)(?: \1\b){4}")
_DOTTED_PERIOD = re.compile(r"([ap])\.m\b\.?(?= [a-z0-9]|[-,;?])")
_ASKS_FOR_FREE_TIME = frozenset(["free", "open", "suits", "gap", "work", "common", "can", "went"])
_TIME_ROLES = frozenset(
    ["times", "busy", "excepted", "leaving", "window", "hours", "start", "end", "slot", "point"]
)
_WHICH_DAY = frozenset(["pause", "so", "which", "weekday"])
_KNOWN_TO_BE_BUSY = frozenset(["event", "busy", "work", "teach", "at", "in", "saw", "seen"])
_ENTRIES = ("engagement", "listed", "weekly")
_UNSURE = re.compile(r"0|(?!(?:schedul|plann|confirm|extend|book)ed)[a-z]{3,}(?:ed|[ai]ble)")
_PAST = frozenset(["was", "were", "could"])
_ME = "i"


def grammar(language: Language) -> Wording:
    return grammar_of(__package__, language)


class Reader:
    def __init__(self, problem: Problem) -> None:
        self.clock = Clock(problem.language == "zh")
        self.window = WHOLE_DAY
        self.busy: dict[str, int] = {}
        self.free: dict[str, int] = {}
        self.length = 0
        self._all_lower_case = problem.text == problem.lowered
        self.offers: list[int] = []
        self._questions: list[Phrase] = []
        self._subject = _ME
        self._is_free = self._has_state = self._in_diary = False
        self._hours: list[tuple[str, Phrase]] = []
        self._places: set[str] = set()
        self._activities: list[str] = []
        self._visitors: set[str] = set()
        grammar(problem.language).lexicon.screen(problem.lowered)
        if stutter := _STUTTER.search(problem.lowered):
            raise Unreadable(stutter[0])
        text = _DOTTED_PERIOD.sub(r"\1m", as_prose(problem.text))
        read = grammar(problem.language).sentence
        clauses = [clause for sentence in sentences(text) for clause in read(sentence)]
        if problem.options and clauses and clauses[-1].kind == "unfinished":
            kept = {label: label for label in clauses[-1].roles}
            clauses[-1] = clauses[-1].recast("question", **kept)  # The options complete it.
        for clause in clauses:
            self._read(clause)
        self._settle_hours()
        self.weekly = any("days" in clause.roles for clause in clauses)
        days = {t.value for c in clauses if "day" in c.tags for t in c.tokens if t.tag == "day"}
        if self.weekly:
            self._read_week(clauses)
        rules = {question.kind for question in self._questions}
        repeated = len(self._questions) > 1 and rules != {"recall"}
        if (
            (len(days) > 1 and not self.weekly)
            or not rules
            or repeated
            or not (self.busy or self.free)
        ):
            raise Unreadable(problem.text)
        self.question = self._questions[-1]
        # "When is my meeting?" doesn't ask for free time.
        wishes = any(clause.kind == "wish" for clause in clauses)
        picks = self.question.first_tag == "act" or self.question.tags <= _WHICH_DAY
        # Nor does "When does the earliest meeting start?", among meetings that are fixed.
        first_or_last = self.question.tags & {"earliest", "latest"}
        plans = first_or_last and "begin" in self.question.tags and (self.length or not self.busy)
        picks |= bool(plans) or self.question.kind == "clash"
        if not (self.question.tags & _ASKS_FOR_FREE_TIME or wishes or picks):
            raise Unreadable(self.question.text)
        overlap = any(token.value == "overlap" for token in self.question.tokens)
        overlap |= "common" in self.question.tags and self.question.tokens[-1].tag == "be"
        if overlap and not self.free and "free" not in self.question.tags:
            raise Unreadable(self.question.text)  # It may be the engagements that overlap.
        self._check_outing(problem.text)
        self._check_activities(clauses)
        if doubtful := next((c for c in clauses if _has_a_doubtful_word(c, problem.text)), None):
            raise Unreadable(doubtful.text)
        if self.question.kind != "recall":
            self._check_question(clauses)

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
        # A word just before an event says which: 教研会, "a budget meeting".
        runs = [(tag, list(run)) for tag, run in groupby(question.tokens, lambda token: token.tag)]
        unknown = [
            token
            for (tag, run), (following, _) in pairwise([*runs, ("", [])])
            for token in run
            if tag == "word"
            and token.text.lower() not in known
            and not (
                following == "event"
                and not token.text.istitle()
                and question.tags & {"act", "suits"}
            )
        ]
        if unknown and question.kind != "recall":
            raise Unreadable(question.text)
        if "i" in question.tags and not (len(everyone) == 1 and named):
            named.add(_ME)
        if len(everyone) > 1 and "pronoun" in question.tags and "group" not in question.tags:
            raise Unreadable(question.text)
        someone_else = any(t.tag == "pronoun" and t.text != "it" for t in question.tokens)
        if someone_else and everyone == {_ME} and "i" not in question.tags:
            raise Unreadable(question.text)
        if not named or question.tags & {"group", "all"}:
            return everyone
        if not named <= everyone:
            if question.tags & {"suits", "act"} and len(everyone) == 1:
                return everyone  # "When can I book it?"
            raise Unreadable(question.text)
        return named

    def _read(self, clause: Phrase) -> None:
        if clause.kind == "unfinished":
            raise Unreadable(clause.text)
        if clause.kind == "listed":
            clause = self._as_person(clause)
        roles, clock = clause.roles, self.clock
        if clause.kind == "offer":
            self._read_offer(clause)
            return
        if "subject" in roles and roles["subject"][0].tag not in ("pronoun", "group"):
            self._subject = _key(roles["subject"])
        elif "subject" in roles and roles["subject"][0].tag == "pronoun":
            if len(self.busy.keys() | self.free.keys()) > 1:
                raise Unreadable(clause.text)
            if self._subject == _ME:
                self._subject = _key(roles["subject"])
        if "place" in roles:
            self._places.add(_key(roles["place"]))
        if "activity" in roles:
            self._activities.append(spell(roles["activity"]).lower())
        if clause.kind in ("outing", "recall", "waking"):
            self._visitors.add(self._subject)
        if "length" in roles:
            length = _length(roles["length"])
            if self.length not in (0, length):
                raise Unreadable(clause.text)
            self.length = length
        if "window" in roles:
            self.window &= clock.ranges(roles["window"])
        if "runs" in roles and roles["runs"][0].text not in ("run", "runs"):
            raise Unreadable(clause.text)
        if "hours" in roles:
            self._hours.append((self._subject, clause))
        if "start" in roles:
            self.window &= minutes(clock.point(roles["start"]), DAY)
        if "end" in roles:
            self.window &= minutes(0, clock.point(roles["end"]))
        if "not" in clause.tags and "busy" in clause.tags:
            raise Unreadable(clause.text)
        if "state" in roles or "busy" in roles or clause.kind == "weekly":
            self._is_free = (
                "state" in roles and roles["state"][0].tag != "busy" and "not" not in clause.tags
            )
        self._in_diary = clause.kind in ("engagement", "listed") or (
            clause.kind == "sighting" and "busy" not in clause.tags
        )
        self._has_state |= "state" in roles or "busy" in roles
        diary = self.free if self._is_free else self.busy
        if times := roles.get("busy") or roles.get("times") or roles.get("days"):
            if clause.kind == "likewise" and not self._has_state:
                raise Unreadable(clause.text)
            stated = weekdays(times) if "days" in roles else clock.ranges(times)
            diary[self._subject] = diary.get(self._subject, 0) | stated
        if "leaving" in roles:
            away = minutes(clock.point(roles["leaving"]), DAY)
            self.busy[self._subject] = self.busy.get(self._subject, 0) | away
        if "excepted" in roles:
            if not self._is_free:
                raise Unreadable(clause.text)
            self.busy[self._subject] = self.busy.get(self._subject, 0) | clock.ranges(
                roles["excepted"]
            )
        if clause.kind in ("question", "check", "clash", "recall"):
            self._questions.append(clause)
        elif (
            clause.kind == "wish"
            and "who" in roles
            and len(self.busy.keys() | self.free.keys()) != 1
        ):
            raise Unreadable(clause.text)

    def _as_person(self, clause: Phrase) -> Phrase:
        """In a list, "Lee 11-12" is another person and "pottery 11-12" another engagement."""
        listed = clause.roles["listed"]
        is_name = any(token.text[0].isupper() for token in listed)
        # A capital tells them apart only in a text that has capitals, and not in "I have Zumba".
        if self._in_diary and (is_name if self._subject == _ME else self._all_lower_case):
            raise Unreadable(clause.text)
        if is_name or not self._in_diary:
            return clause.recast("likewise", subject="listed", times="busy")
        return clause

    def _read_offer(self, clause: Phrase) -> None:
        """Appointments on offer. Their length isn't known, so each stands for its first minute."""
        if self.offers:
            raise Unreadable(clause.text)
        self.offers = [self.clock.point(time) for time in split_list(clause.roles["offered"])]
        self.window &= sum({minutes(start, start + 1) for start in self.offers})

    def _read_week(self, clauses: list[Phrase]) -> None:
        """A question about whole days can't also be about hours."""
        self.window = WHOLE_WEEK
        for clause in clauses:
            lists_days = not clause.roles.keys().isdisjoint(["days", "within"])
            lists_days |= clause.kind == "check"
            if clause.roles.keys() & _TIME_ROLES or ("day" in clause.tags) != lists_days:
                raise Unreadable(clause.text)
            if "within" in clause.roles:
                self.window &= weekdays(clause.roles["within"])

    def _settle_hours(self) -> None:
        """Hours of work are when someone can be had only if their engagements fall in them."""
        for person, clause in self._hours:
            hours = self.clock.ranges(clause.roles["hours"])
            if "work" in clause.tags and not hours & self.busy.get(person, 0):
                raise Unreadable(clause.text)
            if "subject" in clause.roles and clause.roles["subject"][0].tag != "i":
                self.free[person] = self.free.get(person, WHOLE_DAY) & hours
            else:
                self.window &= hours

    def _check_question(self, clauses: list[Phrase]) -> None:
        """It must be about the day that was told of, and about time for something new."""
        question = self.question
        told = [token for clause in clauses if clause is not question for token in clause.tokens]
        days, asked = (
            {t.value for t in part if t.tag == "day"} for part in (told, question.tokens)
        )
        is_past = not _PAST.isdisjoint(question.text.lower().split())
        events = {
            token.text.lower().removeprefix("有")
            for token in told
            if token.tag == "event" or token.text == "有课"
        }
        is_told_of = any(event in question.text.lower() for event in events - {"会"})
        is_new = "a" in question.tags or self.length
        if (
            (not days and asked - {"today"})
            or (days == {"yesterday"} and not (asked or is_past))
            or (question.kind == "check" and is_told_of and not is_new)
            or (question.tokens[-1].tag == "open" and is_told_of and self._places)
        ):
            raise Unreadable(question.text)

    def _check_activities(self, clauses: list[Phrase]) -> None:
        """An unlisted word could mean "free". It is an activity only as part of a diary."""
        entries = [
            clause
            for clause in clauses
            if clause.kind in ("engagement", "weekly") and "state" not in clause.roles
        ]
        if not entries or any(clause.tags & _KNOWN_TO_BE_BUSY for clause in entries):
            return
        if len(self.busy.keys() | self.free.keys()) > 1 or "free" not in self.question.tags:
            raise Unreadable(entries[0].text)

    def _check_outing(self, text: str) -> None:
        """One person went to one place, and nobody saw them there."""
        if self.question.kind != "recall" and not self._visitors and len(self._places) <= 1:
            return
        seen_there = any(
            activity == place or activity.endswith(f"the {place}")
            for activity in self._activities
            for place in self._places
        )
        if len(self._places) > 1 or len(self._visitors | self.busy.keys()) > 1 or seen_there:
            raise Unreadable(text)


def _has_a_doubtful_word(clause: Phrase, text: str) -> bool:
    """A "declined meeting" fills no slot, nor does "bookable", and "Al avoids" is no name."""
    if activity := clause.roles.get("activity"):
        if not _KNOWN_TO_BE_BUSY.isdisjoint(clause.tags):
            return False
        is_doing = any(token.text.endswith("ing") or not token.text.isascii() for token in activity)
        return not is_doing
    for before, token, following in zip(
        clause.tokens, clause.tokens[1:], clause.tokens[2:], strict=False
    ):
        if following.tag == "event" and clause.kind in _ENTRIES:
            is_verb = before.tag == token.tag == "word" and token.text.endswith("s")
            if is_verb or _UNSURE.fullmatch(token.text):
                return True
    if "subject" not in clause.roles or [t.tag for t in clause.tokens[:2]] != ["word", "word"]:
        return False
    first, second = (token.text for token in clause.tokens[:2])
    return first.istitle() and second.islower() and not is_scenery(second, text)


def _key(tokens: Tokens) -> str:
    """`my tutor` is "tutor", and `I`, `me` and 我 are all one person."""
    return spell([token for token in tokens if token.tag not in ("the", "i", "de")]).lower() or _ME


def _length(tokens: Tokens) -> int:
    written = "".join(token.value or token.text for token in tokens if token.tag == "number")
    length = (parse_number(written or "1") or 0) * int(tokens[-1].value)
    if not 0 < length <= DAY or length != int(length):
        raise Unreadable(spell(tokens))
    return int(length)
