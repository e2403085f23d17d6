"""Comparisons that look as if they form a chain, and don't."""

from collections.abc import Sequence
from functools import lru_cache

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.tokens import spell

_PAST = frozenset(["was", "were"])


def check_chain(clauses: Sequence[Phrase]) -> None:
    compared: dict[str, str] = {}
    for clause in clauses:
        subject, objects = clause.roles.get("subject"), clause.roles.get("objects")
        if not (subject and objects):
            continue
        if _changes_verb(clause) or _compares_what_is_liked(clause):
            raise Unreadable(clause.text)
        # Ann's "her sister" isn't Beth's, and "a doctor" need not be the same doctor.
        article = objects[0].tag
        if len(objects) > 1 and (article == "its" or (article == "a" != subject[0].tag)):
            who = spell(subject).lower()
            if compared.setdefault(spell(objects).lower(), who) != who:
                raise Unreadable(clause.text)
    if any("done" in clause.roles for clause in clauses):
        _check_one_task(clauses)


@lru_cache(maxsize=2048)
def _changes_verb(clause: Phrase) -> bool:
    """`runs faster than Bob walks`, `is older than Bob was`."""
    *before, last = clause.tokens
    if "than" not in clause.tags or last in clause.roles["objects"]:
        return False
    earlier = [token for token in before if token.tag == last.tag]
    if last.tag == "verb" and before[-1].tag != "to":
        return bool(earlier and last.value) and all(t.value != last.value for t in earlier)
    if last.tag == "be" and earlier:
        return (last.text in _PAST) != (earlier[0].text.lower() in _PAST)
    return False


def _compares_what_is_liked(clause: Phrase) -> bool:
    """`Bob likes tea more than coffee` compares tea with coffee, and Bob with nobody."""
    # A verb's object is tagged as part of the verb.
    if "more" not in clause.tags or "verb verb more than" not in _tags_in_order(clause):
        return False
    subject, rival = clause.roles["subject"][0], clause.roles["objects"][0]
    return subject.text.istitle() and rival.tag == "word" and rival.text.islower()


def _check_one_task(clauses: Sequence[Phrase]) -> None:
    """Finishing the book isn't finishing the race."""
    for clause in clauses:
        named_in_verb = any(t.tag == "verb" and t.text.endswith(" race") for t in clause.tokens)
        if named_in_verb or "verb the scene relation" in _tags_in_order(clause):
            raise Unreadable(clause.text)


def _tags_in_order(clause: Phrase) -> str:
    return " ".join(token.tag for token in clause.tokens)
