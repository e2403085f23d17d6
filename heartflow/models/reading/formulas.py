"""Find the formula in a statement, and leave it as it was written."""

import re
from itertools import pairwise

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.markup import MATH_SPAN
from heartflow.models.reading.statements import last_box
from heartflow.models.reading.words import FILLERS, NEGATION, any_of

_FUNCTIONS = "(?:arc)?(?:sin|cos|tan|cot|sec|csc)h?|log|ln|exp|sqrt|pi"
_MARKUP = lazy_pattern(rf"\\(?:text[a-z]*|mbox|begin|end) ?\{{[^{{}}]*\}}|\\[A-Za-z]+|{_FUNCTIONS}")
_WORD = lazy_pattern(r"[A-Za-z]{4}|[\u3400-\u9fff]|\b(?:is|are|the|of|not?)\b")
_NOTATION = lazy_pattern(
    r"(?<![A-Z]:)\\[A-Za-z]{2}|[\w)}] ?\^ ?[-\w({\\]|[√π∞°]"
    r"|\bsqrt ?\(|[0-9]_\{?[0-9]{1,2}\}?\Z|[0-9]pi\b|\bpi ?/"
)
_ALGEBRA = lazy_pattern(
    r"(?=.*[a-z])(?=.*(?:[\w)] ?[+=<>≤≥*] ?[-\w(]|[\w)] - [\w(]|[0-9][a-z] ?[-/]|\)\())"
    r"[-+*/=<>≤≥(),. 0-9a-z]{3,200}"
)
_INTERVAL = lazy_pattern(r"[(\[][-0-9./ ]+(?:,[-0-9./ ]+)+[)\]]")
_SENTENCE_END = lazy_pattern(r"(?<!\\right)\.\s|。")
_ASIDE = lazy_pattern(rf",? ?{any_of('explaining', 'qualifying')}|, not ")
_COPULA = lazy_pattern(rf"{any_of('copulas')}|: ")
_JOINER = lazy_pattern(rf"[ ,、]*(?:{any_of('conjunctions', 'alternatives')})? ?")
_ALTERNATIVE = lazy_pattern(any_of("alternatives"))
_UNIT = lazy_pattern(rf"(?: (?!{_FUNCTIONS}|{any_of('scales')})[a-z]{{2,}})+\Z")


def is_formula(text: str) -> bool:
    """Whether text is mathematics, and not words, a date or a code."""
    if _NOTATION.search(text) or _INTERVAL.fullmatch(text):
        return not has_words(_UNIT.sub("", text[-1000:]))
    return bool(_ALGEBRA.fullmatch(text)) and not re.search("[a-z]{3}", _MARKUP.sub(" ", text))


def formula_in(statement: str, is_stated: bool) -> str | None:
    """`is_stated` is for what follows "the answer is", where the formula comes first."""
    if boxed := last_box(statement)[0]:
        return boxed
    # Commas, words and stops within a formula are no part of the sentence.
    outline = MATH_SPAN.sub(lambda span: "\0" * len(span[0]), statement)
    outline = _MARKUP.sub(lambda markup: "\1" * len(markup[0]), outline)
    outline = _SENTENCE_END.split(outline, maxsplit=1)[0]
    aside = _ASIDE.search(outline, 1)
    outline = outline[: aside.start()] if aside and is_stated else outline
    opens = is_stated and not has_words(FILLERS.sub("", outline).partition("\0")[0])
    start = 0 if opens else max((verb.end() for verb in _COPULA.finditer(outline)), default=0)
    if NEGATION.search(outline, start):
        return None
    spans = list(MATH_SPAN.finditer(statement, start, len(outline)))
    if not spans:
        text = FILLERS.sub("", statement[start : len(outline)].rstrip(" *`.").lstrip(" *`"))
        text = _UNIT.sub("", text).rstrip("*`")
        return None if has_words(text) else text or None
    gaps = [statement[a.end() : b.start()] for a, b in pairwise(spans)]
    if all(map(_JOINER.fullmatch, gaps)):
        joiner = " or " if any(map(_ALTERNATIVE.search, gaps)) else ", "
        return joiner.join(map(_inside, spans))
    return _inside(spans[0 if is_stated or start else -1])


def _inside(span: re.Match[str]) -> str:
    return span[span.lastindex or 0].strip().rstrip(".,")


def has_words(text: str) -> bool:
    return bool(_WORD.search(_MARKUP.sub(" ", text)))
