"""Findings about a reply that came from elsewhere."""

from dataclasses import replace

from heartflow.bridge.exchange import Exchange
from heartflow.bridge.findings import gather
from heartflow.bridge.message.translation import user_to_llm
from heartflow.bridge.privacy import without_leaks
from heartflow.bridge.prose import main_language
from heartflow.bridge.reading import read_reply, reviewed
from heartflow.bridge.results import AgentResult, Finding, Source
from heartflow.models import Reply
from heartflow.session import Session
from heartflow.session.session import MAX_MESSAGE


def check_reply(reply: str, message: str, session: Session) -> tuple[Finding, ...]:
    if (length := max(len(reply), len(message))) > MAX_MESSAGE:
        raise ValueError(f"The text has {length:,} characters; the limit is {MAX_MESSAGE:,}.")
    exchange = Exchange(message, main_language(message or reply), strict=True)
    exchange.translation = user_to_llm(message)
    result = read_reply(exchange, Reply(reply), AgentResult(Source.DRAFT), cleans=False, asked=None)
    if result.response:
        result = without_leaks(session, exchange, reviewed(exchange, result))
    return gather(exchange, replace(result, response=reply.strip()))
