"""One result, as a failing test shows it."""

from textwrap import indent

from heartflow.cascade.prompts import list_options
from heartflow.text import loggable
from heartflow_evals.results import CheckResult, GradedAttempt, Outcome, Result

_LONGEST = 4000


def describe_case(result: Result) -> str:
    is_record = bool(result.fields)
    expected = " or ".join(map(str if is_record else repr, result.accepted))
    expected = "an abstention" if result.abstain or result.out_of_scope else expected
    # Its answer may be right, and one of its other checks have failed.
    is_missed = not (result.checks and result.checks[0].passed)
    if result.outcome is Outcome.WRONG and expected and is_missed and not is_record:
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
        "Checks": "\n".join(map(_check, result.checks)) if len(result.checks) > 1 else None,
        "Proof": result.proof,
        "Reply": None if result.reply == result.answer else result.reply,
    }
    lines = [f"{result.outcome.upper()}: {_shortened(headline)}"]
    for label, text in parts.items():
        if text:
            lines.append(f"{label + ':':<10}{indent(_shortened(text), ' ' * 10).lstrip()}")
    return loggable("\n".join(lines))


def _answerer(result: Result) -> str:
    rule = f", rule {result.solver}" if result.solver else ""
    return f"the {result.answered_by}: tier {result.tier}{rule}"


def _check(check: CheckResult) -> str:
    word = "error" if check.error else "passed" if check.passed else "failed"
    return f"{check.name} {word}" + (f" (judged by {check.judge})" if check.judge else "")


def _passed_on(attempt: GradedAttempt) -> str:
    if attempt.answer is None:
        return f"{attempt.tier} gave no answer"
    return f"{attempt.tier} said {attempt.answer!r} with confidence {attempt.confidence}"


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST:
        return text
    return f"{text[: _LONGEST // 2]}\n[... whole in cases.jsonl ...]\n{text[-_LONGEST // 2 :]}"
