"""Standing instructions, such as "translate everything into French", until they are withdrawn."""

from collections.abc import Iterable

from heartflow.session.facts import Fact, extract_facts, own_words
from heartflow.session.marks import Haystack
from heartflow.session.words import content_words, cue, fold, gist, sentences

_MOST = 10
_LONGEST = 800  # Characters.
_ONE_AT_A_TIME = ("language", "role")  # A later instruction of such a kind replaces the earlier.


def read_instruction(text: str) -> Fact | None:
    """The sentence that sets a rule, with those after it that spell the rule out."""
    kept: list[str] = []
    said = [sentence for sentence in sentences(own_words(gist(text))) if sentence.strip()]
    for sentence in said:
        folded = fold(sentence)
        sets = _is_standing(folded) or (len(said) == 1 and cue("standing_alone").match(folded))
        if sets or (kept and cue("rule_goes_on").search(folded)):
            work = any(fact.category == "work" for fact in extract_facts(sentence))
            kept.append(_from_the_rule_on(sentence) if work else sentence)
    rule = " ".join("".join(kept).split())[:_LONGEST].strip(" .。")
    return Fact(rule, "preference") if rule else None


class Instructions:
    def __init__(self) -> None:
        self.in_force: list[Fact] = []

    def hear(self, text: str, remembered: Iterable[Fact]) -> list[Fact]:
        """Take in a message. Gives what it withdrew or replaced, of `remembered` too."""
        new = read_instruction(text)
        stored = (fact for fact in remembered if _is_standing(fold(fact.text)))
        known = list(dict.fromkeys([*stored, *self.in_force]))
        ended = _withdrawn(text, known) if known else []
        if new and ended and cue("withdraw").match(fold(new.text)):
            new = None  # "别再用英文了" ends a rule, and isn't one more.
        if new:
            ended += [fact for fact in known if fact != new and _replaces(new, fact)]
        kept = [fact for fact in self.in_force if fact not in ended and fact != new]
        self.in_force = [*kept, new][-_MOST:] if new else kept
        return ended


def _is_standing(folded: str) -> bool:
    sets = cue("standing").search(folded) or cue("role").search(folded)
    return bool(sets) and not cue("not_standing").search(folded)


def _from_the_rule_on(sentence: str) -> str:
    """ "I work at Acme, so always be formal" goes to every topic without its first half."""
    clauses = sentence.replace("，", ",").split(",")
    return ",".join(clause for clause in clauses if _is_standing(fold(clause)))


def _withdrawn(text: str, known: list[Fact]) -> list[Fact]:
    ended: list[Fact] = []
    for folded in map(fold, sentences(own_words(gist(text)))):
        if cue("withdraw_all").search(folded):
            return known
        if cue("withdraw_role").search(folded):
            ended += [fact for fact in known if cue("role").search(fold(fact.text))]
        for found in cue("withdraw").finditer(folded):
            named = frozenset(word for word in content_words(found[0]) if len(word) > 1)
            ended += [fact for fact in known if Haystack(fact.text).find(named)]
        if cue("withdraw_latest").search(folded) and not ended:
            ended += known[-1:]
    # The instruction may be both in force and, a clause of it, remembered.
    return [fact for fact in known if any(_overlap(fact, other) for other in ended)]


def _overlap(one: Fact, other: Fact) -> bool:
    return fold(one.text) in fold(other.text) or fold(other.text) in fold(one.text)


def _replaces(new: Fact, old: Fact) -> bool:
    texts = fold(new.text), fold(old.text)
    same_kind = any(all(map(cue(kind).search, texts)) for kind in _ONE_AT_A_TIME)
    return same_kind and texts[1] not in texts[0]
