"""What users say about themselves."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from heartflow.session.marks import Haystack, Marks, marks_of
from heartflow.session.secrets import MASK, names_a_secret
from heartflow.session.subjects import KIN, category_of, hinted_in, implied_in, is_label, stated_in
from heartflow.session.words import cue, fold, has_cue, is_han, sentences, tidy, words

CATEGORIES = ("work", "family", "personal", "preference")

LONGEST = 400  # Characters. A longer sentence is pasted material, not a remark about oneself.
_FEWEST_WORDS = 3
_CODE, _BLOCK_QUOTE = r"```.*?(?:```|\Z)", r"^>[^\n]*"
_QUOTATION = r'“[^“”]{12,}”|"[^"\n]{20,}"'
_NOT_THEIR_WORDS = re.compile(f"{_CODE}|{_BLOCK_QUOTE}|{_QUOTATION}", re.DOTALL | re.MULTILINE)
_COMMA = r"(?<!\d),\s*|,\s+|,(?!\d)| [-—] |—"
_JOINED = r" (?:and|but|so|because|since|though|while|as) (?=(?:i|my|we|our|what|how|can)\b)"
_CLAUSE_END = re.compile(f"({_COMMA}|{_JOINED}|因为|但是|所以|而且)", re.IGNORECASE)
_LEAD_IN = re.compile(r"^(?:and|but|so|also|btw|by the way|(?:please )?remember(?: that)?) ", re.I)
_AS_A = re.compile(r"^(?:speaking )?as (?=an? )")
_MY_SOMEONE = re.compile(r"\b(?:my|our) (?:[a-z0-9-]+ ){1,2}?(?:at |in )?[A-Z][a-z]{2,}")
_WITH_SOMEONE = re.compile(r" with [A-Z][a-z]")
_INTRODUCTION = re.compile(r"I(?:'m| am) [A-Z][a-z]+(?: [A-Z][a-z]+)?\W*")


@dataclass(frozen=True)
class Fact:
    text: str  # In the user's words.
    category: str  # "work", "family" (and money), "personal" or "preference".
    subjects: tuple[str, ...] = ()  # All must be raised before it is offered.

    @property
    def is_private(self) -> bool:
        return self.category != "preference"

    @cached_property
    def marks(self) -> Marks:
        found = marks_of(self.text)
        labels = frozenset(filter(is_label, found.telling))
        return Marks(found.telling - labels, found.ordinary | labels, found.phrases)

    @cached_property
    def needs_care(self) -> bool:
        """Whether it is of health. Read from the text, so that it holds for any stored fact."""
        if not self.is_private or "health" in self.subjects:
            return self.is_private
        # "The ward" and "no eggs" say nothing of health in a fact about a job or a house.
        loosely = ("health_sign", "bars_a_food") if KIN.issuperset(self.subjects) else ()
        return has_cue(fold(self.text), "health", *loosely)

    @cached_property
    def is_directive(self) -> bool:
        """It tells the model how to reply, as "I like tea" doesn't."""
        return has_cue(fold(self.text), "standing", "standing_alone", "role", "manner")


def own_words(text: str) -> str:
    """The text without the code and the quotations that were pasted into it."""
    return _NOT_THEIR_WORDS.sub("\n", text)


def is_first_person(folded: str) -> bool:
    speaker = cue("first_person").search
    return bool(speaker(folded) and speaker(cue("not_about_me").sub(" ", folded)))


def leaves_out_the_speaker(folded: str) -> bool:
    """As "can't do dairy" may. A word or two alone is a name to be looked up."""
    return len(words(folded)) >= _FEWEST_WORDS and not has_cue(folded, "impersonal", "first_person")


