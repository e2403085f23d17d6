"""Allergies, medication, pregnancy and conditions: what advice can't safely do without."""

from heartflow.session.facts import LONGEST, Fact, own_words
from heartflow.session.secrets import MASK
from heartflow.session.subjects import stated_in
from heartflow.session.words import cue, fold, gist, sentences

_TOPICS = ("cooking", "health", "travel", "emotional_support")
_SHORT_ANSWER = 200  # Characters.


def needs_care(fact: Fact) -> bool:
    """Read from the text, so that it holds for facts stored by any version."""
    return fact.is_private and ("health" in fact.subjects or fact.tells_of_health)


def mentions(text: str, stated: list[Fact], last_reply: str) -> list[Fact]:
    """What a message lets on beside the facts that it states, as in "cakes for my nut allergy".

    These are read too loosely to be stored, and last for the conversation.
    """
    told = [fact.text for fact in stated if needs_care(fact)]
    found = [
        _without_work(sentence.strip(" \n.。"))
        for sentence in dict.fromkeys(sentences(own_words(text)))
        if len(sentence) <= LONGEST and MASK not in sentence
        if _is_of_their_health(fold(sentence)) and not _is_told(sentence, told)
    ]
    if not found and not told and len(text) <= _SHORT_ANSWER:
        # "Any allergies?" "Yes, sesame."
        asked = [
            each for each in sentences(gist(last_reply)) if cue("asks_of_health").search(fold(each))
        ]
        if asked and not cue("not_a_statement").search(fold(text)):
            found.append(f"({asked[-1].strip()}) {text.strip()}")
    return [Fact(each, "personal", ("health",)) for each in found if each]


def bears_on_health(folded: str, topic: str | None) -> bool:
    """Whether the reply may be advice that one of them changes. In doubt, it may."""
    if topic in _TOPICS or cue("bodily").search(folded) or cue("health").search(folded):
        return True
    return bool(cue("seeks_advice").search(folded)) and not cue("not_bodily").search(folded)


def could_matter(fact: Fact) -> bool:
    """Of a relative's health, only an allergy comes unasked: they may share the meal."""
    own = fact.category != "family" or fact.subjects == ("money",)
    return needs_care(fact) and (own or cue("allergy").search(fold(fact.text)) is not None)


def _is_of_their_health(folded: str) -> bool:
    speaker = cue("first_person").search
    theirs = speaker(folded) and speaker(cue("not_about_me").sub(" ", folded))
    if not (theirs or stated_in(folded) or cue("health_with_no_i").match(folded)):
        return False
    return _has_health(folded)


def _has_health(folded: str) -> bool:
    return bool(cue("health").search(folded) or cue("may_be_health").search(folded))


def _is_told(sentence: str, told: list[str]) -> bool:
    """Nothing of health is left of the sentence once the stated facts are taken out."""
    rest = fold(sentence)
    for text in told:
        rest = rest.replace(fold(text), " ")
    return not _has_health(rest)


def _without_work(sentence: str) -> str:
    clauses = sentence.replace("，", ",").split(",")
    kept = [
        clause
        for clause in clauses
        if "work" not in stated_in(fold(clause)) or not _is_told(clause, [])
    ]
    return sentence if kept == clauses else ",".join(kept).strip()
