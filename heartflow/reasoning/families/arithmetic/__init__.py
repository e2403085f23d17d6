"""Arithmetic and boolean expressions in symbols and words, percentages, and comparisons."""

import re

from heartflow.reasoning.abstention import Abstain, Ambiguous, Unreadable
from heartflow.reasoning.families.arithmetic.answers import answer_number
from heartflow.reasoning.families.arithmetic.claims import CONNECTIVES, bound, decide
from heartflow.reasoning.families.arithmetic.factors import answer_factors
from heartflow.reasoning.families.arithmetic.notation import (
    boolean_grammar,
    check_share,
    check_units,
    grammar_for,
    refuse_disputed,
    symbols,
    tidy,
    value,
)
from heartflow.reasoning.families.arithmetic.picking import pick
from heartflow.reasoning.families.arithmetic.ratios import answer_ratio
from heartflow.reasoning.families.arithmetic.series import with_series_summed
from heartflow.reasoning.families.arithmetic.shorthand import without_exponents
from heartflow.reasoning.formats import ROUNDINGS, take_format
from heartflow.reasoning.numerals import show_number, show_rounded
from heartflow.reasoning.options import answer_truth
from heartflow.reasoning.parsing.grammar import Grammar, agreed
from heartflow.reasoning.parsing.patterns import Meaning, Tree
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.expression import parse, root_to_round, value_of
from heartflow.resources import load_data

MAX_CHARACTERS = 240

_QUESTION_FILES = {"en": "english_questions.yaml", "zh": "chinese_questions.yaml"}
_WORDS = load_data(__package__, "words.yaml")
_CUE = re.compile("|".join(_WORDS["cues"]))
_ONLY_SYMBOLS = re.compile(r"([-+*^()0-9 ]+)= ?\??")
_ONLY_BOOLEANS = re.compile(r"((?:(?:true|false|not|and|or|[()]) )+)is")
_SIMPLIFY = re.compile("|".join(_WORDS["simplify"]))
_TWO_WAYS = re.compile("|".join(_WORDS["two_ways"]))
_CODE = re.compile("python|code|程序|代码")
# Division, powers, decimals and chains of signs vary between programming languages.
_DIFFERS_IN_CODE = re.compile(r"[/^%!&|]|\.[0-9]|(?<![=<>])=(?!=)")
_YES_OR_NO = re.compile(
    r"(?:^|[,.] )(?:is|does) .*(?<!and)(?<![ x]or)(?<!not)(?<! is)(?<!=) true\??$"
)
_TRUTH = re.compile(r"(?<!is it )true|false")
_CHINESE_TRUTH = re.compile(r"真(?!的|值)|假(?![设如])")
_TIMES_SIGN = re.compile(r"(?<=[0-9)])(?<!\b0)(?:x(?=[0-9(])| x (?=-?[0-9(.]))")
_DATE_OR_TELEPHONE = re.compile(r"\b(?:\d{4}[-/]\d\d?[-/]\d\d?|\d{1,3}[-/]\d{1,3}[-/]\d{4})\b")
# A score or a range; or "true or false?", which asks nothing.
_NO_SUM = re.compile(r"(?:[0-9]+(?:[-/][0-9]+)+|true|false|true or false)[?.]?")
# In Chinese, and in a run such as 100,200,300, a comma may well part two numbers.
_COMMA_IN_NUMBER = re.compile(r"(?<=[0-9]),(?=[0-9]{3})")
_RUN_OF_NUMBERS = re.compile(r"[0-9]{2},[0-9]{3},[0-9]{3}")


def solve(problem: Problem) -> Solution | None:
    if found := _ONLY_SYMBOLS.fullmatch(problem.text):
        return _calculate(problem, found[1], "")
    text = problem.lowered
    if len(text) > MAX_CHARACTERS:
        return None
    if found := _ONLY_BOOLEANS.fullmatch(text):
        return agreed(_judge(problem, c) for [c] in boolean_grammar().meanings(found[1], "claim"))
    grammar = grammar_for(problem.language, __package__, _QUESTION_FILES[problem.language])
    if not grammar.knows_opening(text) or not _CUE.search(text) or _NO_SUM.fullmatch(text):
        return None
    currencies = sum(any(name in text for name in names) for names in _WORDS["currencies"])
    if currencies > 1 or _DATE_OR_TELEPHONE.search(text):
        raise Unreadable(problem.text)
    text = with_series_summed(tidy(without_exponents(text)))
    meanings = _meanings(grammar, problem, _TIMES_SIGN.sub("×", text))
    refuse_disputed(text)
    if _TWO_WAYS.search(text):
        raise Ambiguous
    return agreed(_answer(problem, meaning) for meaning in meanings)


