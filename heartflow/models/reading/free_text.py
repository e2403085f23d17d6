"""Read the answer in a statement when there are no options."""

import re
from enum import Enum, auto

from heartflow.models.reading.markup import only_bold, plain
from heartflow.models.reading.result import INEXACT, SEVERAL, Reading
from heartflow.models.reading.statements import SENTENCE_END
from heartflow.models.reading.values import FINAL_PUNCTUATION, normalize, number_of, truth_of
from heartflow.models.reading.words import FILLERS, MISSING_COMMA, NEGATION, WORDS, any_of
from heartflow.reasoning.numerals import CHINESE_NUMERAL, NUMBER_WORDS
from heartflow.text import estimate_tokens


class Form(Enum):
    """What the question asks for, which tells the answer from the words around it."""

    NUMBER = auto()
    TRUTH = auto()
    TEXT = auto()


_DECIMAL = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
# 千米, 千克 and their like are units.
_SCALE = rf" ?{any_of('scales')}(?![米克瓦卡焦帕])(?:[0-9]+(?:千(?![米克瓦卡焦帕]))?)?"
_IN_DIGITS = re.compile(
    rf"(?:{any_of('minus_before')} ?|(?<![A-Za-z0-9.^])-?)[$€£¥]?(?:[0-9]+ (?=[0-9]+/))?{_DECIMAL}"
    rf"(?: ?/ ?[0-9]+| out of [0-9]+|e[-+]?[0-9]+| ?× ?10\^-?[0-9]+| and a half|(?:{_SCALE})+)?"
    rf"(?: ?%| percent| {any_of('minus_after')})?"
)
_DIGITS = re.compile(rf"(?:(?<![\w)])-\$?)?(?:{_DECIMAL}|(?<![\w.])\.[0-9]+)", re.ASCII)
_NUMBER_WORD = f"(?:{'|'.join(sorted(NUMBER_WORDS))})"
_IN_WORDS = re.compile(
    rf"\b{_NUMBER_WORD}\b(?:[ -]{_NUMBER_WORD}\b)*(?: percent)?"
    rf"|负?{CHINESE_NUMERAL}(?:(?:分之|点){CHINESE_NUMERAL})?(?![共定样些起般])",
    re.IGNORECASE,
)
_PRONOUN = re.compile(r"\b(?:an?|the|this|that|no|which) (?:\w+ )?one\b", re.IGNORECASE)
# These change a number's value in a way that isn't read, so the digits alone are not the answer.
_OPERATED_ON = re.compile(r"[0-9)] ?\^|[√π\\]|\b(?:sqrt|pi)\b")
_BOUND_BEFORE = re.compile(rf"(?:{any_of('bounds_before')}|(?<![-=])>|[<≤≥≠±]|\+/-) ?\Z")
_BOUND_AFTER = re.compile(rf"[xyzn](?![A-Za-z])|[\u3400-\u9fff]? ?{any_of('bounds_after')}")
_INEQUALITY = {"<=": "≤", ">=": "≥", "!=": "≠"}
_NUMBERING = re.compile(rf"{any_of('numbering')} [0-9]+(?=[:,])|第 ?[0-9一二三四五]+ ?步")
_THOUSANDS = re.compile(r"(?<=[0-9])k\b")
_SHORT_SCALE = re.compile(rf"([$€£¥]{_DECIMAL})({'|'.join(WORDS['short_scales'])})\b")
_TWO_NAMES = re.compile(
    rf"(?:\S+ ){{0,2}}\S{{1,30}}? ?{any_of('alternatives')} ?\S+(?: \S+){{0,2}}"
)
_EXPLANATION = re.compile(rf"[,;]? ?{any_of('explaining')}|(?<=\S) ?\((?=[^()]*\w)")
_CLAUSE_END = re.compile(r"[,;:]| -+ |—")
_APPOSITION = re.compile(", the ")
_ALTERNATIVE = re.compile(any_of("alternatives"))
_COPULA = re.compile(rf"{any_of('copulas')}|[=≈]|: ")
_LONGEST_NAME = 5
_ARTICLE = re.compile("^(?:the|an?) ", re.IGNORECASE)


