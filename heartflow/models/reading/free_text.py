"""Read the answer in a statement when there are no options."""

import re
from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.asked import Asked
from heartflow.models.reading.formulas import formula_in, is_formula
from heartflow.models.reading.literals import literals_in
from heartflow.models.reading.markup import MATH_SPAN, only_bold, plain
from heartflow.models.reading.result import SEVERAL, Reading
from heartflow.models.reading.results_in_prose import read_number
from heartflow.models.reading.sentences import main_clause
from heartflow.models.reading.statements import SENTENCE_END
from heartflow.models.reading.values import FINAL_PUNCTUATION, number_of, truth_of
from heartflow.models.reading.words import CLOSING_VERB, FILLERS, MISSING_COMMA, NEGATION, any_of
from heartflow.text import estimate_tokens


class Form(Enum):
    """What the question asks for, which tells the answer from the words around it."""

    NUMBER = auto()
    TRUTH = auto()
    TEXT = auto()
    FORMULA = auto()
    LITERAL = auto()


# These change a number's value, so the digits alone are not the answer.
_OPERATED_ON = lazy_pattern(r"(?<!× 1)[0-9)] ?\^|[√π]|\\[a-z]|\b(?:sqrt|pi)\b")
# A formula with no spaces, in which the number is only a part. Small letters that are units aren't.
_TERM = lazy_pattern(
    r"(?:[a-z]|ln|log|sin|cos|tan|exp)\([0-9.]+\)|[0-9]+![-+*/][0-9]+!?"
    r"|-?[0-9.]+(?:[-+/][a-z]|[abeijrtuw]|ab|xy)|[a-z][-+/][0-9.]+"
)
# A "!" within mathematics or before a full stop is no exclamation.
_FACTORIAL = lazy_pattern(r"(?<![0-9.,])([0-9]+!)( ?(?:\$|\\\)|\}|\.))?[*. ]*\Z")
_CALL = lazy_pattern(r"(?<=\w)\(.*\)(?= ?(?:==|returns))")
_TWO_NAMES = lazy_pattern(
    rf"(?:\S+ ){{0,2}}\S{{1,30}}? ?{any_of('alternatives')} ?\S+(?: \S+){{0,2}}"
)
_EXPLANATION = lazy_pattern(rf"[,;]? ?{any_of('explaining')}|(?<=\S) ?\((?=[^()]*\w)")
_CLAUSE_END = lazy_pattern(r"[,;:、،]| -+ |—")
_ALTERNATIVE = lazy_pattern(any_of("alternatives"))
_COPULA = lazy_pattern(rf"{any_of('copulas')}|[=≈]|: ")
_GOES_ON = lazy_pattern(r"""[\w\[(]|\.\w| ?(?:[+/^∪]|\* |\\[a-z]|, ?[-0-9'"(\[])""")
_INTRODUCES = lazy_pattern(r"(?:[^\W\d]|[=:,])\Z")
_CODE = lazy_pattern(r"(?<![^ ])(?=[\w/:.#-]{0,40}[0-9])[\w/:.#-]{3,40}(?![^ ,])")
_BOUNDED = lazy_pattern(rf"\b(?:before|after|until|between|from)\b|{any_of('bounds_before')}")
_VERDICT = lazy_pattern(rf"{_COPULA.pattern}|{any_of('returning')}")
_CITES = lazy_pattern("based on|according to|根据", re.IGNORECASE)
_LONGEST_NAME = 5
_ARTICLE = lazy_pattern("^(?:the|an?) ", re.IGNORECASE)


