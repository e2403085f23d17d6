"""The words of a clause that say what is being compared."""

from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.ordering.facts import UNLISTED
from heartflow.reasoning.families.ordering.scales import split_pole
from heartflow.reasoning.numerals import parse_number
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.tokens import Token, Tokens, spell

_VERB_TAGS = frozenset(["verb", "measure", "slot"])
_UNIT_TAGS = frozenset(["unit", "currency"])
_NOUN_ROLES = ("topic", "things", "owned", "theirs", "done")
_NAME_ROLES = ("subject", "objects", "candidates", "roster", "wording", "kind")


@lru_cache(maxsize=2048)
def outside_names(clause: Phrase) -> Tokens:
    return tuple(clause.without(clause.roles.get(role, ()) for role in _NAME_ROLES))


@lru_cache(maxsize=2048)
def verbs_of(clause: Phrase) -> frozenset[str]:
    if clause.tags.isdisjoint(_VERB_TAGS):
        return frozenset()
    verbs = [t for t in outside_names(clause) if t.tag in _VERB_TAGS and t.value]
    return frozenset(f"{t.value} (passive)" if _is_passive(t, clause) else t.value for t in verbs)


def _is_passive(verb: Token, clause: Phrase) -> bool:
    """Who tips most need not be who is tipped most."""
    unlisted = verb.value.startswith(UNLISTED) and verb.text.isascii()
    return unlisted and "be" in clause.tags and not verb.text.endswith("ing")


@lru_cache(maxsize=256)
def pole_value(pole: Tokens) -> str:
    """The pole of "less expensive" is that of "expensive", turned round."""
    values = [token.value for token in pole if token.value.endswith(("+", "-"))]
    if any(token.value == "leftwards" for token in pole):
        return "row+"
    if len(values) < 2:
        return "".join(values)
    dimension, sign = split_pole(values[1])
    return dimension + ("+" if sign == split_pole(values[0])[1] else "-")


def amount_in(clause: Phrase, role: str) -> tuple[Fraction, str]:
    """The number that fills `role`, and its unit."""
    written = "".join(token.value or token.text for token in clause.roles[role])
    number = parse_number("1" if written.lower() == "a" else written)
    if not number:
        raise Unreadable(clause.text)
    units = [t.text for t in outside_names(clause) if t.tag in _UNIT_TAGS]
    return number, stem(units[0]).replace("dollar", "$") if units else ""


@lru_cache(maxsize=2048)
def says_by_how_much(clause: Phrase) -> bool:
    """`much taller than`, `slightly ahead of`, `比…高很多`."""
    return "above" in clause.roles and (
        any(token.tag == "somewhat" or token.value == "marked" for token in clause.tokens)
        or any(a.tag == "adj" and b.tag in ("er", "more") for a, b in pairwise(clause.tokens))
    )


def stem(word: str) -> str:
    return word.lower().removesuffix("s")


def nouns_in(tokens: Tokens) -> frozenset[str]:
    return frozenset([stem(spell(tokens))])


@lru_cache(maxsize=2048)
def nouns_of(clause: Phrase) -> frozenset[str]:
    return frozenset(
        stem(spell(clause.roles[role])) for role in _NOUN_ROLES if role in clause.roles
    )


@lru_cache(maxsize=256)
def words_in(clause: Phrase) -> frozenset[str]:
    stems = (stem(token.value or token.text) for token in clause.tokens)
    return frozenset([*stems, *(token.value for token in clause.tokens)])
