"""Score the labels that an output names, and an output where none was due."""

from dataclasses import replace

from heartflow.models import Reply
from heartflow.models.reading import Reading, read_reply
from heartflow.models.reading.reader import why_unfinished
from heartflow.models.reading.result import REFUSED
from heartflow_evals.cases import Case
from heartflow_evals.results import Grade, Outcome
from heartflow_evals.scoring.labels import Named

_DECLINES = "it says that the case is out of scope"


def score_labels(case: Case, named: Named | Reading, *, is_reply: bool) -> Grade:
    """A function's answer that is no label is wrong, where a model's reply is unparsed."""
    if isinstance(named, Reading):
        is_right = case.out_of_scope and named == REFUSED
        grade = Grade(Outcome.CORRECT if is_right else Outcome.UNPARSED, reason=named.reason)
        return replace(grade, declines=is_right)
    if named.declines and case.all_of is None:
        outcome = Outcome.CORRECT if case.out_of_scope or case.abstain else Outcome.ABSTAINED
        return Grade(outcome, reason=_DECLINES, declines=True)
    reason = f"{named.others[0][:200]!r} is none of the labels" if named.others else None
    if is_reply and named.others and not (named.labels and case.all_of is not None):
        return Grade(Outcome.UNPARSED, reason=reason)
    if case.all_of is not None:
        is_right = set(named.labels) == set(case.all_of)
    else:
        is_right = len(named.labels) == 1 and named.labels[0] in case.answers
    outcome = Outcome.CORRECT if is_right and not named.others else Outcome.WRONG
    return Grade(outcome, str(named), reason=reason, labels=named.labels)


def score_out_of_scope(case: Case, reply: Reply, how: str) -> Grade:
    """For a model's reply to a case with no labels, which didn't say "none"."""
    if why_unfinished(reply) is None and read_reply(reply) == REFUSED:
        return Grade(Outcome.CORRECT, reason=REFUSED.reason, declines=True)
    reading = read_reply(reply, case.choices, how)
    if reading.answer is None:
        return Grade(Outcome.UNPARSED, reason=reading.reason)
    return Grade(Outcome.WRONG, reading.answer)