def read_statement(
    statement: str, form: Form, asked: Asked | None = None, *, is_stated: bool = False
) -> Reading | None:
    """None where the statement holds nothing of the form that was asked for."""
    if form is Form.LITERAL:
        return _literal(statement, is_stated)
    text, asked = plain(statement), asked or Asked()
    sentence = _trimmed(SENTENCE_END.split(text, maxsplit=1)[0])
    if not sentence:
        return None
    if form is Form.FORMULA:
        formula = formula_in(statement, is_stated)
        return Reading(formula) if formula else None
    if form is Form.NUMBER:
        if _TERM.fullmatch(sentence):
            return Reading(sentence)
        formula = formula_in(statement, is_stated) if _OPERATED_ON.search(sentence) else None
        result = formula.rpartition("=")[2].strip() if formula else ""
        if _OPERATED_ON.search(plain(result)) and is_formula(result):
            return Reading(result)
        found = read_number(sentence, only_bold(statement), asked, is_stated)
        ending = _FACTORIAL.search(statement)
        if not (found and ending and ending[1] == f"{found.answer}!"):
            return found
        return Reading(ending[1]) if ending[2] else replace(found, wordings=(ending[1],))
    if form is Form.TRUTH:
        sentence = _CALL.sub("", sentence)
    clause = None if is_stated else main_clause(sentence)
    claim = clause if clause and _COPULA.search(clause) else sentence
    claim = _trimmed(_EXPLANATION.split(claim, maxsplit=1)[0]) or claim
    if form is Form.TRUTH:
        return _truth(MISSING_COMMA.sub(r"\1,", FILLERS.sub("", claim))) or _truth(
            _CLAUSE_END.split(sentence)[0]
        )
    wordings = [text, _trimmed(text), claim, CLOSING_VERB.sub("", claim)]
    if not _ALTERNATIVE.search(sentence) and not NEGATION.search(claim):
        subject, predicate = (_COPULA.split(claim)[end].strip() for end in (0, -1))
        wordings += [only_bold(statement) or "", plain(predicate), plain(subject)]
        wordings += map(plain, asked.names_in(claim))
        if len(spans := list(MATH_SPAN.finditer(statement))) == 1:
            wordings.append(plain(spans[0][0]))
        if len(codes := _CODE.findall(claim)) == 1 and not _BOUNDED.search(claim):
            wordings += codes
    wordings += [_ARTICLE.sub("", plain(FILLERS.sub("", wording))) for wording in wordings]
    others = dict.fromkeys(wording for wording in wordings if wording and wording != sentence)
    return Reading(sentence, wordings=tuple(others))


def is_bare(line: str, form: Form) -> bool:
    """Whether a line is an answer and nothing else."""
    if form is Form.LITERAL:
        code = line.strip("`*. ")
        return literals_in(code) == [(0, len(code))]
    text = plain(line)
    if form is Form.TEXT:
        return only_bold(line) in (text, _trimmed(text))
    if form is Form.TRUTH:
        return truth_of(text) is not None
    return number_of(text) is not None or (form is Form.FORMULA and is_formula(_trimmed(line)))


def ends_in_value(sentence: str, form: Form) -> bool:
    """As "The claim is false" does."""
    return form is not Form.TEXT and is_bare(_VERDICT.split(plain(sentence))[-1], form)


def is_name(line: str) -> bool:
    """Whether a line is a few words that make no sentence, heading or exclamation."""
    text = plain(line)
    is_phrase = not _COPULA.search(text) and not text.endswith((":", "!", ","))
    return is_phrase and not text.startswith("#") and estimate_tokens(text) <= _LONGEST_NAME


def offers_two(answer: str) -> bool:
    """As "Paris or Rome" does, unless that very phrase is what was asked for."""
    return estimate_tokens(answer) <= 2 * _LONGEST_NAME and bool(_TWO_NAMES.fullmatch(answer))


def _literal(statement: str, is_stated: bool) -> Reading | None:
    """Quotes and brackets show where the answer ends, so nothing within them is touched."""
    spans = literals_in(statement)
    # In an assertion, the answer is what the call is said to equal.
    equated = [span for span in spans if statement[: span[0]].endswith(("==", "== "))]
    if any(
        _ALTERNATIVE.fullmatch(statement[a:b].strip("`*, ")) for (_, a), (b, _) in pairwise(spans)
    ):
        return SEVERAL
    if spans:
        start, end = (equated or spans)[0 if is_stated else -1]
        before = statement[:start].rstrip("`*$ ").removesuffix("\\(").rstrip()
        if (not before or _INTRODUCES.search(before)) and not _GOES_ON.match(statement, end):
            return Reading(statement[start:end], wordings=(statement,))
        if not is_stated:
            return None
    # A string that was given without its quotes.
    found = read_statement(statement, Form.TEXT, is_stated=is_stated)
    if not found or not found.answer:
        return Reading(statement) if is_stated and statement else None
    return Reading(found.answer, wordings=(statement, *found.wordings))


def _truth(claim: str) -> Reading | None:
    if truth_of(claim) is not None:
        return Reading(claim)
    alternatives = {truth_of(part) for part in _ALTERNATIVE.split(claim.replace("/", " or "))}
    if alternatives >= {True, False}:
        return SEVERAL
    clauses = _CLAUSE_END.split(claim)
    first = clauses[1] if len(clauses) > 1 and _CITES.match(claim) else clauses[0]
    for part in (first, clauses[-1], _VERDICT.split(claim)[-1]):
        if truth_of(word := plain(part)) is not None:
            return Reading(word)
    return None


def _trimmed(text: str) -> str:
    return text.strip().rstrip(FINAL_PUNCTUATION) or text.strip()
