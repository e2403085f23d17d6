"""Propositional and quantified logic: validity, what follows, and formal fallacies by name."""

import re

from heartflow.reasoning.problem import Problem, Solution

# No argument can do without a word of each kind, and most other questions lack one.
_RULE_CUES = {
    "en": (
        *("if ", "all ", "every", "each ", "no ", "not ", "n't", "nobody", "nothing", "none "),
        *("some", " or ", "unless", "only ", "when", " are ", "any", "valid", "true", "suffic"),
        *("necess", "impl", "requir", "must", "who", " is a", "least", "provided", "long as"),
        *("time ", "need", "enough", "never", "always", "guarantee", "mean"),
    ),
    "zh": tuple("就都才或则些非是若没要果至的不必只"),
}
# Some questions hold their one premise: "what is the negation of ...".
_OWN_PREMISE = ("equivalent", "negation of", "contrapos", "contradictory", "verse of", "that mean")
_PREMISE_CUES = (". ", ",", "\n", ";", '." ', " from ", " imply", "the same as", *_OWN_PREMISE)
_QUESTION_CUES = (
    *("?", "true", "valid", "follows", "conclu", "fallac", "argument", "example", "infer"),
    *(" or f", "condition for", "logical error", "flaw", "syllog", *_OWN_PREMISE),
)
_UNMARKED_QUESTION = re.compile(r"[.,\n] ?(?:is|are|am|do|does|did|can|will|was|must|wh\w+|so)\b")
_VERDICTS = frozenset(("true", "valid", "entailment"))
_DATE_OR_TABLE_ROW = re.compile(r"/\w\w/\w{4}|, [0-9]+, [0-9]")
_ENDING = 80


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    if problem.language == "en" and not _has_premise_and_question(text, problem.options):
        return None
    if not _has_any(text, _RULE_CUES[problem.language]):
        return None
    # The grammars take a while to load.
    from heartflow.reasoning.families.logic.answering import answer

    if problem.language == "zh":
        from heartflow.reasoning.families.logic.chinese import Chinese

        return answer(problem, Chinese(problem))
    from heartflow.reasoning.families.logic.english import English

    return answer(problem, English(problem))


def _has_premise_and_question(text: str, options: tuple[str, ...]) -> bool:
    if text.startswith(("how ", "why ")) or not _has_any(text, _PREMISE_CUES):
        return False
    if text.startswith("which ") and "?" not in text[:-1]:
        return _has_any(text, (*_OWN_PREMISE, "the same", "given", " from "))
    asks = (
        _has_any(text, _QUESTION_CUES)
        or not _VERDICTS.isdisjoint(map(str.lower, options[:3]))
        or _UNMARKED_QUESTION.search(text[-_ENDING:]) is not None
    )
    return asks and not ("how many" in text or _DATE_OR_TABLE_ROW.search(text))


def _has_any(text: str, cues: tuple[str, ...]) -> bool:
    return any(map(text.__contains__, cues))
