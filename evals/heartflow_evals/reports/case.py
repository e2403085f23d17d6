"""One result, as a failing test shows it."""

from textwrap import indent

from heartflow.cascade.prompts import list_options
from heartflow.text import loggable
from heartflow_evals.results import GradedAttempt, Outcome, Result

_LONGEST = 4000


def describe_case(result: Result) -> str:
    expected = "an abstention" if result.abstain else " or ".join(map(repr, result.accepted))
    if result.outcome is Outcome.WRONG and expected:
        headline = f"expected {expected}, got {result.answer!r}"
    else:
        headline = (result.reason or "no answer").partition("\n")[0]
    listed = all(choice in result.question for choice in result.choices) and "\n" in result.question
    parts = {
        "Question": result.question,
        "Choices": None if listed else list_options(result.choices),
        "Expected": expected,
        "Answer": result.answer and f"{result.answer} (by {_answerer(result)})",
        "Earlier": "\n".join(map(_passed_on, result.attempts[:-1])),
        "Reason": None if result.reason == headline else result.reason,
        "Proof": result.proof,
        "Reply": result.reply,
    }
    lines = [f"{result.outcome.upper()}: {_shortened(headline)}"]
    for label, text in parts.items():
        if text:
            lines.append(f"{label + ':':<10}{indent(_shortened(text), ' ' * 10).lstrip()}")
    return loggable("\n".join(lines))


def _answerer(result: Result) -> str:
    rule = f", rule {result.solver}" if result.solver else ""
    return f"the {result.answered_by}: tier {result.tier}{rule}"


def _passed_on(attempt: GradedAttempt) -> str:
    if attempt.answer is None:
        return f"{attempt.tier} gave no answer"
    return f"{attempt.tier} said {attempt.answer!r} with confidence {attempt.confidence}"


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST:
        return text
    return f"{text[: _LONGEST // 2]}\n[... whole in cases.jsonl ...]\n{text[-_LONGEST // 2 :]}"
