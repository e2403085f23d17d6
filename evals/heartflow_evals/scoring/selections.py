"""Score a case in which several options must all be chosen, and no other."""

from heartflow.models import Reply
from heartflow.models.reading import read_reply, read_selection
from heartflow_evals.cases import Case
from heartflow_evals.results import Grade, Outcome


def score_selection(case: Case, reply: Reply, read: str = "auto") -> Grade:
    if read == "auto":
        reading = read_selection(reply, case.choices)
    elif (reading := read_reply(reply, (), read)).answer is not None:
        reading = read_selection(Reply(reading.answer), case.choices)
    if reading.answer is None:
        return Grade(Outcome.UNPARSED, reply=reply.text, reason=reading.reason)
    is_right = {case.choices[index] for index in reading.value} == set(case.all_of or ())
    return Grade(Outcome.CORRECT if is_right else Outcome.WRONG, reading.answer, reply=reply.text)
