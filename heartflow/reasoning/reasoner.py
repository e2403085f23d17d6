"""Offer a question to each family, and turn the first proof into a verdict."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from heartflow.reasoning.abstention import Abstain, OverLimit, Unreadable
from heartflow.reasoning.casual import plainly
from heartflow.reasoning.framing import strip_framing
from heartflow.reasoning.layout import normalise, split_options, strip_labels, strip_letters
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.registry import families
from heartflow.text import language_of

MAX_CHARACTERS = 20_000
MAX_OPTIONS = 200
MAX_DIGIT_RUN = 1000

_LONG_NUMBER = re.compile(rf"\d(?<!\d\d)\d{{{MAX_DIGIT_RUN}}}")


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
    given = [str(choice) for choice in choices or ()]
    try:
        problem = _pose(question, given)
    except Abstain as abstention:
        return Verdict(reason=abstention.explain(language_of(question[:MAX_CHARACTERS])))

    verdict = _offer(problem)
    if (
        verdict.solver is None
        and (plain := plainly(problem.text, problem.language)) != problem.text
    ):
        second = _offer(replace(problem, text=plain, lowered=plain.lower()))
        verdict = second if second.solver else verdict
    if given and verdict.choice is not None:
        return replace(verdict, answer=given[verdict.choice])
    return verdict


def _offer(problem: Problem) -> Verdict:
    """`solver` is set where a family read the whole question, whether or not it has an answer."""
    verdict, unread = None, []
    for name, solve in families().items():
        try:
            solution = solve(problem)
        except Unreadable as stumble:
            unread.append(stumble)
        except Abstain as abstention:
            verdict = verdict or Verdict(solver=name, reason=abstention.explain(problem.language))
        else:
            if solution is not None:
                return Verdict(solution.answer, solution.choice, "\n".join(solution.proof), name)
    if verdict:
        return verdict
    if not unread:
        return Verdict(reason=problem.say("no rule reads this question", "没有规则能读懂这道题"))
    furthest = max(unread, key=lambda stumble: problem.lowered.find(stumble.fragment.lower()))
    return Verdict(reason=furthest.explain(problem.language))


def _pose(question: str, given: list[str]) -> Problem:
    if len(question) + sum(map(len, given)) > MAX_CHARACTERS:
        raise OverLimit(f"{MAX_CHARACTERS:,} characters", f"{MAX_CHARACTERS:,} 个字符")
    if _LONG_NUMBER.search(" ".join([question, *given])):
        raise OverLimit(f"{MAX_DIGIT_RUN:,} digits in a number", f"一个数最多 {MAX_DIGIT_RUN:,} 位")
    whole = strip_labels(normalise(question))
    text, options = split_options(whole)
    if given and tuple(given) != options:
        offered = strip_letters([normalise(choice) for choice in given])
        letters = "".join(option.strip("().") for option in offered).upper()
        if not (len(options) == len(offered) and letters == ascii_uppercase[: len(options)]):
            # A list in the question that isn't the options is part of the question.
            text = text if sorted(options) == sorted(offered) else whole
            options = offered
    if len(options) > MAX_OPTIONS:
        raise OverLimit(f"{MAX_OPTIONS} options", f"{MAX_OPTIONS} 个选项")
    text = strip_framing(text)
    return Problem(text, options, language_of(text), text.lower())
