"""A dataset checks itself: each expected answer is given back as if a model had replied with it."""

import re
from collections.abc import Iterator, Sequence

from heartflow.models import Reply
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.results import Outcome
from heartflow_evals.scoring import MATCHERS, score_reply
from heartflow_evals.scoring.mathematics import UndecidedError

# How many answers a run tries. Those of one shape, such as all whole numbers, count as one.
TRIED_IN_A_RUN = 500

_LISTED = 5
_DIGITS = re.compile(r"[0-9]+")
_LONG_WORD = re.compile(r"[^\W\d_]{5,}")
_MARKS_WORKING = re.compile(r"\S\s+####|<<[^<>=]{1,80}=|\w\W+\w+\W{1,9}\\boxed")
_REASONS = re.compile(r"=|\b(?:so|therefore|thus|hence|answer is)\b|所以|因此|答案", re.IGNORECASE)
_WORD = re.compile(r"[\u3400-\u9fff]{1,2}|[^\W\d_]{2,}")
_COMMAND = re.compile(r"\\[A-Za-z]+")
# How a model that is right would reply, for each `read`. The others need a reply of their own form.
_REPLIES = {
    "auto": ("{}", "The answer is: {}"),
    "whole": ("{}",),
    "last_number": ("{}",),
    "boxed": ("\\boxed{{{}}}",),
}


def self_check(dataset: Dataset, read: str | None = None, most: int | None = None) -> list[str]:
    """Warnings of answers that a model can't get right."""
    cases = [case for case in dataset.cases if case.answers] if dataset.kind == "question" else []
    unoffered = [c for c in cases if c.choices and set(c.answers).isdisjoint(c.choices)]
    free = [] if dataset.labels else [case for case in cases if _is_compared_as_text(case)]
    worked = [case for case in free if all(map(_looks_worked, case.answers))]
    rest = [case for case in free if not all(map(_looks_worked, case.answers))] if worked else free
    failing = list(_failing(rest, read or dataset.read or "auto", most or len(rest)))
    return [
        *dataset.doubts,
        *_warning(unoffered, "is none of the options, so it wouldn't score"),
        *_warning(failing, "wouldn't score even if a model replied with exactly that"),
        *_warning(
            worked,
            "looks like a worked solution. Keep only its result, with a recipe such as "
            "`fields: {answer: {from: answer, regex: 'answer is (.+)'}}`, or use checks for prose",
        ),
    ]


def _is_compared_as_text(case: Case) -> bool:
    name = case.matcher.name if case.matcher else "auto"
    return not case.choices and name in MATCHERS and name != "regex"


def _looks_worked(answer: str) -> bool:
    if len(answer) < 15:
        return False
    words = len(_WORD.findall(_COMMAND.sub("", answer[:1000])))
    is_reasoned = words >= 10 and _REASONS.search(answer)
    return bool(words >= 40 or is_reasoned or _MARKS_WORKING.search(answer))


def _failing(cases: Sequence[Case], read: str, most: int) -> Iterator[Case]:
    passed = set[object]()
    for case in cases if read in _REPLIES else ():
        shape = _LONG_WORD.sub("w", _DIGITS.sub("9", case.answers[0])), case.matcher
        if shape in passed:
            continue
        if (most := most - 1) < 0:
            return
        replies = (Reply(form.format(one)) for one in case.answers[:3] for form in _REPLIES[read])
        if any(_scores(case, reply, read) for reply in replies):
            passed.add(shape)
        else:
            yield case


def _scores(case: Case, reply: Reply, read: str) -> bool:
    try:
        return score_reply(case, reply, MATCHERS, read).outcome is Outcome.CORRECT
    except UndecidedError:
        return False


def _warning(cases: Sequence[Case], fault: str) -> Iterator[str]:
    if cases:
        first, answer = cases[0], cases[0].answers[0]
        shown = answer if len(answer) < 60 else f"{answer[:57]}..."
        others = ", ".join(case.place.rpartition("/")[2] or case.id for case in cases[1:_LISTED])
        count = f" ({len(cases):,} cases have this fault, such as {others})" if others else ""
        yield f"{first.place or first.id}: the expected answer {shown!r} {fault}{count}"
