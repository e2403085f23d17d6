"""What is said of a subject: noun phrases and verb phrases, as formulas about the variable."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from heartflow.reasoning.families.logic.argument import ABLE, ACTION, Doubt
from heartflow.reasoning.families.logic.composing import (
    STEPS_PER_PHRASE,
    combine,
    deny,
    settled_by_ending,
)
from heartflow.reasoning.families.logic.english.attachment import (
    JOINT,
    has_a_twin,
    keeps_its_or,
    may_be_infinitive,
    may_be_object,
    may_be_plural,
    may_have,
    may_share_words,
    opens_with_a_verb,
    owns_the_clause,
    verb_joints,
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
    verb_stem,
)
from heartflow.reasoning.families.logic.english.terms import (
    UNSAID_WORDS,
    is_open,
    key_of,
    whole_term,
)
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.solvers.formulas import (
    TRUE,
    Atom,
    Compound,
    Formula,
    conjuncts,
    join,
    negate,
)

# What "Ann didn't" denies of Ann, until the sentence before has been looked at.
ELIDED = Atom("…")

_AND = re.compile(r",? (?:and|but|yet|while(?= not )) ")
_EITHER = re.compile(r"^((?:is|are|was|were|has|have) |)either (?!.* or )|^()either ")
_BOTH = re.compile(r"^((?:is|are|was|were) |)both (?!.* and )")
_OPEN_RELATIVE = re.compile(
    r"(?: not|^(?!(?:both )?(?:is|are|was|were|am) )).* (?:who|that|which) "
)
_NO_OBJECTS = re.compile(r"(\w+) no ((?!.* (?:no|not) ).+ (?:or|and) .+)")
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
    r"(?:, or (?:(?:he|she|it) (?=.*neither\b))?| or (?=neither\b))(?P<q>[^,]+)"
)
_NOR_DOES = re.compile(r"neither (.+?),? nor (.+)")
_SHARED_VERB = re.compile(r"(\S+(?: (?:from|to|in|at|on|for|with))?) ((?:both|n?either) .+)")
_NOT_AMONG = re.compile(r"(\w+s) (not (?:in|on|at|from) .+)")
_NOT_BOTH = re.compile(r"(?:(is |are )|does |do )not both ")
_KIND_OF = re.compile(r"^(?:an? )?(?:kind|type|sort)s? of ")
_NOR = re.compile(r",? nor (?:does (?:he|she|it) )?")
_SECOND_NOUN = re.compile(r" (?:who|that) (?!is |are ).* (?:and|or) an? ")
_NEW_DESCRIPTION = re.compile(r"(?:a person|someone) (?:who|that) |(?:un)?aware that ")
_POSSESSIVE = re.compile(r"(?:the )?((?:[\w-]+ ){0,2}[\w-]+)'s ([\w-]+(?: [\w-]+)?)")
_ADDITION = ", in addition, "
_LISTED = re.compile(r"(none|at least one) of (?:this|these|the following): (.+?),?")
_AUXILIARIES = GRAMMAR.words("auxiliaries")
_COPULAS = GRAMMAR.words("copulas")
_BECOMING = GRAMMAR.words("becoming")
_ARTICLES = GRAMMAR.words("articles")
_PREPOSITIONS = GRAMMAR.words("prepositions")
_PARTICIPLES = GRAMMAR.words("participles")
_VACUOUS = GRAMMAR.words("placeholders") | GRAMMAR.words("self_evident") | {""}
_RESULTS = GRAMMAR.words("results")

Reader = Callable[[str], Formula | None]


def _names_no_class(head: str, following: str, third: str = "") -> bool:
    """ "People in the club" are just those in the club."""
    if head in GRAMMAR.words("self_evident"):
        return following not in _PREPOSITIONS
    is_described = following in _PREPOSITIONS or is_past(following) or following == "born"
    is_described = is_described or (head in ("person", "people") and third in _PREPOSITIONS)
    is_placeholder = head in GRAMMAR.words("placeholders") and is_described
    return is_placeholder or GRAMMAR.fits("anything", head)


def _is_planned(text: str) -> bool:
    """As "going to swim" is, and "going to the beach" is not."""
    going = _GOING_TO.match(text)
    return going is not None and going[1] not in GRAMMAR.words("destinations")


@dataclass(frozen=True, slots=True)
class Predicates:
    """`formal` text is a logician's, in which "not A or B" denies A alone.

    `doubts` collects the kinds of wording met that have two readings. Those in `second_thoughts`
    get the second.
    """

    problem: Problem
    formal: bool
    names: frozenset[str]
    second_thoughts: frozenset[Doubt]
    doubts: set[Doubt] = field(default_factory=set)
    _kinds: dict[str, Formula | None] = field(default_factory=dict)

    def thinks_again(self, doubt: Doubt) -> bool:
        self.doubts.add(doubt)
        return doubt in self.second_thoughts

    def verb_phrase(self, text: str) -> Formula | None:
        self.problem.budget.spend(STEPS_PER_PHRASE)
        if text.endswith(("both", "both)")):
            return settled_by_ending(text, GRAMMAR, self.verb_phrase)
        if cases := _CASES.fullmatch(text):
            if cases["q"] in ("neither", "is neither", "does neither"):
                both = self.verb_phrase(f"{cases['verb'] or ''}{cases['p']}")
                return both and join("one", both, negate(join("or", *conjuncts(both))))
            halves = (f"{cases['verb'] or ''}{cases['p']}", cases["q"])
            if cases["verb"] and cases["q"].partition(" ")[0] not in _AUXILIARIES:
                halves = (halves[0], cases["verb"] + cases["q"])
            return combine("either", map(self.verb_phrase, halves))
        if text.startswith("neither ") and len(denied := _NOR.split(text[8:])) > 1:
            denied = [re.sub(r"^is (?:he|she|it) ", "is ", part) for part in denied]
            verbs = (part.partition(" ")[0] for part in denied[1:])
            if all(is_known_verb(verb) or verb in _AUXILIARIES for verb in verbs):
                return deny(combine("or", map(self.verb_phrase, denied)))
        joints = verb_joints(text)
        # "Is not both a cook and plays chess" denies the two together.
        if joints and (denial := _NOT_BOTH.match(text)):
            return deny(self.verb_phrase(f"{denial[1] or ''}both {text[denial.end() :]}"))
        if joints and (joined := self._joined(text, joints)):
            return joined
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
        mixed = _NOR_DOES.fullmatch(rest) if first in _COPULAS else None
        if mixed and opens_a_verb_phrase(mixed[2]):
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
                return self._denied_deeds(third)
            if first not in ("do", "does", "did") or not (second in UNSAID_WORDS or not rest):
                return self.verb_phrase(rest)
        is_state = (
            not third and second != "one" and not is_plural(second) and second not in _PREPOSITIONS
        )
        if first in _BECOMING and (is_past(second) or is_state):
            return self.complement(rest)
        return self._actions(text)

    def _joined(self, text: str, joints: list[re.Match[str]]) -> Formula | None:
        """Verb phrases in a row. An "and" or "or" that no verb follows is inside one of them."""
        ors = [joint for joint in joints if joint[1]]
        is_marked = "either" in text.split(" ", 2)[:2]
        # "A and B or C" has two readings, and "either A and B or C" has one.
        if ors and len(ors) < len(joints) and not (is_marked and ors == joints[-1:]):
            return None
        for joint in ors or joints:
            left, right = text[: joint.start()], text[joint.end() :]
            # In "is not a cook who sings and is rich", the last may be under the "not".
            # In "knows a cook who sings and is rich", it may be said of the cook.
            is_closed = joint[0][0] == "," or (ors and is_marked) or not _OPEN_RELATIVE.search(left)
            if not (is_closed or (" not " in left and self.thinks_again("denial"))):
                return None
            if not ors and " or " in text and not (keeps_its_or(left) and keeps_its_or(right)):
                return None
            left = (_EITHER if ors else _BOTH).sub(r"\1", left)
            if both := combine("either" if ors else "and", map(self.verb_phrase, (left, right))):
                return both
        return None

    def complement(self, text: str) -> Formula | None:
        """What follows "is"."""
        self.problem.budget.spend(STEPS_PER_PHRASE)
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
        if apart := self._sharing_the_preposition(text.removeprefix("all ")):
            return apart
        whole = whole_term(text.removeprefix("not "), self.problem.lowered)
        return deny(whole) if text.startswith("not ") else whole

    def _sharing_the_preposition(self, text: str) -> Formula | None:
        """What is "sold in Peru or Chile" is sold in Chile, and is not Chile."""
        before: list[str] = []
        is_marked = (
            text.startswith(("either ", "neither ", "both ")) and len(JOINT.findall(text)) < 2
        )

        def part(phrase: str) -> Formula | None:
            words = phrase.split(" ")
            ends = [at + 1 for at, word in enumerate(before) if word in _PREPOSITIONS]
            if ends and not self.formal and may_be_object(words, self.names, self.problem.lowered):
                is_like = self.names.issuperset(words[-1:]) and before[-1] in self.names
                is_like = is_like and not is_adjective(words[-1])
                # Whoever is "from Trinidad and Tobago" is from one place.
                is_like = is_like and (is_past(before[0]) or " and " not in text)
                is_clear = len(ends) == 1 and is_like and before[0] not in _ARTICLES
                return self._quality(" ".join(before[: ends[0]] + words)) if is_clear else None
            # After "either a friend of a cook", "or a pilot" is the other case.
            is_case = is_marked and words[0] in ("a", "an")
            if before and not (self.formal or is_case) and may_share_words(before, words):
                return None
            if before and not (self.formal or is_marked) and has_a_twin(before, words[0]):
                return None
            before[:] = words
            return self._quality(phrase)

        return self._coordination(text, part)

    def kind(self, text: str) -> Formula | None:
        """A class: "tall students who sing"."""
        self.problem.budget.spend(STEPS_PER_PHRASE)
        if text not in self._kinds:
            self._kinds[text] = self._read_kind(text)
        return self._kinds[text]

    def _read_kind(self, text: str) -> Formula | None:
        if GRAMMAR.fits("anything", text) or text in ("thing", "a thing", "things"):
            return TRUE
        for found in GRAMMAR.matches("relative", text):
            head, claim = found["head"], found["claim"]
            if found.get("having"):
                if not may_have(head):
                    continue
            elif not (self.formal or owns_the_clause(head, text[len(head) :].split(), self.names)):
                return None
            verb = {"with": "has ", "without": "has no "}.get(found.get("having", ""), "")
            kind = TRUE if re.sub("^an? ", "", head) in _VACUOUS else self.kind(head)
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
        if outside := _NOT_AMONG.fullmatch(text):
            return combine("and", (self.kind(outside[1]), self.complement(outside[2])))
        words = text.split(" ")
        if words[0] in _ARTICLES:
            words = words[1:]
        if len(words) > 1 and _names_no_class(*words[:3]):
            return self.complement(" ".join(words[1:]))
        is_object = not _PREPOSITIONS.isdisjoint(words)
        if len(words) > 1 and words[-1] in GRAMMAR.words("placeholders") and not is_object:
            qualities = [word.rstrip(",") for word in words[:-1]]
            if all(map(is_adjective, qualities)):
                return combine("and", map(self.complement, qualities))
            return self.complement(" ".join(words[:-1]).replace(", ", " and "))
        # "Big, red animals" are big red animals.
        if len(words) > 2 and all(is_adjective(word.rstrip(",")) for word in words[:-1]):
            words = [word.rstrip(",") for word in words]
        if len(words) == 2 and GRAMMAR.fits("described_invention", " ".join(words)):
            return combine("and", map(self.kind, words))
        if not is_open(words) or not (key := key_of(words)):
            return None
        # "is chased" is not "chases", but its spelling may vary like a verb's.
        if is_past(words[0]):
            key = f"{verb_stem(words[0])}-ed {key_of(words[1:])}".strip()
        return Atom(key, wording=text)

    def _quality(self, text: str) -> Formula | None:
        first, _, rest = text.partition(" ")
        if text == "home":
            return self.kind("at home")
        if first in ("with", "without") and rest.startswith(("a ", "an ", "the ")):
            having = self.verb_phrase("has " + rest)
            return having if first == "with" else deny(having)
        if first in ("located", "situated") and rest.startswith(("in ", "on ", "at ", "within ")):
            return self._quality(rest)
        # Whoever is "content with a bike" need not have one.
        is_bare = rest.startswith("with ") and not (is_plural(first) or is_past(first))
        if is_bare and is_open(text.split(" ")):
            return Atom(key_of(text.split(" ")), wording=text)
        if first == "being":
            return self._quality(rest)
        last = rest.rpartition(" ")[2]
        noun_follows = last == "beings" or last in GRAMMAR.words("placeholders")
        if is_gerund(first) and not noun_follows and (not rest or is_known_verb(first)):
            return self.verb_phrase(text)
        kind = self.kind(text)
        # "Al is nobody" and "Al is someone" name no property.
        return None if kind == TRUE else kind or whole_term(text, self.problem.lowered)

    def _coordination(self, text: str, read: Reader) -> Formula | None:
        if text.startswith("neither ") and " nor " in text:
            return deny(combine("or", map(read, re.split(",? nor ", text[8:]))))
        if text.startswith("both ") and " and " not in text:
            return None
        is_marked = self.formal or text.startswith("either ")
        if " who " in text or " that " in text:
            return self._described(text, read)
        text = text.removeprefix("both ").removeprefix("either ")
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
            whole = self._coordination(text[4:], read)
            return deny(whole) if is_or else self._denied_list(whole, reach=1)
        return combine("either" if is_or else "and", (self._coordination(p, read) for p in parts))

    def _described(self, text: str, read: Reader) -> Formula | None:
        """One phrase or two, where an "and" or an "or" may be inside a relative clause."""
        is_denied = text.startswith("not ")
        marker, _, rest = text.partition(" ")
        text = rest if marker in ("not", "either", "both") else text
        joints = list(JOINT.finditer(text))
        outer = [joint for joint in joints if marker == ("either" if joint[1] else "both")]
        if len(outer) != 1:
            outer = [joint for joint in joints if _NEW_DESCRIPTION.match(text, joint.end())]
        if len(outer) != 1:
            # In "a man who owns a dog and a teacher", the last may be owned or be the man.
            whole = None if outer or _SECOND_NOUN.search(text) else read(text)
            return deny(whole) if is_denied else whole
        (joint,) = outer
        halves = (text[: joint.start()], text[joint.end() :])
        is_marked, last = marker in ("either", "both"), halves[1].split(" ")
        if is_marked and may_be_object(last, self.names, self.problem.lowered):
            return None
        whole = combine("either" if joint[1] else "and", map(read, halves))
        if is_denied:
            return deny(whole) if joint[1] else self._denied_list(whole, reach=1)
        return whole

    def _denied_deeds(self, text: str, read: Reader | None = None) -> Formula | None:
        whole = (read or self.verb_phrase)(text)
        if " and " not in text or text.startswith("both "):
            return deny(whole)
        following = (part.partition(" ")[0] for part in text.split(" and ")[1:])
        has_verb = any(is_known_verb(word) or word in _AUXILIARIES for word in following)
        if has_verb and (isinstance(whole, Atom) or text.count(" and ") > 1):
            return None
        if has_verb and self.thinks_again("verb"):
            first, _, second = text.partition(" and ")
            return combine("and", (deny((read or self.verb_phrase)(first)), self._actions(second)))
        return self._denied_list(whole, reach=None)

    def _denied_list(self, whole: Formula | None, reach: int | None) -> Formula | None:
        """ "Not A and B" denies the whole, or else the first `reach` parts one by one."""
        if not isinstance(whole, Compound) or whole.operator != "and":
            return deny(whole) if isinstance(whole, Atom) else None
        if not self.thinks_again("denial"):
            return negate(whole)
        denied = whole.parts[:reach]
        return join("and", *map(negate, denied), *whole.parts[len(denied) :])

    def _ability(self, text: str) -> Formula | None:
        # "Can't be a cat" says that it isn't one, and nothing of its abilities.
        if text.startswith("not be ") and not is_past(text.split(" ")[2]):
            is_clear = " and " not in text or text.startswith("not be both ")
            return deny(self.complement(text[7:])) if is_clear else None
        if re.match(r"not \w+ both .+ and ", text):
            return deny(self._actions(text[4:]))
        if text.startswith("not "):
            return self._denied_deeds(text[4:], self._ability)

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
        # Whoever "has no cats or dogs" has neither.
        if none := _NO_OBJECTS.fullmatch(text):
            return None if " and " in text else deny(self._actions(none.expand(r"\1 \2")))
        is_joint = " and " in text and GRAMMAR.finds("joint_objects", text)
        # Whoever "needs a pen or a pencil" may need neither one in particular.
        is_joint = is_joint or (" or " in text and text.startswith(("need ", "needs ")))
        if is_joint or JOINT.search(text.partition(" without ")[2]):
            return whole_term(text, self.problem.lowered, ACTION)
        if shared := _SHARED_VERB.fullmatch(text):
            verb, things = shared.groups()
            return self._coordination(things, lambda thing: self._action(f"{verb} {thing}"))
        return self._sharing_the_verb(text, self._action) or whole_term(
            text, self.problem.lowered, ACTION
        )

    def _sharing_the_verb(self, text: str, read: Reader) -> Formula | None:
        """ "Sings and dances" has two verbs; "likes tea and coffee" has one."""
        verb: list[str] = []
        earlier: list[str] = []

        def part(phrase: str) -> Formula | None:
            words = phrase.split(" ")
            is_verb = not verb or opens_with_a_verb(phrase, verb[0], self.problem.lowered)
            if verb and self._is_unclear(earlier, words, is_verb=is_verb):
                return None
            earlier[:] = words if is_verb else verb + words
            if not is_verb:
                shared = verb[:1] if words[0] in _PREPOSITIONS else verb
                return read(" ".join(shared + words))
            words = words[is_adverb(words[0]) :] or words
            verb[:] = words[: 2 if words[1] in _PREPOSITIONS else 1] if len(words) > 1 else []
            return read(phrase)

        return self._coordination(text, part)

    def _is_unclear(self, earlier: list[str], words: list[str], *, is_verb: bool) -> bool:
        """Whether this part of a list may be other than a verb phrase or a further object."""
        before = " ".join(earlier)
        if words[0] in self.names and any(map(is_known_verb, words[1:2])):
            return True  # In "likes tea and Bo sings" it is a clause of its own.
        if may_be_infinitive(before, words[0]):
            return True
        if is_verb:
            return may_be_plural(before, " ".join(words)) or has_a_twin(earlier, words[0])
        return is_adjective(words[0]) and may_share_words(earlier, words)

    def _action(self, text: str) -> Formula | None:
        verb, *rest = text.split(" ")
        if is_adverb(verb) and rest and rest[-1] not in _PREPOSITIONS:
            return self._action(" ".join([*rest, verb])) if is_known_verb(rest[0]) else None
        if rest[:1] == ["no"] and len(rest) > 1:
            return deny(self._action(" ".join([verb, *rest[1:]])))
        if rest[:1] in (["any"], ["some"]) and verb_stem(verb) == "have":
            rest = rest[1:]
        is_name = verb in self.names and not rest and not is_known_verb(verb)
        if is_name or verb in UNSAID_WORDS or verb in _PREPOSITIONS:
            return None
        if not is_open(["do" if verb in ("does", "did") else verb, *rest]):
            return whole_term(text, self.problem.lowered, ACTION)
        return Atom(f"{ACTION}{verb_stem(verb)} {key_of(rest)}".strip(), wording=text)
