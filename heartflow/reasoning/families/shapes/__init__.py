"""Name the shape that an SVG path draws."""

import re
from functools import cache

from heartflow.reasoning.abstention import Abstain, Undetermined, Unreadable
from heartflow.reasoning.numerals import parse_integer
from heartflow.reasoning.options import answer_value, bare, choose
from heartflow.reasoning.parsing.wording import grammar_of
from heartflow.reasoning.problem import Problem, Solution
from heartflow.resources import load_data

_DATA = r"[Mm] ?-?[0-9.]{1,20}[ ,-][-MmLlHhVvAaZz0-9., ]*[0-9Zz](?![A-Za-z])"
_PATH = re.compile(rf"""(?:<path )?(?:d ?= ?)?["'`]?\b({_DATA})["'`]?(?: ?/?>(?:</path>)?)?""")
_LONG_NUMBER = re.compile("[0-9]{20}")


@cache
def _names() -> dict[str, dict[str, list[str]]]:
    names: dict[str, dict[str, list[str]]] = load_data(__package__, "words.yaml")
    return names


@cache
def _meanings() -> dict[str, str]:
    return {w: name for name, each in _names().items() for words in each.values() for w in words}


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    if not ("path" in text or "svg" in text or "路径" in text or 'd="m' in text or " l " in text):
        return None
    found = _PATH.search(problem.text)
    if not found or _LONG_NUMBER.search(found[1]):
        return None
    question = f"{problem.text[: found.start()]}▦{problem.text[found.end() :]}"
    asked = {clause.kind for clause in grammar_of(__package__, problem.language).read(question)}
    # "This path looks like a" leaves the asking to its options.
    if len(asked - {"given"}) != 1 and not (asked == {"given"} and problem.options):
        raise Unreadable(question)

    from heartflow.reasoning.solvers.figures import identify  # Most questions never need svg.path.

    figure = identify(found[1])
    if figure is None:
        raise Abstain("the path draws no single named figure", "这条路径画的不是一个有名称的图形")
    names = [_names()[name][problem.language][0] for name in figure.names]
    sides = ", ".join(f"{side:.2f}" for side in figure.sides) or "-"
    proof = [
        problem.say(
            f"One unbroken stroke. Arcs: {figure.arcs}. Straight sides: {len(figure.sides)}, "
            f"of lengths {sides}.",
            f"一笔画成：{figure.arcs} 段圆弧，{len(figure.sides)} 条直边，边长 {sides}。",
        ),
        problem.say(f"So it is: {', '.join(names)}.", f"所以它是：{'、'.join(names)}。"),
    ]
    if "sides" in asked:
        if figure.arcs or len(figure.sides) == 1:
            raise Undetermined
        return answer_value(
            problem, len(figure.sides), str(len(figure.sides)), parse_integer, proof
        )
    if not problem.options:
        return Solution(names[0], proof)

    def holds(option: str) -> bool:
        meaning = _meanings().get(bare(option).removeprefix("a ").removeprefix("an "))
        if meaning is None:
            raise Unreadable(option)
        return meaning in figure.names

    return choose(problem, holds, proof)
