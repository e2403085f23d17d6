"""judgment_injector: puts the judgement into the model's instruction and around its reply."""

from collections.abc import Iterable, Iterator

from heartflow.bridge.agent.privacy import UNCHECKED
from heartflow.bridge.claims import Claim
from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.persona.stance import Stance
from heartflow.bridge.results import AgentResult, Judgment
from heartflow.text import Language

_MOST_CORRECTIONS = 5


def briefing(judgment: Judgment, language: Language) -> str:
    """What the model should know of the judgement."""
    lines = [
        say("instructions.correct", language, value=correction)
        for correction in _corrections(judgment.claims, language)
    ]
    if judgment.stance in (Stance.OPPOSE, Stance.CAUTION, Stance.CLARIFY):
        lines.append(say(f"instructions.{judgment.stance}", language))
    return "\n".join(lines)


def inject_judgment(reply: str, judgment: Judgment, exchange: Exchange, result: AgentResult) -> str:
    """What concerns the message comes before the reply, and what concerns the reply after it."""
    before = "\n".join(_before(judgment, exchange))
    after = "\n".join(_after(judgment, result, exchange.language))
    return "\n\n".join(filter(None, [before, reply, after]))


def _before(judgment: Judgment, exchange: Exchange) -> Iterator[str]:
    language = exchange.language
    if judgment.stance is Stance.CAUTION:
        yield say("notes.irreversible", language, words=judgment.grounds)
    unproved = (claim for claim in judgment.claims if claim.truth not in judgment.verdict.proof)
    yield from _corrections(unproved, language)
    for conflict in exchange.translation.conflicts if exchange.translation else ():
        kept, dropped = conflict.kept.describe(language), conflict.dropped.describe(language)
        yield say("notes.conflict", language, kept=kept, dropped=dropped)


def _after(judgment: Judgment, result: AgentResult, language: Language) -> Iterator[str]:
    if result.withheld:
        yield say("notes.unchecked" if UNCHECKED in result.withheld else "notes.withheld", language)
    if not (review := result.review):
        return
    if result.response:
        said = {claim.statement for claim in judgment.claims}
        yield from _corrections(
            (c for c in review.corrections if c.statement not in said), language
        )
        separator = say("instructions.separator", language)
        for principle in ("meets_constraints", "does_not_overstate"):
            if breaches := judgment.value_aligned.breaches(principle):
                yield say(f"notes.{principle}", language, words=separator.join(breaches))
    if review.handling.reason:
        yield say(f"notes.{review.handling.action}_{review.handling.reason}", language)


def _corrections(claims: Iterable[Claim], language: Language) -> Iterator[str]:
    wrong = [claim for claim in claims if not claim.holds]
    for claim in wrong[:_MOST_CORRECTIONS]:
        working = say("instructions.separator", language).join(claim.proof)
        why = working and say("notes.working", language, working=working)
        yield say(
            "notes.correction", language, statement=claim.statement, truth=claim.truth, why=why
        )
    if len(wrong) > _MOST_CORRECTIONS:
        yield say("notes.more_corrections", language, count=len(wrong) - _MOST_CORRECTIONS)
