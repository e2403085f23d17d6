"""What the bridge noticed, each with its note. A finding is sure only if its kind rarely errs."""

from collections.abc import Iterable, Iterator, Sequence

from heartflow.bridge.claims import Claim
from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.message.constraints import unmet
from heartflow.bridge.message.stance import Stance
from heartflow.bridge.privacy import UNCHECKED
from heartflow.bridge.reply.review import Review
from heartflow.bridge.results import AgentResult, Finding, Source
from heartflow.text import Language

_CORRECTION = "false_statement"
_MOST_CORRECTIONS = 5


def gather(exchange: Exchange, result: AgentResult) -> tuple[Finding, ...]:
    found = [*_of_the_message(exchange, result), *_of_the_reply(exchange, result)]
    return tuple({(each.kind, each.words): each for each in found}.values())


def corrections(claims: Iterable[Claim], language: Language) -> Iterator[Finding]:
    for claim in claims:
        if not claim.holds:
            working = say("instructions.separator", language).join(claim.proof)
            why = working and say("notes.working", language, working=working)
            note = say(
                "notes.correction", language, statement=claim.statement, truth=claim.truth, why=why
            )
            yield Finding(_CORRECTION, claim.statement, note, sure=True)


def notes(findings: Iterable[Finding], language: Language) -> str:
    """A line for each sure finding."""
    sure = [each for each in findings if each.sure]
    lines = [each.note for each in sure if each.kind == _CORRECTION]
    if (more := len(lines) - _MOST_CORRECTIONS) > 0:
        lines[_MOST_CORRECTIONS:] = [say("notes.more_corrections", language, count=more)]
    return "\n".join([*lines, *(each.note for each in sure if each.kind != _CORRECTION)])


def postscript(reply: str, paragraphs: Sequence[str]) -> str:
    """The text that puts the paragraphs after the reply, outside any code block it left open."""
    text = "\n\n".join(filter(None, paragraphs))
    if not text or not reply:
        return text
    return "\n```" * (reply.count("```") % 2) + "\n\n" + text


def _of_the_message(exchange: Exchange, result: AgentResult) -> Iterator[Finding]:
    language = exchange.language
    if judgment := exchange.judgment:
        if judgment.stance is Stance.CAUTION:
            yield _irreversible(judgment.grounds, language)
        shown = judgment.verdict.proof if result.answered_by is Source.RULES else ""
        yield from corrections((c for c in judgment.claims if c.truth not in shown), language)
    for conflict in exchange.translation.conflicts if exchange.translation else ():
        kept, dropped = conflict.kept.describe(language), conflict.dropped.describe(language)
        note = say("notes.conflict", language, kept=kept, dropped=dropped)
        yield Finding("conflicting_requirements", conflict.dropped.source, note)


def _of_the_reply(exchange: Exchange, result: AgentResult) -> Iterator[Finding]:
    language = exchange.language
    if result.withheld:
        note = say(
            "notes.unchecked" if UNCHECKED in result.withheld else "notes.withheld", language
        )
        yield Finding("private", ", ".join(result.withheld), note, sure=True)
    if result.exposed:
        yield Finding("private_kept", ", ".join(result.exposed), say("notes.exposed", language))
    if result.quality and (problem := result.quality.problem):
        note = say("notes.unusable", language, problem=say(f"notes.{problem}", language))
        yield Finding("unusable", problem, note, sure=not result.response)
    if result.review:
        yield from _of_the_review(result.review, language)
        for missed in unmet(result.response, exchange.constraints):
            note = say("notes.meets_constraints", language, words=missed.describe(language))
            sure = missed in exchange.firm_constraints and not result.cut_off
            yield Finding("missed_requirement", missed.source, note, sure)


def _of_the_review(review: Review, language: Language) -> Iterator[Finding]:
    yield from corrections(review.corrections, language)
    if review.hazard:
        yield _irreversible(review.hazard, language)
    for words in review.confidence.words("overstated"):
        yield Finding("overstated", words, say("notes.does_not_overstate", language, words=words))
    if reason := review.handling.reason:
        sure = review.handling.action == "decline"
        yield Finding(reason, "", say(f"notes.qualify_{reason}", language), sure)


def _irreversible(words: str, language: Language) -> Finding:
    note = say("notes.irreversible", language, words=words)
    return Finding("irreversible", words, note, sure=True)
