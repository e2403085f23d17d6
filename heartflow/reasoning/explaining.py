"""Show how a question was read, or where reading stopped, for `heartflow ask --explain`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.parsing.trace import Reading, tracing
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.reasoner import Verdict, reason_with
from heartflow.reasoning.registry import Family, families

_MOST_READINGS = 3


def explain(question: str, choices: Sequence[str] | None = None) -> tuple[Verdict, list[str]]:
    """The verdict that `reason` gives, and lines that say what each family made of the question."""
    log = _Log()
    watched = {name: partial(log.watch, name, solve) for name, solve in families().items()}
    return reason_with(watched, question, choices), log.lines


@dataclass(slots=True)
class _Log:
    lines: list[str] = field(default_factory=list)
    problem: Problem | None = None

    def watch(self, name: str, solve: Family, problem: Problem) -> Solution | None:
        if problem is not self.problem:
            self._begin(problem)
        with tracing() as readings:
            try:
                solution = solve(problem)
            except Unreadable as stumble:
                self.lines.append(f'  {name}: stopped at "{_one_line(stumble.fragment)}"')
                raise
            except Abstain as abstention:
                self._show(f"{name}: abstained, as {abstention.explain('en')}", readings)
                raise
        if solution is not None:
            self._show(f"{name}: answered {_one_line(solution.answer)}", readings)
        return solution

    def _begin(self, problem: Problem) -> None:
        heading = "Then tried as" if self.problem else "Read as"
        self.lines.append(f"{heading}: {_one_line(problem.text)}")
        self.problem = problem
        if problem.options:
            self.lines.append(f"  options: {_one_line(' | '.join(problem.options))}")
        if asked := problem.requests.asked:
            said = ", ".join(f"{name} = {value}" for name, value in asked.items())
            self.lines.append(f"  requests: {said}")

    def _show(self, outcome: str, readings: list[Reading]) -> None:
        self.lines.append(f"  {outcome}")
        by_text: dict[str, list[list[str]]] = {}
        for reading in readings:
            outlines = by_text.setdefault(reading.text, [])
            if (outline := reading.outline()) not in outlines and len(outlines) < _MOST_READINGS:
                outlines.append(outline)
                self.lines += [f"    {_one_line(line)}" for line in outline]


def _one_line(text: str) -> str:
    return text.replace("\n", " ⏎ ")
