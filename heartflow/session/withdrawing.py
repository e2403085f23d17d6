"""Which standing instructions a message ends."""

import re

from heartflow.session.facts import Fact, own_words
from heartflow.session.marks import Haystack
from heartflow.session.words import (
    cue,
    fold,
    gist,
    has_cue,
    is_han,
    plain_words,
    sentences,
    weight,
)

_CLAUSE_END = re.compile(r"[,:;]| - | (?:and|but) ")
_ENDINGS = ("stops", "cancels", "permits", "lifts_a_limit", "other_language")
_STRAY = 1  # The weight of words that a withdrawal may have beside those of the rule.


def may_withdraw(text: str) -> bool:
    return any(
        has_cue(folded, "withdraw_all", "withdraw_role", "withdraw_latest") or _endings(folded)
        for folded in _said(text)
    )


def withdrawn(text: str, rules: list[Fact]) -> list[Fact]:
    ended: list[Fact] = []
    for folded in _said(text):
        if has_cue(folded, "withdraw_all"):
            return [rule for rule in rules if rule.is_directive]
        if has_cue(folded, "withdraw_role"):
            ended += [rule for rule in rules if has_cue(fold(rule.text), "role")]
        for clause in _endings(folded):
            ended += _ended_by(clause, rules)
        if not ended and has_cue(folded, "withdraw_latest"):
            ended += [rule for rule in rules if rule.is_directive][-1:]
    # The instruction may be both in force and, a clause of it, remembered.
    return [rule for rule in rules if any(_overlap(rule, other) for other in ended)]


def ends_a_rule(text: str) -> bool:
    return has_cue(fold(text), *_ENDINGS)


def _said(text: str) -> list[str]:
    return [fold(sentence) for sentence in sentences(own_words(gist(text)))]


def _endings(folded: str) -> list[str]:
    clauses = map(str.strip, _CLAUSE_END.split(folded))
    return [each for each in clauses if has_cue(each, *_ENDINGS) and not has_cue(each, "insists")]


def _ended_by(clause: str, rules: list[Fact]) -> list[Fact]:
    texts = {rule: fold(rule.text) for rule in rules}
    if has_cue(clause, "lifts_a_limit"):
        return [rule for rule in rules if has_cue(texts[rule], "sets_a_limit")]
    if has_cue(clause, "other_language"):
        wanted = cue("tongue").findall(clause)[0]
        others = (rule for rule in rules if wanted not in texts[rule])
        return [rule for rule in others if has_cue(texts[rule], "language")]
    said = plain_words(cue("withdrawal_words").sub(" ", clause))
    return [rule for rule in rules if _ends(clause, said, texts[rule])]


def _ends(clause: str, said: frozenset[str], rule: str) -> bool:
    found = Haystack(rule).find(said)
    stray = weight(said - found)
    if not found or stray > _STRAY or (stray and all(len(word) == 1 for word in found)):
        return False
    if has_cue(clause, "cancels"):
        return True
    # "Stop using emoji" repeats "no emoji", and "French is fine" agrees with "speak French".
    if _is_forbidden(found, rule):
        return has_cue(clause, "permits")
    instead = stray and has_cue(clause, "permits") and has_cue(clause, "from_now")
    return bool(instead) or has_cue(clause, "stops")


def _is_forbidden(named: frozenset[str], rule: str) -> bool:
    banned = " ".join(found[0] for found in cue("forbids").finditer(rule))
    telling = frozenset(word for word in named if len(word) > 1 or not is_han(word)) or named
    return Haystack(banned).find(telling) == telling


def _overlap(one: Fact, other: Fact) -> bool:
    return fold(one.text) in fold(other.text) or fold(other.text) in fold(one.text)
