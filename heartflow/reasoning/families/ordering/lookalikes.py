"""Comparisons that look as if they form a chain, and don't."""

from collections.abc import Sequence
from functools import lru_cache

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.tokens import spell

_TIMES = ("today", "this ", "overall")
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
    told = frozenset[tuple[str, str]]().union(*map(_particulars, clauses))
    if len(told) > len(dict(told)):
        raise Unreadable(", ".join(sorted(words for _, words in told)))


@lru_cache(maxsize=2048)
def _particulars(clause: Phrase) -> frozenset[tuple[str, str]]:
    """Words that share a scale, and of which a text may use only one: "today" and "this year"."""
    found = set()
    for token in clause.tokens:
        words = token.text.lower()
        if token.tag == "this_year" or (token.tag == "adverb" and words.startswith(_TIMES)):
            found.add(("time", words))
        elif token.tag == "verb" and token.value == "born" and words.isascii():
            found.add(("origin", words))
        elif token.value[:-1] == "height" or (token.tag, token.value[:-1]) == ("relation", "level"):
            found.add(("up", token.value[:-1]))
        elif token.tag == "verb" and token.value == "income":
            found.add(
                ("money", "paid" if words == "paid" and "be" not in clause.tags else "earned")
            )
    return frozenset(found)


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
