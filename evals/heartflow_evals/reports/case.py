"""One result, as a failing test shows it."""

from textwrap import indent

from heartflow.text import printable
from heartflow_evals.prompts import list_options
from heartflow_evals.results import Outcome, Result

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
        "Answer": result.answer and f"{result.answer} (by the {result.answered_by})",
        "Reason": None if result.reason == headline else result.reason,
        "Proof": result.proof,
        "Reply": result.reply,
    }
    lines = [f"{result.outcome.upper()}: {_shortened(headline)}"]
    for label, text in parts.items():
        if text:
            lines.append(f"{label + ':':<10}{indent(_shortened(text), ' ' * 10).lstrip()}")
    return printable("\n".join(lines))


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST:
        return text
    return f"{text[: _LONGEST // 2]}\n[... whole in cases.jsonl ...]\n{text[-_LONGEST // 2 :]}"
