"""What the user says for its own sake, and no pattern understands.

It may be an allergy or an instruction in new words, so it outlasts its topic unless something
shows that it belongs there.
"""

from heartflow.session.facts import (
    Fact,
    extract_facts,
    is_first_person,
    leaves_out_the_speaker,
    own_words,
)
from heartflow.session.marks import marks_of
from heartflow.session.secrets import MASK
from heartflow.session.subjects import hinted_in
from heartflow.session.words import content_words, fold, gist, has_cue, is_only, sentences

_SUBJECTS = ("remark",)
_LONGEST = 200  # Characters of a message.
_ROOM = 1000  # Characters of all that are kept.


def is_remark(fact: Fact) -> bool:
    return fact.subjects == _SUBJECTS


def _is_request(folded: str) -> bool:
    """It asks or orders something, other than a manner of replying."""
    return has_cue(folded, "not_a_statement", "order") and not has_cue(folded, "manner")


def remarks_in(text: str, understood: list[Fact]) -> list[Fact]:
    """None in a message with a request: what stands beside a request is its background."""
    if len(text) > _LONGEST or MASK in text or own_words(text) != text:
        return []
    said = {each.strip(" \n.。"): fold(each) for each in sentences(text) if each.strip()}
    if any(map(_is_request, said.values())):
        return []
    return [
        Fact(sentence, "personal", _SUBJECTS)
        for sentence, folded in said.items()
        if not any(fold(fact.text) in folded or folded in fold(fact.text) for fact in understood)
        if _may_last(sentence, folded)
    ]


def may_set_a_rule(text: str) -> bool:
    """Whether a message could govern later replies. A plain question or a known fact can't."""
    if any(Fact(each, "preference").is_directive for each in sentences(gist(text))):
        return True
    return len(text) <= _LONGEST and bool(remarks_in(text, extract_facts(text)))


def latest(remarks: list[Fact]) -> list[Fact]:
    kept = list(dict.fromkeys(remarks))
    while sum(len(fact.text) for fact in kept) > _ROOM:
        del kept[0]
    return kept


def _may_last(sentence: str, folded: str) -> bool:
    if is_only("pleasantry", folded) or has_cue(folded, "of_the_moment"):
        return False
    if has_cue(folded, "manner"):
        return True
    if not (is_first_person(folded) or leaves_out_the_speaker(folded)):
        return False
    if has_cue(folded, "of_business") or "work" in hinted_in(folded):
        return False
    # A name ties it to a subject: a film, a firm or a place.
    named = marks_of(sentence[:1].lower() + sentence[1:]).telling
    return bool(content_words(folded)) and (not named or has_cue(folded, "takes", "tongue"))
