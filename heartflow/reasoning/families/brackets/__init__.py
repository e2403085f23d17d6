"""Close a sequence of brackets, or say whether it is balanced."""

import re

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.options import answer_truth, answer_value, choose
from heartflow.reasoning.parsing.wording import grammar_of
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.nesting import Nesting, nest

_CUES = ("bracket", "paren", "balanced", "括号")
_SEQUENCE = re.compile(r"[][(){}<>][][(){}<> ]*")
_RUN = re.compile(r"[][(){}<>] ?[][(){}<>]|[(\[{<]$")
# Algebra between brackets. A comma could make it an interval, and < or > a comparison.
_TERM = r"(?:[-+*/^0-9]|\b[a-z]\b)"
_FORMULA = re.compile(
    rf"[(\[{{][][(){{}} ]*+{_TERM}(?:[][(){{}} ]|{_TERM})*(?:[][(){{}}]|[-+*/^] ?[0-9a-z]\b)"
)
# The closer that a question speaks of, and the sequence doesn't include.
_MENTION = re.compile(r"(?<=many )(more )?\)(?:'?s)?(?= )|(?<=几个) ?\)")
_OPERAND = re.compile(r"[^][(){}]")
_SHORT = 150
_PLACEHOLDER = "▦"


def solve(problem: Problem) -> Solution | None:
    cued = any(map(problem.lowered.__contains__, _CUES))
    short = len(problem.text) < _SHORT
    if not (cued or (short and any(map(_RUN.search, (problem.text, *problem.options[:1]))))):
        return None
    text = problem.text
    if set("[]{}<>").isdisjoint(text):
        text = _MENTION.sub(problem.say(r"\1parentheses", "括号"), text)
    if formula := cued and short and _FORMULA.search(text):
        text = text.replace(formula[0], _OPERAND.sub("", formula[0]))
    sequences = _SEQUENCE.findall(text)
    if len(sequences) > 1 or not (sequences or problem.options):
        return None
    grammar = grammar_of(__package__, problem.language)
    try:
        clauses = grammar.read(_SEQUENCE.sub(_PLACEHOLDER, text))
    except Unreadable:
        if cued:
            raise
        return None  # An empty pair is more often the gap in an exam question.
    asked = {clause.kind for clause in clauses} - {"given", "purpose"}
    if len(asked) != 1 or (asked == {"which"}) == bool(sequences):
        raise Unreadable(problem.text)
    if not sequences:
        wanted = not any("negated" in clause for clause in clauses)
        return _pick(problem, wanted)

    typed = sequences[0].strip()
    brackets = typed.replace(" ", "")
    nesting = nest(brackets)
    proof = [_describe(problem, brackets, nesting)]
    if asked == {"balanced"}:
        if not problem.options:
            return answer_truth(problem, nesting.balanced, proof)
        return answer_value(problem, nesting.balanced, "", grammar.truth, proof)
    if formula and asked == {"complete"} and len(nesting.unclosed) > 1:
        raise Abstain("the brackets could close in several places", "括号可以在不止一处闭合")
    if nesting.mismatch is not None:
        raise Abstain("no ending can balance this sequence", "无论怎样补全都无法配对")
    if nesting.balanced:
        raise Abstain("the sequence is already closed", "括号已经全部闭合")
    if len(nesting.unclosed) > 1 and any("single" in clause for clause in clauses):
        raise Abstain("more than one bracket is missing", "缺少的括号不止一个")
    shown = (" " if " " in typed else "").join(nesting.completion)
    proof.append(problem.say(f"Close the innermost first: {shown}", f"由内向外闭合：{shown}"))
    if asked == {"count"}:
        missing = str(len(nesting.unclosed))
        return answer_value(problem, missing, missing, _digits, proof)
    whole = brackets + nesting.completion
    if not problem.options:
        return Solution(shown, proof)
    return choose(problem, lambda option: _brackets(option) in (nesting.completion, whole), proof)


def _pick(problem: Problem, wanted: bool) -> Solution:
    proof: list[str] = []

    def holds(option: str) -> bool:
        brackets = _brackets(option)
        nesting = nest(brackets)
        proof.append(f"{brackets}  {_describe(problem, brackets, nesting)}")
        return nesting.balanced == wanted

    return choose(problem, holds, proof)


def _brackets(option: str) -> str:
    sequence = option.strip("`\"' ")
    if not _SEQUENCE.fullmatch(sequence):
        raise Unreadable(option)
    return sequence.replace(" ", "")


def _digits(option: str) -> str | None:
    number = option.removesuffix("个")
    return number if number.isdecimal() else None


def _describe(problem: Problem, brackets: str, nesting: Nesting) -> str:
    if nesting.mismatch is not None:
        place, bracket = nesting.mismatch + 1, brackets[nesting.mismatch]
        return problem.say(
            f"Bracket {place}, {bracket}, has no matching bracket open just before it.",
            f"第 {place} 个括号 {bracket} 前面没有紧邻的左括号与它配对。",
        )
    if nesting.balanced:
        return problem.say("Every bracket is closed in order.", "每个括号都按顺序闭合。")
    left = " ".join(nesting.unclosed)
    return problem.say(f"Still open after pairing: {left}", f"配对后尚未闭合：{left}")
