"""Names for the honest and the dishonest that a puzzle defines: "saints always tell the truth"."""

import re
from itertools import groupby

from heartflow.reasoning.parsing.tokens import Lexicon, Token, spell

_BEFORE = frozenset(["", "pause", "stop", "colon", "and", "all", "where", "land", "given"])
_JOINED = "(?: and | or an? |和|与|、|或者?是?|,?(?:就|要么)是)"
_HABIT = re.compile("always|never|总|永远|从不|从来|一直|向来|一向|只")


def defined_peoples(text: str, lexicon: Lexicon) -> list[Token]:
    """Both names, each singular before its plural, or none. Somebody must be said to be one."""
    if not _HABIT.search(text):
        return []
    runs = [(tag, list(run)) for tag, run in groupby(lexicon.tokens(text), lambda t: t.tag)]
    found: dict[str, list[Token]] = {}
    for (before, _), (tag, words), (habit, _), (does, said) in zip(
        [("", []), *runs], runs, runs[1:], runs[2:], strict=False
    ):
        if (
            before in _BEFORE
            and (tag, does) == ("word", "honesty")
            and habit in ("always", "never")
        ):
            honest = (said[0].value == "true") == (habit == "always")
            value = "true" if honest else "false"
            if forms := _forms(spell(words).lower(), text.lower()):
                found.setdefault(value, [Token("type", value, form) for form in forms])
    names = [token for tokens in found.values() for token in tokens]
    # Doctors may be honest and crooks not, without everyone being one or the other.
    either = "|".join(re.escape(token.text) for token in names)
    paired = re.search(rf"(?:{either}){_JOINED}(?:{either})", text.lower())
    return names if len(found) == 2 and paired else []


def _forms(name: str, text: str) -> list[str]:
    if not name.isascii():
        # One person's name may follow 是 too, but then nobody is asked or said to be it.
        return [name] if len(name) > 1 and re.search(f"[^,。就]是{name}(?![说的])", text) else []
    singulars = [name.removesuffix("es"), name.removesuffix("s"), re.sub("ies$", "y", name)]
    for singular in singulars:
        if singular != name and re.search(rf"\b(?:an?) {re.escape(singular)}\b", text):
            return [singular, name]
    return []
