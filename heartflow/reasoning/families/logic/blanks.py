"""Questions with a blank to fill: who, what, where, and which kind of condition."""

import re
from collections.abc import Sequence

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.logic.argument import FrontEnd, Offer
from heartflow.reasoning.options import bare, means_undetermined
from heartflow.reasoning.solvers.formulas import (
    Atom,
    Formula,
    individuals,
    is_literal,
    nodes,
)

Template = tuple[str, str]

_ENDING = "(?:e?s|ed|ing)?"


def fill_blank(option: str, front: FrontEnd, template: Template) -> Offer:
    """Read "Bob" as "Bob took the key", where the question is who took it."""
    text = bare(option)
    if means_undetermined(option) or front.grammar.fits("open", text):
        return Offer(hedged=True)
    claim = front.statement(_filled(template, text))
    if claim is None or not is_literal(claim):
        raise Unreadable(option)
    return Offer(claim=claim)


def fill_condition(option: str, front: FrontEnd, template: Template) -> Offer:
    """Read "necessary" as "P is necessary for Q"."""
    text = bare(option)
    if front.grammar.fits("no_condition", text):
        return Offer(fallback=True)
    kind = front.grammar.pattern("kind_of_condition").fullmatch(text)
    [sentence] = front.grammar.lines("is_a_condition")
    claim = front.statement(sentence.format(*template, kind[1])) if kind else None
    if claim is None:
        raise Unreadable(option)
    return Offer(claim=claim)


def candidates(
    premises: Sequence[Formula], template: Template, text: str, front: FrontEnd
) -> tuple[str, ...]:
    """What may fill the blank where there are no options, spelled as it is in `text`."""
    choices = [choice for premise in premises for choice in nodes(premise, "either", "or", "one")]
    parts = [part for choice in choices for part in choice.parts]
    alternatives = [part for part in parts if isinstance(part, Atom)]
    if len(choices) > 1 or alternatives != parts:
        alternatives = []
    if template[0]:
        found = [_beyond(template[0], atom.wording) for atom in alternatives]
        # A subject that was not told apart still stands before the verb.
        verb = template[0][-1]
        if not verb.isascii() and len({c.partition(verb)[:2] for c in found}) == 1:
            found = [c.partition(verb)[2] or c for c in found]
        for line in front.grammar.lines("answers"):
            asking, _, answer = line.partition(" => ")
            if re.search(asking, text.lower()) and not all(re.fullmatch(answer, c) for c in found):
                return ()
    else:
        named = [name for name in individuals(*premises) if name in front.names]
        found = named or individuals(*alternatives)
    spellings = [re.search(rf"(?ai)(?<!\w)(?:the )?{re.escape(c)}(?!\w)", text) for c in found]
    return tuple(spelling[0] for spelling in spellings if spelling) if all(spellings) else ()


def _beyond(before: str, wording: str) -> str:
    """吃面条 adds only 面条 to 我吃."""
    if wording.isascii():
        verb, _, rest = wording.partition(" ")
        asked = before.rpartition(" ")[2]
        is_repeated = (
            rest and len(asked) > 2 and re.fullmatch(rf"{re.escape(asked)}?{_ENDING}", verb)
        )
        return rest if is_repeated else wording
    endings = (before[at:] for at in range(len(before)))
    return wording.removeprefix(next(filter(wording.startswith, endings), ""))


def _filled(template: Template, text: str) -> str:
    text = _beyond(template[0], text)
    gap = " " if text.isascii() and "".join(template).isascii() else ""
    return gap.join(filter(None, (template[0], text, template[1])))