def _meanings(grammar: Grammar, problem: Problem, text: str) -> list[Meaning]:
    texts = {text}
    if problem.language == "zh" or _RUN_OF_NUMBERS.search(text):
        texts.add(_COMMA_IN_NUMBER.sub(", ", text))
    meanings, failures = [], []
    for variant in sorted(texts):
        try:
            meanings += grammar.meanings(variant)
        except Unreadable as failure:
            failures.append(failure)
    if not meanings:
        raise failures[0]
    return meanings


def _answer(problem: Problem, meaning: Meaning) -> Solution:
    match meaning:
        case ["same", first, second, *rest] if first == second:
            return _answer(problem, tuple(rest))
        case ["positive", expression] if value(expression) > 0:
            return _answer(problem, ("value", expression))
        case ["value", expression]:
            check_units((expression,), problem.text, value)
            return _calculate(problem, symbols(expression), "")
        case ["fraction", expression]:
            return _calculate(problem, symbols(expression), "fraction")
        case ["whole", expression]:
            if value(expression).denominator > 1:
                raise Abstain("it doesn't go a whole number of times", "不能整除")
            return _calculate(problem, symbols(expression), "")
        case ["percent", expression]:
            if "%" in symbols(expression):
                raise Ambiguous  # "What percent is 20% of 50?"
            return _calculate(problem, symbols(expression), "percent")
        case ["as_percent", expression]:
            check_share(parse(symbols(expression)), value(expression))
            return _calculate(problem, symbols(expression), "percent")
        case ["ratio", *terms]:
            return answer_ratio(problem, [value(term) for term in terms])
        case ["claim", claim, *bindings]:
            return _judge(problem, bound(claim, bindings))
        case ["pick", (str(extreme), place, *target), *rivals]:
            return pick(problem, extreme, value(place), [value(each) for each in target], rivals)
        case ["factors", str(kind), number]:
            return answer_factors(problem, kind, value(number))
    raise Unreadable(problem.text)


def _calculate(problem: Problem, expression: str, form: str) -> Solution:
    steps: list[str] = []
    tree, asked = parse(expression), take_format(problem.requests)
    if asked.get("form") == "percent" and "%" in expression and not expression.endswith("%)"):
        raise Ambiguous  # "15% of 80, in percent" may be asking for the 15% back.
    if not asked.keys().isdisjoint(ROUNDINGS) and (root := root_to_round(tree)) is not None:
        return answer_number(problem, root, form, [f"{expression} = {show_rounded(root, 8)}…"])
    number = value_of(tree, steps)
    if asked.get("form") == "percent":
        check_share(tree, number)
    is_bare = not steps or expression == str(number) == show_number(number)
    if is_bare and not (form or asked or (problem.options and "?" in problem.text)):
        raise Unreadable(problem.text)  # "What is 42?" isn't a sum.
    if expression.isdigit() and asked == {"form": "decimal"}:
        raise Ambiguous  # "101 in decimal" starts from another base.
    has_fractions = "/" in expression.replace("(1/2) ×", "") and "." not in expression
    if not form and has_fractions and (len(steps) > 1 or _SIMPLIFY.search(problem.lowered)):
        form = "fraction"
    total = f"{expression.strip()} = {show_number(number)}"
    return answer_number(problem, number, form, steps if len(steps) == 1 else [*steps, total])


def _judge(problem: Problem, claim: Tree) -> Solution:
    if _CODE.search(problem.lowered) and _DIFFERS_IN_CODE.search(problem.text):
        raise Ambiguous
    steps: list[str] = []
    truth = decide(claim, steps)
    if not steps:
        raise Unreadable(problem.text)
    if not problem.options and not _YES_OR_NO.search(problem.lowered):
        if _CHINESE_TRUTH.search(problem.text):
            return Solution("真" if truth else "假", steps)
        if claim[0] in ("not", *CONNECTIVES) or _TRUTH.search(problem.lowered):
            return Solution(str(truth), steps)
    return answer_truth(problem, truth, steps)
