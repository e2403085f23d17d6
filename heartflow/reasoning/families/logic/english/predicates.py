"""What is said of a subject: noun phrases and verb phrases, as formulas about the variable."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from heartflow.reasoning.families.logic.argument import ABLE, ACTION
from heartflow.reasoning.families.logic.composing import (
    STEPS_PER_PHRASE,
    combine,
    deny,
    settled_by_ending,
)
from heartflow.reasoning.families.logic.english.inflection import (
    GRAMMAR,
    is_adjective,
    is_gerund,
    is_known_verb,
    is_past,
    is_plural,
    noun_stem,
    verb_stem,
)
from heartflow.reasoning.problem import Budget
from heartflow.reasoning.solvers.formulas import TRUE, Atom, Formula, Operator

MAX_WORDS = 9
# What "Ann didn't" denies of Ann, until the sentence before has been looked at.
ELIDED = Atom("…")

# What a predicate carries besides its words.
MARKS = re.compile(rf"{ACTION}|{ABLE}|-ed\b")

_WORD = re.compile(r"[\w$][\w'&%$\u0307-]*")
_AND = re.compile(r",? (?:and|but|yet|while) ")
_OR = re.compile(r",? or(?:, otherwise,| else)? ")
# To have ended up doing a thing is to have done it.
_OUTCOME = re.compile(
    r"ended up (?=\w+ing\b)|turn(?:ed|s) out to (?=be )|managed? to "
    r"|started (?:to )?(?=(?:rain|snow)(?:ing)?$)"
)
_GOING_TO = re.compile(r"(?:not )?going to (\S+)")
# The comma shows that "or" joins the wholes: "is either red and big, or neither red nor big".
_CASES = re.compile(
    r"(?P<verb>(?:is|are) )?either (?P<p>[^,]+ and [^,]+?)"
    r"(?:, or (?:(?:he|she|it) (?=.*neither ))?| or (?=neither ))(?P<q>[^,]+)"
)
_NOR_DOES = re.compile(r"neither (.+?),? nor ((\w+s)\b.*)")
_SHARED_VERB = re.compile(r"(\S+(?: (?:from|to|in|at|on|for|with))?) ((?:both|n?either) .+)")
_KIND_OF = re.compile(r"^(?:an? )?(?:kind|type|sort)s? of ")
_NOR = re.compile(r",? nor (?:does (?:he|she|it) )?")
_SECOND_NOUN = re.compile(r" (?:who|that) (?!is |are ).* (?:and|or) an? ")
_SECOND_RELATIVE = re.compile(r" (and|or) (?=a person who )")
_HARMLESS = re.compile(r"(?<!the )(?<!each )\bother (?=\w+s\b)|\bevery (?=day$|week$|year$)")
_POSSESSIVE = re.compile(r"(?:the )?((?:[\w-]+ ){0,2}[\w-]+)'s ([\w-]+(?: [\w-]+)?)")
_ADDITION = ", in addition, "
_LISTED = re.compile(r"(none|at least one) of (?:this|these|the following): (.+?),?")
_AUXILIARIES = GRAMMAR.words("auxiliaries")
_COPULAS = GRAMMAR.words("copulas")
_BECOMING = GRAMMAR.words("becoming")
_ARTICLES = GRAMMAR.words("articles")
_PREPOSITIONS = GRAMMAR.words("prepositions")
_REFUSED = GRAMMAR.words("refused")
_PARTICIPLES = GRAMMAR.words("participles")
_RESULTS = GRAMMAR.words("results")
_UNSAID = _ARTICLES | GRAMMAR.words("possessives")

Reader = Callable[[str], Formula | None]


def is_open(words: list[str]) -> bool:
    """Whether the words may fill a slot: they are few, and none has a logical force."""
    # A pronoun may end a verb phrase, as in "toast it" and "throw it out".
    end = -2 if len(words) > 2 and words[-1] in _PREPOSITIONS else -1
    inner = words[:end] if len(words) > 1 and words[end] in ("it", "him", "them", "you") else words
    plain = _REFUSED.isdisjoint(inner) and ("used", "to") not in pairwise(words)
    plain = plain and all(map(_WORD.fullmatch, words))
    return plain and 0 < len(words) <= MAX_WORDS


def _names_no_class(head: str, following: str) -> bool:
    """ "People in the club" are just those in the club."""
    if head in GRAMMAR.words("self_evident"):
        return following not in _PREPOSITIONS
    is_described = following in _PREPOSITIONS or is_past(following) or following == "born"
    is_placeholder = head in GRAMMAR.words("placeholders") and is_described
    return is_placeholder or GRAMMAR.fits("anything", head)


def _is_planned(text: str) -> bool:
    """As "going to swim" is, and "going to the beach" is not."""
    going = _GOING_TO.match(text)
    return going is not None and going[1] not in GRAMMAR.words("destinations")


def _key(words: list[str]) -> str:
    said = (word for word in words if word not in _UNSAID)
    return " ".join("in" if word in ("inside", "within") else noun_stem(word) for word in said)


@dataclass(frozen=True, slots=True)
class Predicates:
    """`formal` text is a logician's, in which "not A or B" denies A alone."""

    budget: Budget
    formal: bool
    _kinds: dict[str, Formula | None] = field(default_factory=dict)

    def verb_phrase(self, text: str) -> Formula | None:
        self.budget.spend(STEPS_PER_PHRASE)
        if text.endswith(("both", "both)")):
            return settled_by_ending(text, GRAMMAR, self.verb_phrase)
        if cases := _CASES.fullmatch(text):
            halves = (f"{cases['verb'] or ''}{cases['p']}", cases["q"])
            if cases["verb"] and cases["q"].partition(" ")[0] not in _AUXILIARIES:
                halves = (halves[0], cases["verb"] + cases["q"])
            return combine("either", map(self.verb_phrase, halves))
        if text.startswith("neither ") and len(denied := _NOR.split(text[8:])) > 1:
            denied = [re.sub(r"^is (?:he|she|it) ", "is ", part) for part in denied]
            if all(is_known_verb(p.partition(" ")[0]) or p.startswith("is ") for p in denied):
                return deny(combine("or", map(self.verb_phrase, denied)))
        for found in _AND.finditer(text) if " or " not in text else _OR.finditer(text):
            left, right = text[: found.start()], text[found.end() :]
            if right.split(" ")[0] in _AUXILIARIES and not (" or " in text and " and " in text):
                operator: Operator = "either" if " or " in text else "and"
                halves = (left.removeprefix("either "), right)
                if both := combine(operator, map(self.verb_phrase, halves)):
                    return both
        first, _, rest = text.partition(" ")
        second, _, third = rest.partition(" ")
        if outcome := _OUTCOME.match(text):
            return self.verb_phrase(text[outcome.end() :])
        if first in ("do", "did", "done") and rest == "it":
            return Atom(ACTION + "it", wording="did it")
        if first in _COPULAS and second in _RESULTS and not third:
            return self._action(second)
        if first in _COPULAS and second == "not" and third in _RESULTS:
            return deny(self._action(third))
        if first in _AUXILIARIES and rest in ("", "not"):
            return deny(ELIDED) if rest else ELIDED
        if first in ("is", "are", "am") and _is_planned(rest):
            return self.verb_phrase("will " + rest.replace("going to ", "", 1))
        if first in _COPULAS and (mixed := _NOR_DOES.fullmatch(rest)) and is_known_verb(mixed[3]):
            return deny(combine("or", (self.complement(mixed[1]), self.verb_phrase(mixed[2]))))
        if first in _COPULAS:
            is_denied = second == "never" or (second == "no" and " " not in third)
            return self.complement("not " + third if is_denied else rest)
        if first in ("can", "could"):
            return self._ability(rest)
        if first == "may":
            return self._permission(rest)
        if first in ("has", "have", "had") and second == "to":
            return self.verb_phrase(third)
        if first == "never":
            return deny(self.verb_phrase(rest))
        following = third.partition(" ")[0] if second in ("not", "never") else second
        perfect = following in _PARTICIPLES or is_past(following)
        if first in _AUXILIARIES and (perfect or first not in ("has", "have", "had")):
            if second == "not" and not third.startswith(("have to ", "need to ")):
                return None if " and " in third else deny(self.verb_phrase(third))
            if first not in ("do", "does", "did") or not (second in _UNSAID or not rest):
                return self.verb_phrase(rest)
        is_state = (
            not third and second != "one" and not is_plural(second) and second not in _PREPOSITIONS
        )
        if first in _BECOMING and (is_past(second) or is_state):
            return self.complement(rest)
        return self._actions(text)

    def complement(self, text: str) -> Formula | None:
        """What follows "is"."""
        self.budget.spend(STEPS_PER_PHRASE)
        if listed := _LISTED.fullmatch(text):
            any_of = combine("or", map(self.complement, re.split(r",? or |, ", listed[2])))
            return deny(any_of) if listed[1] == "none" else any_of
        if _ADDITION in text:
            left, _, right = text.partition(" and" + _ADDITION)
            return combine("and", map(self.complement, (left, right)))
        if text.startswith(("not both ", "not both: ")):
            return deny(self.complement(text.split(" ", 2)[2])) if " and " in text else None
        if text.startswith(("able to ", "allowed to ", "not able to ", "not allowed to ")):
            return self._ability(re.sub("(?:able|allowed) to ", "", text, count=1))
        return self._coordination(text.removeprefix("all "), self._quality)

    def kind(self, text: str) -> Formula | None:
        """A class: "tall students who sing"."""
        self.budget.spend(STEPS_PER_PHRASE)
        if text not in self._kinds:
            self._kinds[text] = self._read_kind(text)
        return self._kinds[text]

    def _read_kind(self, text: str) -> Formula | None:
        if GRAMMAR.fits("anything", text) or text in ("thing", "a thing", "things"):
            return TRUE
        for found in GRAMMAR.matches("relative", text):
            head, claim = found["head"], found["claim"]
            verb = {"with": "has ", "without": "has no "}.get(found.get("having", ""), "")
            vacuous = GRAMMAR.words("placeholders") | GRAMMAR.words("self_evident") | {""}
            kind = TRUE if re.sub("^an? ", "", head) in vacuous else self.kind(head)
            return combine("and", (kind, self.verb_phrase(verb + claim)))
        text = _KIND_OF.sub("a ", text.removeprefix("one of "))
        # "Al's friends" are the "friends of Al", and so are the "friends of Al's".
        if "'s" in text:
            owned = _POSSESSIVE.fullmatch(text)
            is_relation = owned and GRAMMAR.finds("relation", owned[2])
            if (
                owned
                and is_relation
                and (_PREPOSITIONS | _ARTICLES).isdisjoint(text.removeprefix("the ").split(" "))
            ):
                text = f"{owned[2]} of {owned[1]}"
            text = text.removesuffix("'s") if " of " in text else text
        words = text.split(" ")
        if words[0] in _ARTICLES:
            words = words[1:]
        if len(words) > 1 and _names_no_class(words[0], words[1]):
            return self.complement(" ".join(words[1:]))
        if len(words) > 1 and words[-1] in GRAMMAR.words("placeholders"):
            qualities = [word.rstrip(",") for word in words[:-1]]
            if all(map(is_adjective, qualities)):
                return combine("and", map(self.complement, qualities))
            return self.complement(" ".join(words[:-1]).replace(", ", " and "))
        # "Big, red animals" are big red animals.
        if len(words) > 2 and all(is_adjective(word.rstrip(",")) for word in words[:-1]):
            words = [word.rstrip(",") for word in words]
        if len(words) == 2 and GRAMMAR.fits("described_invention", " ".join(words)):
            return combine("and", map(self.kind, words))
        if not is_open(words) or not (key := _key(words)):
            return None
        # "is chased" is not "chases", but its spelling may vary like a verb's.
        if is_past(words[0]):
            key = f"{verb_stem(words[0])}-ed {_key(words[1:])}".strip()
        return Atom(key, wording=text)

    def _quality(self, text: str) -> Formula | None:
        first, _, rest = text.partition(" ")
        if text == "home":
            return self.kind("at home")
        if first in ("with", "without") and rest.startswith(("a ", "an ")):
            having = self.verb_phrase("has " + rest)
            return having if first == "with" else deny(having)
        if first == "being":
            return self._quality(rest)
        noun_follows = rest.rpartition(" ")[2] in GRAMMAR.words("placeholders") | {"beings"}
        if is_gerund(first) and not noun_follows and (not rest or is_known_verb(first)):
            return self.verb_phrase(text)
        return self.kind(text)

    def _coordination(self, text: str, read: Reader) -> Formula | None:
        if text.startswith("neither ") and " nor " in text:
            return deny(combine("or", map(read, re.split(",? nor ", text[8:]))))
        if text.startswith("both ") and " and " not in text:
            return None
        is_marked = self.formal or text.startswith("either ")
        text = text.removeprefix("both ").removeprefix("either ")
        if " who " in text or " that " in text:
            # In "a man who owns a dog and a teacher", the last may be owned or be the man.
            if _SECOND_NOUN.search(text):
                parts = _SECOND_RELATIVE.split(text)
                if len(parts) != 3 or (text.startswith("not ") and parts[1] == "and"):
                    return None
                pair = map(read, (parts[0].removeprefix("not "), parts[2]))
                both_ways = combine("and" if parts[1] == "and" else "either", pair)
                return deny(both_ways) if text.startswith("not ") else both_ways
            return deny(read(text[4:])) if text.startswith("not ") else read(text)
        left, both, right = text.partition(" and not both ")
        if both:
            return combine("and", (read(left), deny(self._coordination(right, read))))
        parts, is_or = _OR.split(text), True
        if len(parts) == 1:
            parts, is_or = _AND.split(text), False
        elif _AND.search(text):
            return None
        if len(parts) == 1:
            return deny(read(text[4:])) if text.startswith("not ") else read(text)
        parts = [item for part in parts for item in part.split(", ")]
        contrasted = " but " in text or all(part.startswith("not ") for part in parts)
        if text.startswith("not ") and not contrasted and not is_marked:
            return deny(self._coordination(text[4:], read)) if is_or else None
        return combine("either" if is_or else "and", (self._coordination(p, read) for p in parts))

    def _ability(self, text: str) -> Formula | None:
        # "Can't be a cat" says that it isn't one, and nothing of its abilities.
        if text.startswith("not be ") and not is_past(text.split(" ")[2]):
            is_clear = " and " not in text or text.startswith("not be both ")
            return deny(self.complement(text[7:])) if is_clear else None
        if re.match(r"not \w+ both .+ and ", text):
            return deny(self._actions(text[4:]))
        if text.startswith("not "):
            return None if " and " in text else deny(self._ability(text[4:]))

        def able(phrase: str) -> Formula | None:
            act = self.verb_phrase(phrase) if phrase.startswith("be ") else self._action(phrase)
            if not isinstance(act, Atom):
                return None
            return Atom(ABLE + act.predicate, wording=f"can {act.wording}")

        return self._sharing_the_verb(text, able)

    def _permission(self, text: str) -> Formula | None:
        """As "may" can also be a guess, nothing ties "may enter" to "enters"."""
        if text.startswith("not "):
            return deny(self._permission(text[4:]))
        act = None if text.startswith(("be ", "have ")) else self._action(text)
        if not isinstance(act, Atom):
            return None
        return Atom(f"{act.predicate} may", wording=f"may {act.wording}")

    def _actions(self, text: str) -> Formula | None:
        if shared := _SHARED_VERB.fullmatch(text):
            verb, things = shared.groups()
            return self._coordination(things, lambda thing: self._action(f"{verb} {thing}"))
        return self._sharing_the_verb(text, self._action)

    def _sharing_the_verb(self, text: str, read: Reader) -> Formula | None:
        """ "Sings and dances" has two verbs; "likes tea and coffee" has one."""
        verb: list[str] = []

        def part(phrase: str) -> Formula | None:
            words = phrase.split(" ")
            if verb and not is_known_verb(words[0]):
                shared = verb[:1] if words[0] in _PREPOSITIONS else verb
                return read(" ".join(shared + words))
            verb[:] = words[: 2 if words[1] in _PREPOSITIONS else 1] if len(words) > 1 else []
            return read(phrase)

        return self._coordination(text, part)

    def _action(self, text: str) -> Formula | None:
        verb, *rest = text.split(" ")
        if rest[:1] == ["no"] and len(rest) > 1:
            return deny(self._action(" ".join([verb, *rest[1:]])))
        if rest[:1] in (["any"], ["some"]) and verb_stem(verb) == "have":
            rest = rest[1:]
        if verb in _UNSAID or verb in _PREPOSITIONS:
            return None
        # In an object, these speak of nobody in particular: "eats other fish every day".
        plain = _HARMLESS.sub("", " ".join(rest)).split()
        if not is_open(["do" if verb in ("does", "did") else verb, *plain]):
            return None
        return Atom(f"{ACTION}{verb_stem(verb)} {_key(rest)}".strip(), wording=text)
