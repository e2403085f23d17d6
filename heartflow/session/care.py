"""Allergies, medication, pregnancy and conditions: what advice can't safely do without."""

import re
from collections.abc import Iterator

from heartflow.session.facts import (
    LONGEST,
    Fact,
    fact_of,
    is_first_person,
    leaves_out_the_speaker,
    own_words,
)
from heartflow.session.secrets import MASK
from heartflow.session.subjects import KIN, stated_in
from heartflow.session.words import fold, gist, has_cue, sentences

_TOPICS = ("cooking", "health", "travel", "emotional_support")
_SHORT = 300  # Characters. In a longer message, a sentence with no "I" is pasted material.
_CLAUSE = re.compile(r"(?=[,，]| (?:and|but) )")
_SHARE_A_HOME = frozenset({"children", "partner", "household"})


def urgency(fact: Fact) -> tuple[bool, bool]:
    """Where not all fit, an allergy is the last to go, and a mere sign of ill health the first."""
    folded = fold(fact.text)
    return has_cue(folded, "allergy", "bars_a_food"), has_cue(folded, "health")


def mentions(text: str, stated: list[Fact], last_reply: str) -> tuple[list[Fact], list[Fact]]:
    """What a message lets on beside the facts that it states, as in "cakes for my nut allergy".

    Gives what is surely of the user or their family, and what may be of anyone. Only the first is
    worth storing.
    """
    told = [fact.text for fact in stated if fact.needs_care or not fact.is_private]
    theirs: list[Fact] = []
    unsure: list[Fact] = []
    for sentence, sure in _of_health(text, told):
        (theirs if sure else unsure).append(_fact(sentence))
    if not (theirs or told) and len(text) <= _SHORT and last_reply:
        # "Any allergies?" "Yes, sesame."
        asked = [
            each for each in sentences(gist(last_reply)) if has_cue(fold(each), "asks_of_health")
        ]
        if asked and not has_cue(fold(text), "not_a_statement"):
            return [Fact(f"({asked[-1].strip()}) {text.strip()}", "personal", ("health",))], []
    return theirs, unsure


def understood_as_health(text: str, folded_reply: str) -> list[Fact]:
    """What a message stated, if the reply shows it to be of health: "noted, your nut allergy"."""
    if len(text) > _SHORT or MASK in text or not has_cue(folded_reply, "notes_their_health"):
        return []
    said = (each.strip(" \n.。") for each in sentences(own_words(text)))
    stated = (each for each in said if _is_of_the_speaker(fold(each)))
    return [_fact(each) for each in filter(None, map(_without_the_rest, stated))]


def bears_on_health(folded: str, topic: str | None) -> bool:
    """Whether the reply may be advice that one of them changes. In doubt, it may."""
    if topic in _TOPICS or has_cue(folded, "bodily", "health"):
        return True
    return has_cue(folded, "seeks_advice") and not has_cue(folded, "not_bodily")


def could_matter(fact: Fact) -> bool:
    """Of a relative who lives elsewhere, only an allergy comes unasked: they may share the meal."""
    if not fact.needs_care:
        return False
    near = KIN.isdisjoint(fact.subjects) or not _SHARE_A_HOME.isdisjoint(fact.subjects)
    return near or urgency(fact)[0]


def _of_health(text: str, told: list[str]) -> Iterator[tuple[str, bool]]:
    for sentence in dict.fromkeys(sentences(own_words(text))):
        folded = fold(sentence)
        if len(sentence) > LONGEST or MASK in sentence or not _has_health(folded):
            continue
        if told and not _has_health(_without(folded, told)):
            continue
        speaker = is_first_person(folded) or bool(stated_in(folded))
        ailing = [each for each in _CLAUSE.split(folded) if _has_health(each)] or [folded]
        states = any(not has_cue(each, "not_a_statement", "order") for each in ailing)
        short = len(text) <= _SHORT
        if speaker or has_cue(folded, "health_with_no_i") or (states and short):
            own = short and states and (speaker or leaves_out_the_speaker(folded))
            sure = own or has_cue(folded, "own_health")
            if kept := _without_the_rest(sentence.strip(" \n.。")):
                yield kept, sure and not has_cue(folded, "made_up")


def _is_of_the_speaker(folded: str) -> bool:
    if has_cue(folded, "not_a_statement", "order", "of_the_moment", "manner"):
        return False
    return is_first_person(folded) or leaves_out_the_speaker(folded)


def _fact(sentence: str) -> Fact:
    folded = fold(sentence)
    kin = stated_in(folded) & KIN if _has_health(folded) else None
    return fact_of(sentence, kin or frozenset({"health"}))


def _has_health(folded: str) -> bool:
    return has_cue(folded, "health", "health_sign", "bars_a_food")


def _without(folded: str, told: list[str]) -> str:
    for text in told:
        folded = folded.replace(fold(text), " ")
    return folded


def _without_the_rest(sentence: str) -> str:
    """ "I work at Acme and can't do dairy" goes to other topics without its first half."""
    kept = []
    for clause in _CLAUSE.split(sentence):
        folded = fold(clause)
        private = stated_in(folded) - KIN - {"health"}
        if not private or has_cue(folded, "health", "bars_a_food"):
            kept.append(clause)
    return "".join(kept).strip(" ,，")
