"""The privacy boundary, applied on the way to a model and on the way back."""

from dataclasses import replace

from heartflow.bridge.exchange import Exchange
from heartflow.bridge.results import AgentResult, Source
from heartflow.session import Context, Session

UNCHECKED = "unchecked"


def allowed_context(session: Session, exchange: Exchange) -> Context:
    """No memory at all, unless the conversation took the message in and its check works."""
    if exchange.decision:
        with exchange.step("privacy"):
            context = session.context()
            facts = tuple(fact for fact in context.facts if session.is_right_action(fact.text))
            return replace(context, facts=facts)
    return Context(None, (), ())


def without_leaks(session: Session, exchange: Exchange, result: AgentResult) -> AgentResult:
    """Take out each sentence that uses a private fact without leave."""
    with exchange.step("privacy"):
        leaks = session.is_right_action(result.response).leaks
        if not leaks:
            return result
        rest = result.response
        for sentence in {sentence for leak in leaks for sentence in leak.sentences}:
            rest = rest.replace(sentence.strip(), "[…]")
        clean = rest.strip("[…] \n") and session.is_right_action(rest)
        categories = tuple(sorted({leak.fact.category for leak in leaks}))
        return replace(result, response=rest if clean else "", withheld=categories)
    # The check failed. Only a model that was shown no memory is sure to have repeated none.
    if result.answered_by is Source.MODEL and result.context and not result.context.facts:
        return result
    return replace(result, response="", withheld=(UNCHECKED,))