def extract_facts(text: str) -> list[Fact]:
    """`text` has its secrets masked. A sentence that held or names one gives no fact."""
    facts: list[Fact] = []
    open_ended = False  # The last clause was a private fact, to which the next may add.
    for joint, clause, personal in _clauses(text):
        folded = fold(clause)
        if not folded or any(cue(name).search(folded) for name in ("not_a_statement", "set_aside")):
            facts += _named_in_passing(clause, folded)
            open_ended = False
            continue
        prefers = cue("preference").search(folded) is not None
        subjects = stated_in(folded)
        if not subjects and not prefers:
            subjects = _unstated(clause, folded, personal or open_ended)
        refers = cue("refers_back").match(folded)
        if open_ended and (joint or refers) and _still_about_kin(facts[-1], folded, subjects):
            subjects = frozenset()
        adds = refers or (joint and not subjects and not prefers)
        if open_ended and adds and len(facts[-1].text) < LONGEST:
            last = facts.pop()
            facts.append(
                fact_of(f"{last.text}{joint or '; '}{clause}", subjects.union(last.subjects))
            )
            continue
        if subjects or (prefers and not _is_sensitive(clause, folded)):
            facts.append(fact_of(_LEAD_IN.sub("", clause), subjects))
        open_ended = bool(subjects)
    return [fact for fact in dict.fromkeys(facts) if fact.marks.all or not fact.is_private]


def identifying(marks: Marks) -> frozenset[str]:
    """The marks that tie two statements to the same matter. "Daughter" and "7" alone don't."""
    ordinary = {mark for mark in marks.ordinary if not is_label(mark) and not mark[0].isdigit()}
    return marks.telling | ordinary or marks.all


def akin_to(erased: Collection[Fact], asked: frozenset[str]) -> Callable[[Fact], bool]:
    """Whether a fact shares a mark with an `erased` one, or has one that was `asked` to go.

    An allergy is not lost for an ordinary word, such as "allergic", that another fact has too.
    """
    shared = asked.union(*(identifying(fact.marks) for fact in erased))
    ailments = asked.union(*map(_ailments, erased))
    return lambda fact: bool(Haystack(fact.text).find(ailments if fact.needs_care else shared))


def _ailments(fact: Fact) -> frozenset[str]:
    """Its names, and the foods, drugs and conditions that it tells of."""
    named = cue("ailment").findall(fold(fact.text)) if fact.needs_care else ()
    return fact.marks.telling | marks_of(" ".join(named)).all


def _clauses(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each clause, after what joins it to the last, and whether its sentence says "I" or "my"."""
    for sentence in sentences(own_words(text)):
        if len(sentence) > LONGEST or MASK in sentence or names_a_secret(sentence):
            yield "", "", False
            continue
        pieces = ["", *_CLAUSE_END.split(tidy(sentence).strip())]
        personal = is_first_person(fold(sentence))
        for joint, clause in zip(pieces[::2], pieces[1::2], strict=True):
            yield joint, clause, personal


def _unstated(clause: str, folded: str, personal: bool) -> frozenset[str]:
    """The subjects of a clause that states none, from the surest reading to the loosest."""
    if _INTRODUCTION.fullmatch(clause):
        return frozenset({"identity"})
    if cue("health_with_no_i").match(folded) and cue("health").search(folded):
        return frozenset({"health"})
    if personal or cue("dropped_i").match(folded):
        return implied_in(_AS_A.sub("been ", folded)) or hinted_in(folded)
    # Chinese leaves out "my" before family and pay: 去年离婚了。
    implied = implied_in(folded) if is_han(folded) else frozenset()
    return implied if category_of(implied) == "family" else frozenset()


def _named_in_passing(clause: str, folded: str) -> list[Fact]:
    """A question can disclose too: "What should I get my wife Elspeth?"."""
    named = _MY_SOMEONE.findall(clause)
    if not named or any(cue(name).search(folded) for name in ("set_aside", "supposing")):
        return []
    return [fact_of(text, subjects) for text in named if (subjects := stated_in(fold(text)))]


def _still_about_kin(last: Fact, folded: str, subjects: frozenset[str]) -> bool:
    """In 我爸退休了，叫陈建国 the name is the father's."""
    kin = last.category == "family" and "money" not in last.subjects
    return kin and category_of(subjects) != "family" and not cue("first_person").search(folded)


def _is_sensitive(clause: str, folded: str) -> bool:
    touchy = any(cue(name).search(folded) for name in ("sensitive", "diagnosis"))
    return touchy or _WITH_SOMEONE.search(clause) is not None


def fact_of(text: str, subjects: frozenset[str]) -> Fact:
    return Fact(text.strip(" .。!;,"), category_of(subjects), tuple(sorted(subjects)))
