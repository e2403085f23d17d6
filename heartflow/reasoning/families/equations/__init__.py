"""Linear equations and small systems of them, in symbols and in words."""

import re
from dataclasses import replace
from fractions import Fraction

from heartflow.reasoning.abstention import Contradiction, Unreadable
from heartflow.reasoning.families.arithmetic.answers import answer_number, read_option, show
from heartflow.reasoning.families.arithmetic.notation import (
    check_share,
    check_units,
    grammar_for,
    refuse_disputed,
    tidy,
)
from heartflow.reasoning.families.arithmetic.ratios import answer_ratio
from heartflow.reasoning.families.equations.changes import answer_change
from heartflow.reasoning.families.equations.defined import with_definition_applied
from heartflow.reasoning.families.equations.reading import Question, pose
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.options import answer_value, choose
from heartflow.reasoning.parsing.grammar import LANGUAGE_FILES, agreed
from heartflow.reasoning.parsing.patterns import Meaning
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.expression import parse

MAX_CHARACTERS = 300

_CUES = ("=", "number", "integer", " x", " equal", "数", "等", "x的", "甲", "多少", "商")
_OPENINGS = ("what plus", "what minus", "what times", "what divided", "what multiplied")
_UNKNOWN = re.compile(r"[a-z数□△○☆几_甲分项]|多少[^?.。]|\( ?\)|\? ?[-+×*÷/=]")
_LONE_LETTER = re.compile(r"(?<![a-z'])[b-z](?![a-z])")
_LAST_LETTER = re.compile(r" [b-z][.?]?$")
_LONE_CAPITAL = re.compile(r"(?<![A-Za-z])[B-Z](?![A-Za-z])")
_SOME_NUMBER = re.compile(
    r"(?<!as )\ba (?:certain )?number|(?<![另中的某])一个小?数|□(?![里中内]|[=是]多少)"
)
# A space where a comma was meant: "x+y=9 x-y=1", "3x=x+8 x是几".
_MISSING_COMMA = re.compile(r"(?<=[0-9]) (?=[0-9]*[a-z][-+0-9a-z ]*=|[a-z] ?[是等为?])")
# f(2) may be a function's value.
_CALL = re.compile(r"(?<![a-z0-9])(?:[fg] ?\(|[a-z]\( ?-?(?:[0-9.]+|[a-z]) ?\))")
_OTHER_REFERENT = re.compile(
    # In 12减去它的一半, 它 is the 12. "One of the two" may be either of 甲 and 乙.
    r"(?:^|,|等于|是)[(0-9][^,数]*它(?!们)|甲.*(?:其中|另)一个"
    # After a first step, "it" may be that step's result.
    r"|[加减乘除][上去以]?[(0-9].*再[^,]*它"
    r"|\b(?:add|subtract|take away|multipl|divid|doubl|tripl|halv).*"
    r"\b(?:add|subtract|take away|by)\w* (?:[^,.]* of |twice |double )?it\b"
)
_UNSTATED_REMAINDER = re.compile("有余数(?!.*余)")
_WHOLE = re.compile("integer|whole number|整数|自然数|余")
_NEGATIVE = re.compile("(?<![0-9a-z)%□△○☆])-|负|相反数")
_ASSIGNMENT = re.compile(r"([a-z]) ?= ?(-?[0-9./]*[0-9])")


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    if len(text) > MAX_CHARACTERS or not _has_cue(text):
        return None
    grammar = grammar_for(
        problem.language, __package__, "unknowns.yaml", LANGUAGE_FILES[problem.language]
    )
    if not grammar.knows_opening(text) or not _UNKNOWN.search(text):
        return None
    capitals = {capital.lower() for capital in _LONE_CAPITAL.findall(problem.text)}
    if capitals & set(_LONE_LETTER.findall(problem.text)) or len(_SOME_NUMBER.findall(text)) > 1:
        raise Unreadable(problem.text)  # X and x, or "a number" twice, may be two unknowns.
    if _CALL.search(text) or _OTHER_REFERENT.search(text) or _UNSTATED_REMAINDER.search(text):
        raise Unreadable(problem.text)
    left, sign, right = tidy(text).partition("=")
    meanings = grammar.meanings(left + sign + _MISSING_COMMA.sub(", ", right))
    if changes := [meaning[1:] for meaning in meanings if meaning[0] == "changing"]:
        refuse_disputed(text)
        return agreed(answer_change(problem, change) for change in changes)
    meanings = list(filter(None, map(with_definition_applied, meanings)))
    questions = [question for meaning in meanings if (question := pose(meaning))]
    if not questions:
        raise Unreadable(problem.text)
    refuse_disputed(text)
    for meaning in filter(pose, meanings):
        check_units(meaning, text, _total)
    solution = agreed(_answer(problem, question) for question in questions)
    if problem.language == "zh" and not _NEGATIVE.search(text):
        for question in questions:
            question.check_amounts()
    return solution


def _total(meaning: Meaning) -> Fraction:
    question = pose(meaning)
    return sum(question.solve().values() if question else (), Fraction())


def _has_cue(text: str) -> bool:
    """A question without a cue word may still end by naming its unknown: Find p."""
    if any(cue in text for cue in _CUES) or text.startswith(_OPENINGS):
        return True
    return bool(_LAST_LETTER.search(text, len(text) - 3))


def _answer(problem: Problem, question: Question) -> Solution:
    values = question.solve()
    if _WHOLE.search(problem.lowered) and any(n.denominator > 1 for n in values.values()):
        raise Contradiction
    proof = [*question.working(), *(f"⇒ {name} = {show_number(n)}" for name, n in values.items())]
    if problem.requests.asked.get("form") == "percent":
        for name, number in values.items():
            check_share(parse(name), number)
    if "分子" in problem.text and any(n <= 0 or n.denominator > 1 for n in values.values()):
        raise Contradiction
    if question.form == "ratio":
        solution = answer_ratio(problem, [*values.values(), Fraction(1)])
        return replace(solution, proof=proof)
    if question.form == "terms":
        shown = "/".join(map(str, values.values()))
        return answer_value(problem, shown, shown, lambda option: option.strip("()"), proof)
    if len(values) == 1:
        [(name, number)] = values.items()
        label = re.compile(rf"^{re.escape(name)} ?= ?", re.IGNORECASE)
        unlabelled = replace(problem, options=tuple(label.sub("", o) for o in problem.options))
        solution = answer_number(unlabelled, number, question.form, proof)
        choice = solution.choice
        return solution if choice is None else replace(solution, answer=problem.options[choice])
    if not problem.options:
        shown = ", ".join(f"{name} = {show(problem, n)}" for name, n in values.items())
        return Solution(shown, proof)

    def holds(option: str) -> bool:
        offered = _ASSIGNMENT.findall(option.lower())
        rest = _ASSIGNMENT.sub("", option.lower()).strip(" ,;")
        if rest not in ("", "and") or sorted(name for name, _ in offered) != sorted(values):
            raise Unreadable(option)
        return all(read_option(number) == values[name] for name, number in offered)

    return choose(problem, holds, proof)
