"""Score a case in which several options must all be chosen, and no other."""

from heartflow.models import Reply
from heartflow.models.reading import Reading, read_reply, read_selection
from heartflow_evals.cases import Case
from heartflow_evals.results import Grade, Outcome


def selection_in(case: Case, reply: Reply, read: str) -> Reading:
    if read == "auto":
        return read_selection(reply, case.choices)
    found = read_reply(reply, (), read)
    return found if found.answer is None else read_selection(Reply(found.answer), case.choices)


def score_selection(case: Case, reply: Reply, read: str = "auto") -> Grade:
    reading = selection_in(case, reply, read)
    if reading.answer is None:
        return Grade(Outcome.UNPARSED, reply=reply.text, reason=reading.reason)
    is_right = {case.choices[index] for index in reading.value} == set(case.all_of or ())
    return Grade(Outcome.CORRECT if is_right else Outcome.WRONG, reading.answer, reply=reply.text)
