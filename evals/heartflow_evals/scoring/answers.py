"""Score an answer from the rules, or the answer in a model's reply."""

import re
from collections.abc import Mapping

from heartflow.models import Reply
from heartflow.models.reading import Choices, Form, Reading, read_reply, read_text
from heartflow.models.reading.free_text import offers_two
from heartflow.models.reading.result import SEVERAL
from heartflow.models.reading.values import number_of, truth_of
from heartflow_evals.cases import Case
from heartflow_evals.results import Judgement, Outcome
from heartflow_evals.scoring.matchers import DEFAULT_MATCHER, Match

_ASKS_FOR_PERCENT = re.compile("percent|per cent|百分之|百分比", re.IGNORECASE)
_ASKS_IN_SCALE = re.compile(
    r"(?:how many|in) (dozen|thousand|[mb]illion)|(?:多少|几)([万亿])", re.I
)


def score_answer(
    case: Case, answer: str, choice: int | None, matchers: Mapping[str, Match]
) -> bool:
    """`choice` is the index of the option, where the engine gave one."""
    if case.choices:
        if choice is None or not 0 <= choice < len(case.choices):
            named = Choices(case.choices).exactly(answer)
            choice = named.choice if named else None
        if choice is not None:
            return case.choices[choice] in case.answers
    matcher = case.matcher or DEFAULT_MATCHER
    return any(matchers[matcher.name](answer, expected, matcher) for expected in case.answers)


def score_reply(
    case: Case, reply: Reply, matchers: Mapping[str, Match], read: str = "auto"
) -> Judgement:
    is_free_text = read == "auto" and not case.choices
    reading = (
        read_text(reply, _form(case)) if is_free_text else read_reply(reply, case.choices, read)
    )
    if reading.answer is None:
        return Judgement(Outcome.UNPARSED, reply=reply.text, reason=reading.reason)
    for wording in (reading.answer, *_other_wordings(case, reading)):
        if score_answer(case, wording, reading.choice, matchers):
            return Judgement(Outcome.CORRECT, wording, reply=reply.text)
    if is_free_text and offers_two(reading.answer):
        return Judgement(Outcome.UNPARSED, reply=reply.text, reason=SEVERAL.reason)
    return Judgement(Outcome.WRONG, reading.answer, reply=reply.text)


def _form(case: Case) -> Form:
    """Only the kind of the expected answer guides the reading, never its value."""
    name = (case.matcher or DEFAULT_MATCHER).name
    if name in ("auto", "number") and case.answers:
        if all(number_of(answer) is not None for answer in case.answers):
            return Form.NUMBER
        if all(truth_of(answer) is not None for answer in case.answers):
            return Form.TRUTH
    return Form.TEXT


def _other_wordings(case: Case, reading: Reading) -> tuple[str, ...]:
    # "What percentage ...?" may expect 25, and be answered with 25%.
    if reading.answer and reading.answer.endswith("%") and _ASKS_FOR_PERCENT.search(case.question):
        return (*reading.wordings, reading.answer.removesuffix("%"))
    # So may "How many million ...?" expect 3, and be answered with 3 million.
    if reading.answer and (scale := _ASKS_IN_SCALE.search(case.question)):
        return (*reading.wordings, reading.answer.removesuffix(scale[1] or scale[2]).strip())
    return reading.wordings
