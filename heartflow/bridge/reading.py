"""From a model's reply, or a draft, to the result that holds it."""

from dataclasses import replace

from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.message.constraints import unmet
from heartflow.bridge.reply.cleaning import llm_to_user
from heartflow.bridge.reply.quality import Quality, filter_quality
from heartflow.bridge.reply.review import review_reply
from heartflow.bridge.results import AgentResult
from heartflow.models import Reply

_CUT_OFF = ("length", "max_tokens")


def read_reply(
    exchange: Exchange, reply: Reply, result: AgentResult, *, cleans: bool, asked: str | None
) -> AgentResult:
    """`asked` is all that the user has said. With None, the reply keeps its filler."""
    text, quality = reply.text, Quality(True, 1.0)
    if not reply.tool_calls:
        with exchange.step("quality"):
            answer = llm_to_user(text, keep_wording=True)
            quality = filter_quality(answer, exchange.text, repeats_asked=exchange.wording_matters)
    if quality.problem == "empty":
        return replace(result, answered_by=None, response="", quality=quality)
    if cleans:
        with exchange.step("refine"):
            keep = asked is None or exchange.wording_matters or bool(exchange.constraints)
            text = llm_to_user(text, keep_wording=keep, asked=asked or "")
    cut_off = reply.finish_reason in _CUT_OFF
    return replace(
        result, response=text, quality=quality, cut_off=cut_off, tool_calls=reply.tool_calls
    )


def complaint(exchange: Exchange, result: AgentResult) -> str | None:
    """Why the model should try again."""
    language = exchange.language
    if result.quality and result.quality.problem:
        return say(f"notes.{result.quality.problem}", language)
    if result.cut_off:
        return None
    missed = unmet(result.response, exchange.firm_constraints)
    return (
        say("instructions.unmet", language, value=missed[0].describe(language)) if missed else None
    )


def reviewed(exchange: Exchange, result: AgentResult) -> AgentResult:
    answer = llm_to_user(result.response, keep_wording=True)  # A stream still has its reasoning.
    review = review_reply(answer, exchange.text, exchange.language, cut_off=result.cut_off)
    return replace(result, review=review)
