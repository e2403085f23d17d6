"""The privacy check of a draft.

A model's reply needs none, as a model can't give away what it wasn't shown. An agent may know more.
"""

from dataclasses import replace

from heartflow.bridge.cues import find
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.prose import CODE, HIDDEN, flatten, hide
from heartflow.bridge.results import AgentResult
from heartflow.session import Session

UNCHECKED = "unchecked"
_CUT = "[…]"


def without_leaks(session: Session, exchange: Exchange, result: AgentResult) -> AgentResult:
    """Take out each sentence that gives a private fact away, unless it is code or a warning."""
    with exchange.step("privacy"):
        draft, withheld, exposed = result.response, set(), set()
        categories: dict[str, set[str]] = {}
        for leak in session.is_right_action(draft).leaks:
            for sentence in leak.sentences:
                categories.setdefault(sentence.strip(), set()).add(leak.fact.category)
        code, cuts = hide(draft, CODE) if categories else "", []
        for sentence, used in categories.items():
            is_warning = find("hazards.safety_advice", flatten(sentence))
            start = draft.find(sentence)
            while start >= 0:
                end = start + len(sentence)
                if is_warning or HIDDEN in code[start:end]:
                    exposed |= used
                else:
                    withheld |= used
                    cuts.append((start, end))
                start = draft.find(sentence, end)
        rest = _without(draft, cuts)
        return replace(
            result,
            response=rest if not cuts or rest.strip(f"{_CUT} \n") else "",
            withheld=tuple(sorted(withheld)),
            exposed=tuple(sorted(exposed)),
        )
    return replace(result, response="", withheld=(UNCHECKED,))


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    kept, at = [], 0
    for start, end in sorted(spans):
        if start >= at:
            kept.append(text[at:start])
        at = max(at, end)
    return _CUT.join([*kept, text[at:]])
