"""Statements in words: primes, comparisons, weekdays, and conclusions from the text before them."""

import re
from collections.abc import Iterator
from datetime import date

from heartflow.bridge.claims.claim import MOST, Claim, is_asserted
from heartflow.bridge.cues import captured, data, find, find_all, opens_with, say
from heartflow.bridge.prose import flatten, hide, sentence_spans
from heartflow.reasoning import reason
from heartflow.reasoning.numerals import parse_number
from heartflow.reasoning.solvers.primes import MAX_PRIME, smallest_factor
from heartflow.text import Language

_LONGEST_ARGUMENT = 1000  # Characters.
_GREGORIAN_EVERYWHERE = 1927
_VERDICTS = {"en": ("True", "False"), "zh": ("对", "错")}
_DIGIT = re.compile(r"\d+")


def check_statements(text: str, language: Language) -> Iterator[Claim]:
    flat = flatten(hide(text))
    if _DIGIT.search(flat) and find("claims.about_numbers", flat):
        for kind, check in _CHECKS.items():
            for found in list(find_all(f"claims.{kind}", flat))[:MOST]:
                if not is_asserted(flat, *found.span()):
                    continue
                if claim := check(text[found.start() : found.end()], found, language):
                    yield claim
    argues = len(text) <= _LONGEST_ARGUMENT and find("claims.argument", flat)
    if argues and (claim := _conclusion(text, flat, language)):
        yield claim


def _primality(statement: str, found: re.Match[str], language: Language) -> Claim | None:
    number = int(captured(found)[0])
    if not 0 < number <= MAX_PRIME:
        return None
    factor = smallest_factor(number)
    prime = factor == number > 1
    truth = say("notes.prime" if prime else "notes.not_prime", language, number=number)
    factors = (f"{number} = {factor} × {number // factor}",) if factor < number else ()
    return Claim(statement, prime != bool(find("claims.negated", found[0])), truth, factors)


def _comparison(statement: str, found: re.Match[str], language: Language) -> Claim | None:
    first, second = captured(found)
    left, right = parse_number(first), parse_number(second)
    if left is None or right is None or find("claims.versions", found.string):
        return None
    holds = left < right if find("claims.smaller", found[0]) else left > right
    sign = "<" if left < right else ">" if left > right else "="
    places = max(len(number.partition(".")[2]) for number in (first, second))
    aligned = f"{float(left):.{places}f} {sign} {float(right):.{places}f}"
    truth = f"{first} {sign} {second}"
    return Claim(statement, holds, truth, (aligned,) if aligned != truth and places < 10 else ())


def _weekday(statement: str, found: re.Match[str], language: Language) -> Claim | None:
    written, day = captured(found)
    # Some countries kept the Julian calendar until the 1920s.
    if not (when := _date(written)) or when.year < _GREGORIAN_EVERYWHERE:
        return None
    actual = data("claims")["weekdays"][when.weekday()]
    truth = say("notes.weekday", language, date=statement[: len(written)], day=actual[language])
    return Claim(statement, _names(actual, day), truth)


def _date(written: str) -> date | None:
    numbers = [int(each) for each in _DIGIT.findall(written)]
    months = data("claims")["parts"]["month"].split("|")
    if named := next((name for name in months if name in written), None):
        numbers = [numbers[1], months.index(named) + 1, numbers[0]]
    try:
        return date(*numbers)
    except ValueError:
        return None


def _names(weekday: dict[str, str], words: str) -> bool:
    return (
        words.lower() == weekday["en"].lower()
        or words[-1:].replace("天", "日") == weekday["zh"][-1]
    )


def _conclusion(text: str, flat: str, language: Language) -> Claim | None:
    """What follows "so" or "I think it's", against what the sentences before it prove."""
    for start, end in list(sentence_spans(flat))[1:]:
        sentence, premises = flat[start:end], text[:start]
        lead = opens_with("claims.therefore", sentence)
        if lead and find("claims.ranking", sentence) and find("claims.ranking", flat[:start]):
            statement = text[start + lead.end() : end].strip(" \n.!。！")
            verdict = reason(text[:end], _VERDICTS[language])
            # For logic, "false" may only mean that it doesn't follow, which refutes nothing.
            if verdict.solver == "ordering" and verdict.choice is not None:
                holds = verdict.choice == 0
                truth = statement if holds else say("notes.ruled_out", language)
                return Claim(statement, holds, truth, tuple(verdict.proof.splitlines()[:-1]))
            return None
        if guess := opens_with("claims.guess", sentence):
            verdict = reason(premises)
            proven, stated = parse_number(verdict.answer or ""), parse_number(captured(guess)[0])
            if proven is None or stated is None or proven.denominator > 1:
                return None
            statement = text[start : start + guess.end()]
            truth = say("notes.result", language, answer=verdict.answer)
            return Claim(statement, proven == stated, truth, tuple(verdict.proof.splitlines()))
    return None


_CHECKS = {"primality": _primality, "comparison": _comparison, "weekday": _weekday}
