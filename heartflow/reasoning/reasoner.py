"""Offer a question to each family, and turn the first proof into a verdict."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.obeying import Unmet, obey
from heartflow.reasoning.posing import MAX_CHARACTERS, Posing, posings
from heartflow.reasoning.problem import Solution
from heartflow.reasoning.registry import Family, families
from heartflow.text import language_of


@dataclass(frozen=True, slots=True)
class Verdict:
    """An answer with its proof or, where `answer` is None, the reason for abstaining."""

    answer: str | None = None
    choice: int | None = None
    proof: str = ""
    solver: str | None = None
    reason: str | None = None


def reason(question: str, choices: Sequence[str] | None = None) -> Verdict:
    """Prove an answer to `question`, or abstain. Options may also be written inside it."""
    return reason_with(families(), question, choices)


def reason_with(
    asked: Mapping[str, Family], question: str, choices: Sequence[str] | None
) -> Verdict:
    given = [str(choice) for choice in choices or ()]
    unread = []
    try:
        for posing in posings(question, given):
            verdict = _offer(asked, posing, given)
            if verdict.solver:
                return verdict
            unread.append(verdict)
    except Abstain as abstention:
        return Verdict(reason=abstention.explain(language_of(question[:MAX_CHARACTERS])))
    return unread[0]


def _offer(asked: Mapping[str, Family], posing: Posing, given: Sequence[str]) -> Verdict:
    """`solver` is set where a family read the whole question, whether or not it has an answer."""
    problem, verdict, unread = posing.problem, None, []
    has_requests = bool(problem.requests.asked)
    for name, solve in asked.items():
        try:
            if has_requests:
                problem.requests.release()
            if (solution := solve(problem)) is not None:
                return _verdict(posing, name, solution, given)
        except Unreadable as stumble:
            unread.append(stumble.with_traceback(None))  # Its frames would make a cycle.
        except Abstain as abstention:
            verdict = verdict or Verdict(solver=name, reason=abstention.explain(problem.language))
    if verdict:
        return verdict
    if not unread:
        return Verdict(reason=problem.say("no rule reads this question", "没有规则能读懂这道题"))
    furthest = max(unread, key=lambda stumble: problem.lowered.find(stumble.fragment.lower()))
    return Verdict(reason=furthest.explain(problem.language))


def _verdict(posing: Posing, family: str, solution: Solution, given: Sequence[str]) -> Verdict:
    framed = posing.framed
    if solution.choice is not None and framed.stands_for:
        label = framed.stands_for[solution.choice]
        solution = replace(solution, answer=framed.labels[label], choice=label)
    if posing.is_menu and framed.labels and solution.choice is None:
        raise Unmet
    solution = obey(posing.problem, solution)
    choice = None if posing.is_menu else solution.choice
    answer = given[choice] if given and choice is not None else solution.answer
    return Verdict(answer, choice, "\n".join(solution.proof), family)
