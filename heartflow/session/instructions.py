"""Standing instructions, such as "translate everything into French", until they are withdrawn."""

from collections.abc import Callable

from heartflow.session.facts import Fact, extract_facts, own_words
from heartflow.session.withdrawing import ends_a_rule, may_withdraw, withdrawn
from heartflow.session.words import cue, fold, gist, has_cue, sentences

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
        if sets or (kept and has_cue(folded, "rule_goes_on")):
            work = any(fact.category == "work" for fact in extract_facts(sentence))
            kept.append(_from_the_rule_on(sentence) if work else sentence)
    rule = " ".join("".join(kept).split())[:_LONGEST].strip(" .。")
    return Fact(rule, "preference") if rule else None


class Instructions:
    def __init__(self) -> None:
        self.in_force: list[Fact] = []

    def hear(self, text: str, others: Callable[[], list[Fact]]) -> list[Fact]:
        """Take in a message. Gives what it withdrew or replaced, of the `others` too."""
        new, withdraws = read_instruction(text), may_withdraw(text)
        if not new and not withdraws:
            return []
        known = list(dict.fromkeys([*others(), *self.in_force]))
        ended = withdrawn(text, known) if withdraws else []
        if new and ended and ends_a_rule(new.text):
            new = None  # "别再用英文了" ends a rule, and isn't one more.
        if new:
            ended += [fact for fact in known if fact != new and _replaces(new, fact)]
        kept = [fact for fact in self.in_force if fact not in ended and fact != new]
        self.in_force = [*kept, new][-_MOST:] if new else kept
        return ended


def _is_standing(folded: str) -> bool:
    return has_cue(folded, "standing", "role") and not has_cue(folded, "not_standing")


def _from_the_rule_on(sentence: str) -> str:
    """ "I work at Acme, so always be formal" goes to every topic without its first half."""
    clauses = sentence.replace("，", ",").split(",")
    return ",".join(clause for clause in clauses if _is_standing(fold(clause)))


def _replaces(new: Fact, old: Fact) -> bool:
    texts = fold(new.text), fold(old.text)
    same_kind = any(all(map(cue(kind).search, texts)) for kind in _ONE_AT_A_TIME)
    return same_kind and texts[1] not in texts[0]
