"""The one stage that cleans a question up: from what was typed to what families see."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from heartflow.reasoning.abstention import OverLimit
from heartflow.reasoning.casual import plainly
from heartflow.reasoning.framing import Framed, unframe, without_courtesy
from heartflow.reasoning.framing.clauses import is_instruction
from heartflow.reasoning.latex import without_latex
from heartflow.reasoning.layout import normalise, split_options, strip_labels, strip_letters
from heartflow.reasoning.problem import Budget, Problem
from heartflow.reasoning.requests import Requests
from heartflow.reasoning.scenes import without_scene
from heartflow.text import language_of

MAX_CHARACTERS = 20_000
MAX_OPTIONS = 200
MAX_DIGIT_RUN = 1000

_LONG_NUMBER = re.compile(rf"\d(?<!\d\d)\d{{{MAX_DIGIT_RUN}}}")


@dataclass(slots=True)
class Posing:
    """`is_menu` says that any options came from a clause such as "answer yes or no"."""

    problem: Problem
    framed: Framed
    is_menu: bool


def posings(question: str, choices: Sequence[str]) -> Iterator[Posing]:
    """Ways to put the question. Each is worked out only if no family could read the one before."""
    text, options = _separate(question, choices)
    budget, tried = Budget(), []
    for framed in _wordings(text, options):
        if framed not in tried:
            tried.append(framed)
            words, requests = framed.text, Requests(framed.requests)
            language = language_of(words)
            problem = Problem(words, framed.options, language, words.lower(), budget, requests)
            if framed.stands_for:
                problem = replace(problem, has_entailment_labels=True)
            yield Posing(problem, framed, is_menu=not options)


def _wordings(text: str, options: tuple[str, ...]) -> Iterator[Framed]:
    yield (framed := unframe(text, options))
    candidates = [framed]
    if framed.text != text:
        yield (as_written := without_courtesy(text, options))
        candidates.append(as_written)
    for each in candidates:
        language = language_of(each.text)
        if (rest := without_scene(each.text, language)) != each.text:
            yield replace(each, text=rest)
        plain = plainly(without_latex(each.text), language)
        if plain != each.text:
            plain = without_courtesy(plain, options).text
            yield replace(each, text=plain)
            yield replace(each, text=without_scene(plain, language))


def _separate(question: str, given: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """The question in plain characters, and its options."""
    if (length := len(question) + sum(map(len, given))) > MAX_CHARACTERS:
        raise OverLimit(f"{MAX_CHARACTERS:,} characters", f"{MAX_CHARACTERS:,} 个字符")
    if length > MAX_DIGIT_RUN and _LONG_NUMBER.search(" ".join([question, *given])):
        raise OverLimit(f"{MAX_DIGIT_RUN:,} digits in a number", f"一个数最多 {MAX_DIGIT_RUN:,} 位")
    whole = strip_labels(normalise(question))
    text, options = _split(whole)
    if given and tuple(given) != options:
        offered = strip_letters([normalise(choice) for choice in given])
        letters = "".join(option.strip("().") for option in offered).upper()
        if not (len(options) == len(offered) and letters == ascii_uppercase[: len(options)]):
            # A list in the question that isn't the options is part of the question.
            text = text if sorted(options) == sorted(offered) else whole
            options = offered
    if len(options) > MAX_OPTIONS:
        raise OverLimit(f"{MAX_OPTIONS} options", f"{MAX_OPTIONS} 个选项")
    return text, options


def _split(whole: str) -> tuple[str, tuple[str, ...]]:
    """A last line after the options may be an instruction, which then joins the question."""
    body, _, last = whole.rpartition("\n")
    if "\n" in body and is_instruction(last):
        text, options = split_options(body)
        if options:
            return f"{text}\n{last}", options
    return split_options(whole)
