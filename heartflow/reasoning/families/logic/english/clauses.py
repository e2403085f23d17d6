"""English sentences as formulas. Pronouns stay as subjects, to be resolved later."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise

from heartflow.reasoning.families.logic.composing import (
    STEPS_PER_PHRASE,
    combine,
    deny,
    settled_by_ending,
)
from heartflow.reasoning.families.logic.english.inflection import (
    GRAMMAR,
    is_adjective,
    is_adverb,
    is_gerund,
    is_known_verb,
    is_past,
    is_plural,
    opens_a_verb_phrase,
    stems_of,
    verb_stem,
)
from heartflow.reasoning.families.logic.english.nouns import (
    Extent,
    after_noun,
    extent_of_indefinite,
    extent_of_plural,
    is_collective,
)
from heartflow.reasoning.families.logic.english.predicates import Predicates
from heartflow.reasoning.families.logic.english.terms import is_open
from heartflow.reasoning.families.logic.english.verbs import (
    BEFORE_NOUNS,
    is_in_the_past,
    verb_positions,
)
from heartflow.reasoning.families.logic.symbols import read_symbols
from heartflow.reasoning.solvers.formulas import (
    TRUE,
    Atom,
    Compound,
    Formula,
    Operator,
    individuals,
    join,
    negate,
    nodes,
    said_of,
)

Subject = Callable[[Formula], Formula]

_LETTER = re.compile(r"[b-z]|a_")
_CONNECTIVE = re.compile(r",? (?:(or)(?: else)?|and|but) ")
_CONDITION_WORDS = re.compile(
    r"\b(?:if|iff|when|whenever|unless|provid(?:ed|ing)|long|time|case|only|without|event)\b"
    r"|^(?:had|were|should) |condition that"
)
_RELATION_WORDS = re.compile(r"suffic|necess|enough|requi|need|must|essent|ha(?:ve|s) to|[>→↔]")
_IMPLYING_WORDS = re.compile(r"implies|entails|guarantees|ensures|means|anytime")
_SO_DOES = re.compile(r"\bso (does|do|did|is|are|will) ([\w ]+)$")
_ANAPHOR = re.compile(r"\b(?:that|this|the) (?:person|thing)\b|\bhe(?: or |/)she\b")
_PEOPLE_WHO = re.compile(r"^(if|when|whenever) people (?=.*\bthey\b)")
_THE_SAME = re.compile(
    r"^(\w+ an? (\w+) (?:(?! \2s?\b)[^,])+, (?:then )?)(?:the|that|this) \2 (?=\w+s\b|will |can )"
)
_OTHERWISE = re.compile(
    r"(?P<case>either (?:(?!either )[^,])+),? or, if (?P<who>he|she|it|they) (?:does|do|is|are)"
    r"(?P<denied> not)?, (?:then )?(?P=who) "
)
_A_PERSON = re.compile(
    r"\b(?:is|are) (?:not )?(?:a person|people)\b(?! who| that| \w+ (?:on|at|of|in|to) )"
)
_PLURAL_RULE = re.compile(r"(\w+) (?!who |that )\w+ (?:(?!\w+s\b)[^ ,]+ )*?(?:if|iff|unless) they ")
_SOMEONE_WHO = re.compile("some(?:one|body|thing) (?:who|that) ")
_ALL_OF_THEM = re.compile("^(?:all|both) |(?<=^are )both (?!.* and )")
_OF_SOME = re.compile(r"^(?:some|one|at least) (?!who )|(?<!for )\bcertain ")
_IF = re.compile(r"\b(?:iff?|when|whenever|unless|provid(?:ed|ing)|long as)\b")
_STATE_AND_HABIT = re.compile(r"^\w+ is an? \w+ (?:and|but) (?!is |has )\w+s\b")
_INVERTING = ("had ", "were ", "should ")
_INDEFINITE_RULE = re.compile(
    r"an? (\w+) (?!.*\b(?:it|its|he|she|they)\b).* (?:if|whenever|provided|as long as) "
)
_AUXILIARIES = GRAMMAR.words("auxiliaries")
_ARTICLES = GRAMMAR.words("articles")
_PREPOSITIONS = GRAMMAR.words("prepositions")
_DETERMINERS = GRAMMAR.words("determiners")
_PRONOUNS = GRAMMAR.words("pronouns")
_WEATHER = GRAMMAR.words("weather")


class Clauses:
    def __init__(self, predicates: Predicates, names: frozenset[str], text: str) -> None:
        self._text = text
        self._predicates = predicates
        self._names = names
        self._supposed: set[str] = set()
        self._clause = cache(self._read_clause)

    def statement(self, text: str) -> Formula | None:
        text = GRAMMAR.pattern("filler").sub("", text)
        if ", if " in text:
            text = _OTHERWISE.sub(_as_alternative, text)
        # "Both Al and Bo can't win" may only say that one of them will lose.
        if text.startswith("both ") and " can not " in text:
            return None
        # "Al slept when the bell rang" reports two events, and states no rule.
        if "when " in text and "only when" not in text and is_in_the_past(text.split(" ")):
            return None
        if text.startswith(("if ", "when")):
            text = _PEOPLE_WHO.sub(r"\1 someone ", text)
            text = _THE_SAME.sub(r"\1they ", text)
            text = _SO_DOES.sub(r"\2 \1", _ANAPHOR.sub("they", text))
        # A rule about "a pupil" is about all of them. One about "a certain pupil" is not.
        if _OF_SOME.search(text) and _IF.search(text):
            return None
        # In "students pass if they study", "they" is each of them.
        if (law := _PLURAL_RULE.match(text)) and is_plural(law[1]) and law[1] not in self._names:
            text = "some " + text
        # "A bell rings if the door opens" is about the bell that the text goes on to speak of.
        if (rule := _INDEFINITE_RULE.match(text)) and f"the {rule[1]} " in self._text:
            text = "the " + text.partition(" ")[2]
        formula = self._clause(text, False)
        # After "if prices rise" or "if a bell rings", those words are about the same ones.
        if isinstance(formula, Compound) and formula.operator in ("implies", "iff"):
            kinds = (some.parts[0] for some in nodes(formula, "some"))
            self._supposed |= {kind.wording for kind in kinds if isinstance(kind, Atom)}
            self._supposed.update(individuals(formula))
        return formula

    def _read_clause(self, text: str, nested: bool) -> Formula | None:
        """A `nested` clause is part of a conditional, where "prices rise" is no general law."""
        self._predicates.problem.budget.spend(STEPS_PER_PHRASE + len(text) // 4)
        if _LETTER.fullmatch(text):
            return Atom(text, "", text[0].upper())
        in_symbols = read_symbols(text, lambda name: self._clause(name.replace("a", "a_"), True))
        return in_symbols or next(filter(None, self._readings(text, nested)), None)

    def _readings(self, text: str, nested: bool) -> Iterator[Formula | None]:
        for found in GRAMMAR.matches("denial", text):
            yield deny(self._clause(found["p"], nested))
        for found in GRAMMAR.matches("affirmation", text):
            yield self._clause(found["p"], nested)
        relates = _RELATION_WORDS.search(text) or _IMPLYING_WORDS.search(text)
        if relates or _CONDITION_WORDS.search(text):
            if self._has_unclear_scope(text):
                return
            yield from self._coordinated_rules(text)
            if not nested:
                yield from self._conditionals(text)
        if "both" in text:
            yield settled_by_ending(text, GRAMMAR, lambda rest: self._clause(rest, nested))
            for found in GRAMMAR.matches("not_both", text):
                yield deny(self._clause(f"{found['pair']} {found['claim']}", True))
        yield from self._coordinated(text, nested)
        for found in GRAMMAR.matches("existence", text):
            if (falling := found["kind"].removeprefix("a ") + "s") in _WEATHER:
                weather = self._clause(f"it {falling}", nested)
                yield deny(weather) if found["none"] else weather
            kind = self._predicates.kind(found["kind"].replace(" exists ", " "))
            exists = None if kind is None or kind == TRUE else Compound("some", (TRUE, kind))
            yield deny(exists) if found["none"] else exists
        yield from self._simple(text, nested)

    def _has_unclear_scope(self, text: str) -> bool:
        """In "Al sings and Bo dances if it rains", the rain may have no bearing on Al."""
        condition = _IF.search(text)
        before = text[: condition.start()].removesuffix("only ").rstrip() if condition else ""
        if before.startswith("both ") or before.endswith(",") or GRAMMAR.fits("letters", before):
            return False
        return _STATE_AND_HABIT.search(before) is not None or any(
            not self._has_no_subject(right := before[joint.end() :])
            and self._clause(before[: joint.start()].removeprefix("either "), True)
            and self._clause(right, True)
            for joint in _CONNECTIVE.finditer(before)
        )

    def _coordinated_rules(self, text: str) -> Iterator[Formula | None]:
        rules = re.split(r",? (?:and|but) (?=if )", text)
        if len(rules) > 1 and text.startswith("if "):
            yield combine("and", (self._clause(rule, False) for rule in rules))

    def _conditionals(self, text: str) -> Iterator[Formula | None]:
        for found in GRAMMAR.matches("biconditional", text):
            yield self._link("iff", found["p"], found["q"])
            yield self._between_properties("iff", found["p"], found["q"])
        for found in GRAMMAR.matches("early_only", text):
            yield self._link("implies", f"{found['who']} {found['p']}", found["q"])
        for found in GRAMMAR.matches("not_without", text):
            who, verb = found["who"], "is" if is_gerund(found["q"].partition(" ")[0]) else "has"
            yield self._link("implies", f"{who} can {found['p']}", f"{who} {verb} {found['q']}")
        for found in GRAMMAR.matches("conditional", text):
            order = "qp" if "reversed" in found else "pq"
            yield self._link("implies", found[order[0]], found[order[1]])
        for found in GRAMMAR.matches("inverted", text) if text.startswith(_INVERTING) else ():
            verb = "will" if found["verb"] == "should" else found["verb"]
            yield self._link("implies", f"{found['who']} {verb} {found['p']}", found["q"])
        for found in GRAMMAR.matches("unless", text):
            yield self._link("implies", "it is false that " + found["p"], found["q"])
        if opening := GRAMMAR.pattern("opening").match(text):
            for first, second in self._halves(text[opening.end() :]):
                if opening[0].startswith("only"):
                    for upright in uninverted(second):
                        yield self._link("implies", upright, first)
                else:
                    denial = "it is false that " if opening[0] == "unless " else ""
                    yield self._link("implies", denial + first, second)
        for found in GRAMMAR.matches("property_conditional", text):
            yield self._between_properties("implies", found["p"], found["q"])

    def _halves(self, text: str) -> Iterator[tuple[str, str]]:
        """Where a condition may end: at a comma or, without one, before a new subject."""
        words = text.split(" ")
        starts = _DETERMINERS | _PRONOUNS | _AUXILIARIES | self._names | {"there"}
        for at in range(1, len(words)):
            is_subject = words[at] in starts or not _AUXILIARIES.isdisjoint(words[at + 1 : at + 2])
            # The "it" of "if it snows" takes no object, so what follows its verb is a subject.
            is_subject = is_subject or (at == 2 and words[0] == "it" and words[1] in _WEATHER)
            if words[at - 1].endswith(",") if "," in text else is_subject:
                yield " ".join(words[:at]).rstrip(","), " ".join(words[at:])

    def _link(self, operator: Operator, first: str, second: str) -> Formula | None:
        # In "if A, B, and C" the last clause may be a consequence or a new premise.
        if re.search(", (?:and|but) (?!not both)", second):
            return None
        return combine(operator, (self._clause(half, True) for half in (first, second)))

    def _between_properties(self, operator: Operator, first: str, second: str) -> Formula | None:
        if " " not in first + second and not (is_gerund(first) or is_gerund(second)):
            halves = (w if _LETTER.fullmatch(w) else f"there is {w}" for w in (first, second))
            return self._link(operator, *halves)
        condition, result = self._property(first), self._property(second)
        if condition is None or result is None:
            return None
        if operator == "implies":
            return Compound("all", (self._able_if_so_asked(first, condition), result))
        return Compound("all", (TRUE, join(operator, condition, result)))

    def _able_if_so_asked(self, phrase: str, condition: Formula) -> Formula:
        """Whoever lacks what is needed to board doesn't just stay behind: they can't board."""
        act = phrase.removeprefix("to ")
        if act != phrase and re.search(rf"\bcan\b[^.?]* {re.escape(act)}\b", self._text):
            return self._predicates.verb_phrase("can " + act) or condition
        return condition

    def _property(self, text: str) -> Formula | None:
        if text.startswith("to "):
            return self._predicates.verb_phrase(text[3:])
        if len(halves := re.split(r" or (?=(?:not )?being )", text)) > 1:
            return combine("or", map(self._property, halves))
        if text.startswith("not being "):
            return self._predicates.complement("not " + text[10:])
        if text.startswith("not "):
            return deny(self._property(text[4:]))
        verb = text.partition(" ")[0]
        if verb in ("a", "an"):
            return self._predicates.verb_phrase("has " + text)
        is_verb = verb in ("be", "have", "can") or is_gerund(verb) or is_known_verb(verb)
        return self._predicates.verb_phrase(text) if is_verb else None

    def _coordinated(self, text: str, nested: bool) -> Iterator[Formula | None]:
        if text.startswith("neither ") and len(halves := text[8:].split(" nor ")) == 2:
            yield deny(combine("or", (self._clause(half, nested) for half in halves)))
        for found in _CONNECTIVE.finditer(text):
            left, right = text[: found.start()], text[found.end() :]
            if self._has_no_subject(right):
                continue
            # In "Al hopes that Bo sings and Cy dances", the last may be only a hope.
            if self._embeds_a_clause(left):
                return
            # "A and B or C" has two readings, unless a comma or an "either" picks one.
            marked = found[0].startswith(",") or right.startswith("either ")
            if (" and " if found[1] else " or ") in text and not marked:
                return
            left = left.removeprefix("either " if found[1] else "both ")
            # The R of "all P are Q or R" is no statement.
            if any(map(_LETTER.fullmatch, (left, right))) and not GRAMMAR.fits("letters", text):
                continue
            parts = (self._clause(half, nested or bool(found[1])) for half in (left, right))
            yield combine("either" if found[1] else "and", parts)

    def _embeds_a_clause(self, text: str) -> bool:
        if " that " not in text:
            return not stems_of("attitudes").isdisjoint(map(verb_stem, text.split(" ")[1:-2]))
        first = text.rpartition(" that ")[2].partition(" ")[0]
        return first in self._names or not (first in _AUXILIARIES or is_known_verb(first))

    def _has_no_subject(self, text: str) -> bool:
        """As "plays chess", "made in Spain" and "good at sums" have none."""
        first, second, *_ = [*text.split(" ", 2), ""]
        if first in self._names and not is_adjective(first):
            return False
        is_described = (is_past(first) or is_adjective(first)) and second in _PREPOSITIONS
        if is_described or first in _PREPOSITIONS or opens_a_verb_phrase(text):
            return True
        # Nor has "future career goals", whose last word only looks like a verb.
        is_marked = first in _DETERMINERS | _PRONOUNS or is_plural(first) or _is_quantified(text)
        words = text.split(" ")
        verbs = (word for before, word in pairwise(words) if before not in ("who", "that", "to"))
        has_verb = any(
            word in _AUXILIARIES or (is_known_verb(word) and not is_gerund(word)) for word in verbs
        )
        return not (is_marked or has_verb or len(words) == 1 or GRAMMAR.fits("anything", first))

    def _simple(self, text: str, nested: bool) -> Iterator[Formula | None]:
        words = text.split(" ")
        for at in verb_positions(words, self._names, self._text):
            head, tail = " ".join(words[:at]).rstrip(","), " ".join(words[at:])
            tail = _ALL_OF_THEM.sub("", tail)
            subject = self._subject(head, nested, words[at:])
            if subject and (claim := self._predicates.verb_phrase(_impersonal(head, tail))):
                yield subject(claim)

    def _subject(self, text: str, nested: bool, said: list[str]) -> Subject | None:
        """`said` is what the clause goes on to say of it."""
        self._predicates.problem.budget.spend(STEPS_PER_PHRASE)
        if text.startswith(("not all ", "not every")):
            every = self._subject(text[4:], nested, said)
            return None if every is None else lambda claim: negate(every(claim))
        if text in _PRONOUNS:
            return lambda claim: said_of(claim, text)
        if nested and text in ("anyone", "anybody", "anything", "a person", "one"):
            text = "someone"
        if nested and text.startswith("any "):
            text = "some" + text[3:]
        if _may_be_pair(text):
            for found in GRAMMAR.matches("pair", text):
                is_joint = found["how"].endswith(("and", ",")) and not (
                    text.startswith("both ") or _is_quantified(text)
                )
                if not self._stands_alone(found["p"]):
                    continue
                if is_joint and is_collective(said):
                    is_named = self._names.issuperset(re.split(",? (?:and )?", text))
                    return partial(said_of, subject=text) if is_named else None
                first, second = (self._subject(found[part], nested, said) for part in "pq")
                if first and second:
                    return _pair(found["how"], first, second)
        # "Someone who smokes is unwell" is a law to a logician, and may be a report from others.
        if not nested and _SOMEONE_WHO.match(text):
            return self._quantified("universal", text) if self._predicates.formal else None
        if " and " in text and _is_quantified(text) and GRAMMAR.finds("together", " ".join(said)):
            return None
        if text.startswith("all and only ") and (kind := self._predicates.kind(text[13:])):
            return lambda claim: Compound("all", (TRUE, join("iff", kind, claim)))
        # "Something is either red or blue" may be said of whatever there is.
        if not nested and "either" in said[:2] and GRAMMAR.fits("somebody", text):
            return self._unmarked("unclear", text)
        if "those " in text and _points_at_some(text):
            return None
        for quantifier in ("universal", "particular", "negative", "exclusive"):
            for found in GRAMMAR.matches(quantifier, text):
                noun = found["kind"]
                # What follows "every" is a noun, which the article shows.
                if text.removesuffix(noun) in ("every ", "each ", "any "):
                    noun = ("an " if noun[0] in "aeiou" else "a ") + noun
                return self._quantified(quantifier, noun)
        if (
            text == "people"
            and not nested
            and text not in self._supposed
            and not _A_PERSON.search(self._text)
        ):
            return self._unmarked(extent_of_plural([text], said, self._text), "everyone")
        words = text.split(" ")
        # "Two cats" are not the same two each time, so the words name nobody.
        if len(words) > 1 and (GRAMMAR.fits("count", words[0]) or words[0] in _PREPOSITIONS):
            return None
        # Nor does the "Al doubts Bo" of "Al doubts Bo is ill".
        if words[0] in self._names and self._holds_a_verb(words[1:]):
            return None
        if words[0] in ("a", "an"):
            is_met = text in self._supposed and _ARTICLES.isdisjoint(said[1:3]) and "or" not in said
            extent = "some" if nested or is_met else extent_of_indefinite(words, said, self._text)
            is_anyone = extent == "all" and text == "a person" and not _A_PERSON.search(self._text)
            return self._unmarked(extent, "everyone" if is_anyone else text)
        general = is_plural(words[after_noun(words) - 1]) and words[0] not in _DETERMINERS
        if general and not nested and not self._is_name(words) and text not in self._supposed:
            return self._unmarked(extent_of_plural(words, said, self._text), text)
        name = words[1:] if words[0] in ("the", "this", "that") and len(words) > 1 else words
        is_part = " of " in text and (len(name) == len(words) or is_plural(words[-1]))
        if (is_part and words[0] not in self._names) or GRAMMAR.lists("portions", words[0]):
            return None
        if text in ("this", "that"):
            return lambda claim: said_of(claim, "it")
        is_cut_short = name[-1] in BEFORE_NOUNS or name[-1] in _PREPOSITIONS or is_adverb(name[-1])
        has_object = any(is_plural(w) and after in _ARTICLES for w, after in pairwise(name))
        if is_cut_short or has_object or not is_open(name) or not _AUXILIARIES.isdisjoint(name):
            return None
        return lambda claim: said_of(claim, " ".join(name))

    def _holds_a_verb(self, words: list[str]) -> bool:
        """Whether what follows a name has a known verb at its head, or any verb and its object."""
        for at, (word, following) in enumerate(pairwise([*words, ""])):
            if word in self._names or not (is_plural(word) or is_past(word)):
                continue
            is_object = following in self._names or following in _DETERMINERS
            if is_object or (is_known_verb(word) and (not at or following == "to")):
                return True
        return False

    def _is_name(self, words: list[str]) -> bool:
        """ "Ana Torres" only looks like a plural, if she "is" or "has" something."""
        if len(words) == 1 or words[0] not in self._names:
            return words[0] in self._names
        singular = rf"(?:^|\. |, |if |then ){re.escape(' '.join(words))} (?:is|was|has|does) "
        return re.search(singular, self._text) is not None

    def _unmarked(self, extent: Extent, text: str) -> Subject | None:
        if extent == "unclear":
            extent = "some" if self._predicates.thinks_again("extent") else "all"
        return self._quantified("universal" if extent == "all" else "particular", text)

    def _stands_alone(self, text: str) -> bool:
        """Whether this is a subject, and not the "black" of "black and white cats"."""
        first, last = text.partition(" ")[0], text.rpartition(" ")[2]
        named = last in self._names or last in _PRONOUNS or _LETTER.fullmatch(last) is not None
        return named or is_plural(last) or first in BEFORE_NOUNS

    def _quantified(self, quantifier: str, text: str) -> Subject | None:
        classes = re.split(" (?:and|or) ", text)
        if len(classes) == 1 or not all(is_plural(part) and " " not in part for part in classes):
            classes = [text]
        kind = combine("or", map(self._predicates.kind, classes))
        if kind is None:
            return None
        if quantifier == "exclusive":
            # "Only Tom came" says that he did, and speaks of identity.
            if text in self._names and not is_plural(text):
                return None
            return lambda claim: Compound("all", (claim, kind))
        if quantifier == "negative":
            return lambda claim: Compound("all", (kind, negate(claim)))
        return lambda claim: Compound("all" if quantifier == "universal" else "some", (kind, claim))


def uninverted(question: str) -> Iterator[str]:
    """Each statement that "is the old dog asleep" may be asking about."""
    verb, *words = question.split(" ")
    if verb in _AUXILIARIES:
        if words and re.fullmatch("any(?:one|body|thing)?", words[0]):
            words[0] = "some" + words[0][3:]
        for at in range(1, max(len(words), 2)):
            yield " ".join([*words[:at], verb, *words[at:]])


def _as_alternative(found: re.Match[str]) -> str:
    """ "Either sings or, if he does not, he dances" is "either sings or dances"."""
    is_opposite = (" not " in found["case"]) != bool(found["denied"])
    return f"{found['case']} or " if is_opposite else found[0]


def _is_quantified(text: str) -> bool:
    return text.startswith(("all ", "every", "each ", "no ", "some ", "only ", "any", "wh", "one "))


def _points_at_some(text: str) -> bool:
    """ "Those dogs" are not all dogs, as "those in town" are all who are in town."""
    first, *rest = text.partition("those ")[2].split(" ")
    is_described = first in _PREPOSITIONS or (rest and (is_past(first) or is_gerund(first)))
    return not is_described and {"who", "that", "which", "with", "without"}.isdisjoint(
        [first, *rest]
    )


def _may_be_pair(text: str) -> bool:
    joined = " and " in text or "or " in text
    if not joined or " who " in text or text.endswith((" things", " people")):
        return False
    return not _is_quantified(text) or re.search(" and (?:every|no|all) ", text) is not None


def _impersonal(subject: str, claim: str) -> str:
    """ "I take my umbrella" says of me what "Kim takes her umbrella" says of Kim."""
    own = {"i": " my ", "we": " our ", "you": " your "}.get(subject)
    return claim.replace(own, " the ") if own else claim


def _pair(how: str, first: Subject, second: Subject) -> Subject:
    operators: dict[str, Operator] = {"or": "either", "at least one": "or", "exactly one": "one"}

    def both(claim: Formula) -> Formula:
        if how == "neither":
            return join("and", first(negate(claim)), second(negate(claim)))
        return join(operators.get(how, "and"), first(claim), second(claim))

    return both
