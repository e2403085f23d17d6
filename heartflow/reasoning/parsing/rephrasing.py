"""A second reading, with roundabout wordings put as a family's grammar has them.

A family's rephrasings.yaml gives, for each language, rules of `[pattern, replacement]`, applied in
order. A third pattern is one that the text must have for the rule to keep its meaning. `scenes` and
`wary` are as in asides.py; an opening scene stays in a text that has `scenes_unless`.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from heartflow.reasoning.abstention import Undetermined, Unreadable
from heartflow.reasoning.options import means_undetermined
from heartflow.reasoning.parsing.asides import Asides
from heartflow.reasoning.problem import Problem, Solution
from heartflow.resources import load_data
from heartflow.text import Language

# Longer texts are prose, and not worth a second reading.
_LONGEST = 320
# A premise, and then something more.
_SEVERAL_CLAUSES = re.compile(r"[,.;。] ?\w|\? ?\w| if | between ")


def solve_or_rephrase(
    problem: Problem, package: str | None, answer: Callable[[Problem], Solution]
) -> Solution:
    try:
        return answer(problem)
    except (Unreadable, Undetermined) as stumble:
        if len(problem.text) > _LONGEST or not _SEVERAL_CLAUSES.search(problem.text):
            raise
        text, options = _rules(package, problem.language).apply(problem.text), _yes_or_no(problem)
        if (text, options) == (problem.text, problem.options):
            raise
        try:
            solution = answer(replace(problem, text=text, lowered=text.lower(), options=options))
        except Unreadable:
            raise stumble from None  # It quotes the words that were really written.
        if means_undetermined(solution.answer):
            raise  # What was left out may have settled it.
    if solution.choice is None:
        return solution
    return Solution(problem.options[solution.choice], solution.proof, solution.choice)


def _yes_or_no(problem: Problem) -> tuple[str, ...]:
    """Chinese answers 可信吗 with 可信 or 不可信."""
    if len(problem.options) == 2 and problem.language == "zh":
        yes, no = sorted(problem.options, key=len)
        word = re.escape(yes)
        asks = rf"[,。][^,。不没]*(?:{word}了?吗|{word}[不没]{word}[^,。不没]*)\??$"
        if no in (f"不{yes}", f"没{yes}") and re.search(asks, problem.text):
            return tuple("是" if option == yes else "否" for option in problem.options)
    return problem.options


class _Rules:
    def __init__(self, package: str | None, language: Language) -> None:
        data = load_data(package, "rephrasings.yaml")[language]
        parts = data.get("parts", {})

        def compiled(pattern: str) -> re.Pattern[str]:
            return re.compile(re.sub("<([a-z]+)>", lambda name: f"(?:{parts[name[1]]})", pattern))

        self._asides = Asides(language, data) if "scenes" in data else None
        self._keeps_scene = compiled(data.get("scenes_unless", "^$"))
        self._rules = [
            (compiled(old), new, compiled("".join(needed))) for old, new, *needed in data["rules"]
        ]

    def apply(self, text: str) -> str:
        if self._asides and not self._keeps_scene.search(text):
            text = self._asides.without_scene(text)
        for pattern, replacement, needed in self._rules:
            if needed.search(text):
                text = pattern.sub(replacement, text)
        return text


_rules = cache(_Rules)