def read_statement(statement: str, form: Form) -> Reading | None:
    """None where the statement holds nothing of the form that was asked for."""
    text = plain(statement)
    sentence = _trimmed(SENTENCE_END.split(text, maxsplit=1)[0])
    claim = _trimmed(_EXPLANATION.split(sentence, maxsplit=1)[0]) or sentence
    if not claim:
        return None
    if form is Form.NUMBER:
        return _number(_spelled_out(claim), only_bold(statement))
    if form is Form.TRUTH:
        return _truth(MISSING_COMMA.sub(r"\1,", FILLERS.sub("", claim)))
    wordings = [text, _trimmed(text), claim]
    if not _ALTERNATIVE.search(sentence) and not NEGATION.search(claim):
        subject, predicate = (_COPULA.split(claim)[end].strip() for end in (0, -1))
        wordings += [only_bold(statement) or "", plain(predicate), plain(subject)]
    wordings += [_ARTICLE.sub("", plain(FILLERS.sub("", wording))) for wording in wordings]
    others = dict.fromkeys(wording for wording in wordings if wording and wording != sentence)
    return Reading(sentence, wordings=tuple(others))


def last_number(text: str) -> str | None:
    numbers = _DIGITS.findall(normalize(text).replace("{,}", ","))
    return numbers[-1].replace("$", "") if numbers else None


def is_bare(line: str, form: Form) -> bool:
    """Whether a line is an answer and nothing else."""
    text = plain(line)
    if form is Form.TEXT:
        return only_bold(line) in (text, _trimmed(text))
    return (number_of if form is Form.NUMBER else truth_of)(text) is not None


def ends_in_value(sentence: str, form: Form) -> bool:
    """As "3 × 4 = 12" and "The claim is false" do."""
    return form is not Form.TEXT and is_bare(_COPULA.split(plain(sentence))[-1], form)


def is_name(line: str) -> bool:
    """Whether a line is a few words that make no sentence, heading or exclamation."""
    text = plain(line)
    is_phrase = not _COPULA.search(text) and not text.endswith((":", "!", ","))
    return is_phrase and not text.startswith("#") and estimate_tokens(text) <= _LONGEST_NAME


def offers_two(answer: str) -> bool:
    """As "Paris or Rome" does, unless that very phrase is what was asked for."""
    return estimate_tokens(answer) <= 2 * _LONGEST_NAME and bool(_TWO_NAMES.fullmatch(answer))


def _spelled_out(claim: str) -> str:
    for typed, sign in _INEQUALITY.items():
        claim = claim.replace(typed, sign)
    claim = _SHORT_SCALE.sub(lambda found: f"{found[1]} {WORDS['short_scales'][found[2]]}", claim)
    return _NUMBERING.sub("", _THOUSANDS.sub(" thousand", claim))


def _number(claim: str, bold: str | None) -> Reading | None:
    if number_of(claim) is not None:
        return Reading(claim)
    if NEGATION.search(claim):
        claim = _trimmed(NEGATION.split(claim, maxsplit=1)[0])
    if _ALTERNATIVE.search(claim):
        return _only_number(claim)
    result = re.split("[=≈]", claim)[-1]
    narrower = filter(None, (bold, _COPULA.split(_APPOSITION.split(result)[0])[-1]))
    whole = _only_number(result)
    if whole is not SEVERAL:
        return whole
    return next(filter(None, map(_only_number, narrower)), whole)


def _only_number(text: str) -> Reading | None:
    if number_of(text) is not None:
        return Reading(_trimmed(text))
    numbers = _IN_DIGITS.findall(text) or _IN_WORDS.findall(_PRONOUN.sub("", text))
    values = set(map(number_of, numbers))
    if len(values) > 1:
        return SEVERAL
    if not values or None in values:
        return None
    before, _, after = text.partition(numbers[0])
    if _BOUND_BEFORE.search(before) or _BOUND_AFTER.match(after):
        return INEXACT
    return Reading(_trimmed(text) if _OPERATED_ON.search(text) else numbers[0])


def _truth(claim: str) -> Reading | None:
    if truth_of(claim) is not None:
        return Reading(claim)
    alternatives = {truth_of(part) for part in _ALTERNATIVE.split(claim.replace("/", " or "))}
    if alternatives >= {True, False}:
        return SEVERAL
    clauses = _CLAUSE_END.split(claim)
    for part in (clauses[0], clauses[-1], _COPULA.split(claim)[-1]):
        if truth_of(word := plain(part)) is not None:
            return Reading(word)
    return None


def _trimmed(text: str) -> str:
    return text.strip().rstrip(FINAL_PUNCTUATION) or text.strip()
