"""The words of a clause that say what is being compared."""

from heartflow.reasoning.families.ordering.scales import split_pole
from heartflow.reasoning.tagging import Clause, Token, Tokens, spell

_VERB_TAGS = frozenset(["verb", "measure", "slot"])
_NAME_ROLES = ("subject", "objects", "candidates", "roster", "wording")


def outside_names(clause: Clause) -> list[Token]:
    return clause.without(clause.roles.get(role, ()) for role in _NAME_ROLES)


def verbs_of(clause: Clause) -> set[str]:
    if clause.tags.isdisjoint(_VERB_TAGS):
        return set()
    return {t.value for t in outside_names(clause) if t.tag in _VERB_TAGS and t.value}


def pole_value(pole: Tokens) -> str:
    """The pole of "less expensive" is that of "expensive", turned round."""
    values = [token.value for token in pole if token.value.endswith(("+", "-"))]
    if any(token.value == "leftwards" for token in pole):
        return "row+"
    if len(values) < 2:
        return "".join(values)
    dimension, sign = split_pole(values[1])
    return dimension + ("+" if sign == split_pole(values[0])[1] else "-")


def stem(word: str) -> str:
    return word.lower().removesuffix("s")


def nouns_in(tokens: Tokens) -> set[str]:
    return {stem(spell(tokens))}
