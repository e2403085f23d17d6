"""The English front end."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from heartflow.reasoning.families.logic.argument import ABLE, ACTION, WHOLE, Cut, Doubt
from heartflow.reasoning.families.logic.english import nouns
from heartflow.reasoning.families.logic.english.clauses import Clauses, uninverted
from heartflow.reasoning.families.logic.english.completion import UNSAID, completed
from heartflow.reasoning.families.logic.english.inflection import (
    GRAMMAR,
    is_adjective,
    is_past,
    is_plural,
    stems_of,
    verb_stem,
)
from heartflow.reasoning.families.logic.english.predicates import Predicates
from heartflow.reasoning.families.logic.english.spelling import names_in, tidy
from heartflow.reasoning.families.logic.english.terms import MARKS
from heartflow.reasoning.families.logic.linking import Referents, change_atoms, is_about_one_time
from heartflow.reasoning.parsing.sentences import sentences
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.solvers.formulas import (
    Atom,
    Compound,
    Formula,
    individuals,
    is_literal,
    rewrite,
    said_of,
)

_TIME = re.compile(rf" ?\b({GRAMMAR.pattern('time').pattern})\b(?!'(?!s \w+day[.,]))")
_TIME_CUES = (
    "now",
    "day",
    "tonight",
    "currently",
    "tomorrow",
    "last ",
    "this m",
    "this a",
    "this e",
    "this n",
    "this w",
    "this y",
)
_DAY_IS = re.compile(r"\b(?:today|tomorrow) (?=is|was)|(?<=^is )(?:today|tomorrow)\b ")
_MAKES = re.compile(r"^does (?:that|this) make (?=\w+ an? )")
# Beside "only", "may" gives leave and is no guess.
_PERMISSION = re.compile(r"only [^.?,]* may (?!be |have |not )")
_MAY = re.compile(r"(?<!may or )\b[Mm]ay\b(?! or may| be | have )(?= \w)")
_OCCASION = re.compile(r" (?:on|last|that) \w*day\b")
_RULE = re.compile(r"(?i)\b(?:if|whenever|unless|(?:every|each) time)\b")
_DEFINITE = ("the", "his", "her", "their")
_DEED = re.compile(r"\w+(?: \w+){0,4}")
_COMMON_BEGINNING = 5


class English:
    def __init__(self, problem: Problem, second_thoughts: frozenset[Doubt] = frozenset()) -> None:
        self._problem = problem
        self.grammar = GRAMMAR
        self.names = names_in(problem.text)
        formal = GRAMMAR.pattern("formal").search(problem.lowered) is not None
        self._predicates = Predicates(problem, formal, self.names, second_thoughts)
        self.doubts = self._predicates.doubts
        self._clauses = Clauses(self._predicates, self.names, problem.lowered)
        whole = " ".join([problem.lowered, *problem.options]).lower()
        times = _TIME.findall(whole) if any(cue in whole for cue in _TIME_CUES) else []
        self._may_permits = " may " in whole and _PERMISSION.search(whole) is not None
        self._one_time = is_about_one_time(times, problem.lowered, GRAMMAR)

    def rereading(self, second_thoughts: frozenset[Doubt]) -> "English":
        return English(self._problem, second_thoughts)

    def sentences(self, text: str) -> list[str]:
        if self._may_permits:
            text = _MAY.sub("can", text)
        parts = [part for sentence in sentences(tidy(text)) for part in sentence.split("; ")]
        return _without_occasion(parts) if "day" in text else parts

    def statement(self, text: str) -> Formula | None:
        text = self._timeless(text)
        formula = self._clauses.statement(text)
        if formula is None and text.startswith("not "):
            fragment = self._clauses.statement("it is " + text)
            if fragment and is_literal(fragment):
                return change_atoms(fragment, lambda atom: replace(atom, subject=UNSAID))
        return formula

    def questions(self, text: str) -> list[Formula]:
        text = GRAMMAR.pattern("filler").sub("", self._timeless(text))
        text = _MAKES.sub("is ", text)
        if GRAMMAR.fits("can_it_be", text):
            text = re.sub("^is an? ", "is some ", re.sub(r"^\w+ (.+?) be ", r"is \1 ", text))
        return [read for read in map(self._clauses.statement, uninverted(text)) if read]

    def echo(self, option: str, question: str) -> bool | None:
        word = option.removeprefix("not ")
        if " not " not in question and re.match(rf"(?:is|are) .* {re.escape(word)}$", question):
            return word == option
        short = re.fullmatch(r"(?:he|she|it|they|i|we|you) (\w+)( not)?", option)
        return not short[2] if short and short[1] == question.partition(" ")[0] else None

    def link(self, premises: Sequence[Formula], claims: Sequence[Formula]) -> list[Formula]:
        whole = completed([*premises, *claims], len(premises))
        formulas = Referents(GRAMMAR, self.names).resolve_all(whole, len(premises))
        known = individuals(*formulas)
        groups = [subject for subject in known if is_plural(subject)]

        def as_group(node: Formula) -> Formula:
            """After "if prices rise", "prices rise" is about that same group."""
            match node:
                case Compound("all", (Atom(wording=wording), claim)) if wording in groups:
                    return said_of(claim, wording)
            return node

        def as_known(formula: Formula) -> Formula:
            """After "if it jams, a light flashes", "the light" is that light."""
            match formula:
                case Compound("implies", (p, Compound("some", (Atom(wording=kind), claim)))):
                    if kind.startswith(("a ", "an ")) and (name := kind.partition(" ")[2]) in known:
                        return Compound("implies", (p, said_of(claim, name)))
            return formula

        if not known:
            return formulas
        formulas = [*map(as_known, formulas[: len(premises)]), *formulas[len(premises) :]]
        return [rewrite(formula, as_group) for formula in formulas] if groups else formulas

    def cut(self, phrase: Atom, alone: Mapping[str, Atom], *, is_class: bool) -> Cut | None:
        # A "friend of Al" is no friend who is also "of Al".
        rest = phrase.predicate.partition(" ")[2]
        if phrase.predicate.endswith(WHOLE):
            return None
        if not rest or rest.startswith("of ") or phrase.predicate.startswith((ACTION, ABLE)):
            return None
        return nouns.cut(phrase, alone, self._predicates, self.names, is_class=is_class)

    def is_name(self, subject: str) -> bool:
        return subject.split(" ")[0] in self.names or GRAMMAR.lists("pronouns", subject)

    def is_noun(self, atom: Atom) -> bool:
        return nouns.is_noun(atom)

    def deed(self, fact: Atom, sentence: str) -> str | None:
        verb = fact.wording.partition(" ")[0]
        is_done = is_past(verb) and not is_adjective(verb)
        last = fact.wording.rpartition(" ")[2]
        is_credit = verb_stem(verb) in stems_of("credits") and (
            last in self.names or last.isdigit()
        )
        is_harmless = is_credit or verb_stem(verb) in stems_of("states")
        if GRAMMAR.finds("change", sentence) or (is_done and not is_harmless):
            return ""
        is_state = is_harmless or not fact.predicate.startswith(ACTION)
        return None if is_state else verb.removesuffix("s")

    def units(self, phrase: str) -> frozenset[str]:
        return _units(phrase)

    def opposed(self, said: Sequence[Atom]) -> list[tuple[Atom, Atom]]:
        # One may win a game and lose a game, but not win and lose the game.
        deeds = {
            _stems(atom.wording): atom
            for atom in said
            if not atom.predicate.startswith(ABLE) and _DEED.fullmatch(atom.wording)
        }
        return [
            (atom, other)
            for one, opposite in _opposed()
            for deed, atom in deeds.items()
            if deed[: len(one)] == one and (other := deeds.get(opposite + deed[len(one) :]))
            if deed == one or deed[len(one)] == "the"
            # Whoever "runs" or "ran" may also stop. What "is running" has not.
            if one[0] not in ("run", "work") or atom.wording.endswith("ing")
        ]

    def are_distinct(self, first: Atom, second: Atom) -> bool:
        if all(map(_is_plain, (first, second))):
            return True
        species = [atom.predicate in stems_of("animals") for atom in (first, second)]
        is_human = any(GRAMMAR.finds("human", atom.wording) for atom in (first, second))
        is_broad = any(atom.predicate in stems_of("genera") - {"dog"} for atom in (first, second))
        return (all(species) and not is_broad) or ((any(species) or is_broad) and is_human)

    def are_related(self, first: str, second: str) -> bool:
        ones, others = (set(MARKS.sub("", phrase).split(" ")) for phrase in (first, second))
        ones, others = ones - others, others - ones
        close = min(len(ones), len(others)) == 1
        return close and any(_are_kin(one, other) for one in ones for other in others)

    def _timeless(self, text: str) -> str:
        if not self._one_time:
            return text
        return _TIME.sub("", _DAY_IS.sub("it ", text)).strip(" ,")


def _is_plain(atom: Atom) -> bool:
    """A listed adjective, or a deed done to someone in particular."""
    is_aimed = atom.predicate.startswith(ACTION) and " the " in atom.wording
    return is_aimed or is_adjective(atom.wording)


def _without_occasion(parts: list[str]) -> list[str]:
    """Drop "on Sunday" where the rules hold on any day, and all else is said of that one."""
    occasion = _OCCASION.search(parts[-1])
    if occasion is None or len(parts) < 3:
        return parts
    shorter = [part.replace(occasion[0], "") for part in parts]
    for part, short in zip(parts, shorter, strict=True):
        if "day" in short or (part == short) != bool(_RULE.search(part)):
            return parts
    return shorter


@lru_cache(maxsize=1024)
def _units(phrase: str) -> frozenset[str]:
    words = {verb_stem(word.removesuffix("'s")) for word in MARKS.sub("", phrase).split(" ")}
    return frozenset(words - stems_of("prepositions") or words)


def _stems(phrase: str) -> tuple[str, ...]:
    return tuple("the" if word in _DEFINITE else verb_stem(word) for word in phrase.split())


@cache
def _opposed() -> list[tuple[tuple[str, ...], ...]]:
    pairs = (pair for line in GRAMMAR.lines("opposed") for pair in line.split(","))
    return [tuple(map(_stems, pair.split("/"))) for pair in pairs]


@cache
def _kin() -> dict[str, set[str]]:
    kin: dict[str, set[str]] = {}
    for line in GRAMMAR.lines("related"):
        for group in line.split(","):
            stems = set(map(verb_stem, group.split()))
            for stem in stems:
                kin.setdefault(stem, set()).update(stems)
    return kin


def _are_kin(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    negated = long.endswith(short) and long[: -len(short)] in GRAMMAR.words("negating_prefixes")
    derived = long.isalpha() and long.startswith(short[:_COMMON_BEGINNING]) and len(short) > 3
    return negated or derived or other in _kin().get(one, ())
