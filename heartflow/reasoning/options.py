"""Check the options against what a solver found. Every option must be read."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from heartflow.reasoning.abstention import Abstain, Undetermined, Unreadable
from heartflow.reasoning.problem import Problem, Solution
from heartflow.resources import load_data

T = TypeVar("T")

_WORDS = {kind: frozenset(words) for kind, words in load_data(__package__, "options.yaml").items()}


def bare(option: str) -> str:
    """An option in lower case, without its final punctuation."""
    return option.lower().rstrip(" .。!")


def means_undetermined(option: str) -> bool:
    return bare(option) in _WORDS["undetermined"]


def read_truth(option: str) -> bool | None:
    word = bare(option)
    return True if word in _WORDS["affirmative"] else False if word in _WORDS["negative"] else None


def choose(problem: Problem, holds: Callable[[str], bool | None], proof: Sequence[str]) -> Solution:
    """Pick the one option that holds.

    `holds` gives True where an option is proven, False where it is refuted and None where the
    premises leave it open. It raises `Unreadable` for an option that it can't read. "Cannot be
    determined" is picked where none is proven and one is open; "none of the above" where all
    are refuted.
    """
    proven, undetermined, none_of_them = [], [], []
    is_open = False
    for index, option in enumerate(problem.options):
        word = bare(option)
        if word in _WORDS["undetermined"]:
            undetermined.append(index)
        elif word in _WORDS["none"]:
            none_of_them.append(index)
        elif (truth := holds(option)) is None:
            is_open = True
        elif truth:
            proven.append(index)
    picked = proven or (undetermined if is_open else none_of_them)
    if len(picked) > 1:
        raise Abstain("more than one option is true", "不止一个选项成立")
    if not picked:
        raise Undetermined() if is_open else Abstain("no option is true", "没有一个选项成立")
    return Solution(problem.options[picked[0]], proof, picked[0])


def answer_value(
    problem: Problem, value: T, shown: str, read: Callable[[str], T | None], proof: Sequence[str]
) -> Solution:
    """Answer with `shown`, or with the option that `read` turns into `value`."""
    if not problem.options:
        return Solution(shown, proof)

    def holds(option: str) -> bool:
        offered = read(option)
        if offered is None:
            raise Unreadable(option)
        return offered == value

    return choose(problem, holds, proof)


def answer_truth(problem: Problem, truth: bool | None, proof: Sequence[str]) -> Solution:
    """Answer a yes-or-no question. `truth` is None where the premises leave it open."""
    if truth is not None:
        shown = problem.say("Yes", "是") if truth else problem.say("No", "否")
        return answer_value(problem, truth, shown, read_truth, proof)

    def holds(option: str) -> None:
        if read_truth(option) is None:
            raise Unreadable(option)

    if not problem.options:
        raise Undetermined
    return choose(problem, holds, proof)
