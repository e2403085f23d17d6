"""Compare an attempt with what its case expects: an answer, labels, a record, or no answer."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from heartflow.cascade import Attempt
from heartflow.models import Reply
from heartflow.models.reading import Reading, read_reply, without_thinking
from heartflow.models.reading.json_values import value_at
from heartflow.models.reading.reader import why_unfinished
from heartflow.models.reading.result import EMPTY
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.plain import as_plain, as_text
from heartflow_evals.results import Grade, Outcome
from heartflow_evals.scoring.classes import score_labels, score_out_of_scope
from heartflow_evals.scoring.labels import Labels, Named
from heartflow_evals.scoring.records import RecordComparison


class Grader:
    """`how` says how to read the attempt's reply. With None, its answer is taken as it is."""

    def __init__(self, dataset: Dataset) -> None:
        self._dataset = dataset
        self._labels = Labels(dataset.labels, dataset.out_of_scope)

    def grade(self, case: Case, attempt: Attempt, how: str | None) -> Grade | None:
        """None for a case with one answer to compare, in free text or among choices."""
        reply = None if how is None else Reply(attempt.reply or "", attempt.finish_reason)
        if case.expected is not None:
            return _score_record(case, attempt.answer, reply, how)
        if not case.expects:
            return _score_output(attempt)
        if attempt.answer is None:
            return None
        is_class = bool(self._dataset.labels) and not case.matcher
        if not case.choices and (is_class or case.all_of is not None):
            labels = self._labels if is_class else Labels(case.all_of or ())
            named = self._named(labels, attempt, reply, how)
            if not is_class and isinstance(named, Named):  # Then anything may be in a set.
                return replace(score_labels(case, named, is_reply=False), reason=None, labels=())
            return score_labels(case, named, is_reply=reply is not None)
        if self._dataset.out_of_scope and self._declines(case, attempt, reply, how):
            return score_labels(case, Named(declines=True), is_reply=False)
        if case.out_of_scope and reply and how:
            return score_out_of_scope(case, reply, how)
        return Grade(Outcome.WRONG, as_text(attempt.answer)) if case.out_of_scope else None

    def _declines(self, case: Case, attempt: Attempt, reply: Reply | None, how: str | None) -> bool:
        """Unless "none" is one of the case's own answers or choices."""
        named = self._named(self._labels, attempt, reply, how)
        own = (self._labels.in_value(text) for text in (*case.choices, *case.answers))
        return isinstance(named, Named) and named.declines and not any(o.declines for o in own)

    @staticmethod
    def _named(
        labels: Labels, attempt: Attempt, reply: Reply | None, how: str | None
    ) -> Named | Reading:
        if reply and how:
            return labels.in_reply(reply, how)
        return labels.in_value(as_plain(attempt.answer))


def picked(attempt: Attempt, how: str) -> Attempt:
    """With `json:PATH`, the answer of a function that returns a record is that field of it."""
    if not how.startswith("json:") or attempt.answer is None:
        return attempt
    value = as_plain(attempt.answer)
    if isinstance(value, str):
        value = read_reply(Reply(value), (), "json").value
    try:
        found = value_at(value, how.removeprefix("json:")) if isinstance(value, Mapping) else None
    except LookupError:
        return attempt
    return attempt if found is None else replace(attempt, answer=found, choice=None)


def _score_record(case: Case, answer: Any, reply: Reply | None, how: str | None) -> Grade | None:
    value, reason = as_plain(answer), None
    if reply and how:
        reading = read_reply(reply, (), "json" if how == "auto" else how)
        value, reason = reading.answer if reading.value is None else reading.value, reading.reason
    if isinstance(value, str):
        reading = read_reply(Reply(value), (), "json")
        value, reason = value if reading.value is None else reading.value, reading.reason
    compared = RecordComparison(case.expected, value, case.tolerances)
    if value is None:
        outcome = Outcome.UNPARSED if reply else Outcome.ABSTAINED
        return Grade(outcome, reason=reason, fields=compared.fields)
    outcome = Outcome.CORRECT if compared.is_same else Outcome.WRONG
    return Grade(outcome, as_text(value), reason=compared.difference, fields=compared.fields)


def _score_output(attempt: Attempt) -> Grade:
    """The case has only checks, so any whole output will do until they have run."""
    if attempt.reply is None:
        if attempt.answer is None:
            return Grade(Outcome.ABSTAINED)
        return Grade(Outcome.CORRECT, as_text(attempt.answer))
    text = without_thinking(attempt.reply)
    if fault := why_unfinished(Reply(text, attempt.finish_reason)) or (None if text else EMPTY):
        return Grade(Outcome.UNPARSED, reason=fault.reason)
    return Grade(Outcome.CORRECT, text)
