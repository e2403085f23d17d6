"""Tell the result in a sentence from the other numbers in it."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.asked import UNIT, Asked
from heartflow.models.reading.numbers import Mention, mentions_in, spelled_out
from heartflow.models.reading.result import INEXACT, SEVERAL, Reading
from heartflow.models.reading.values import number_of
from heartflow.models.reading.words import FILLERS, JOINING_ABROAD, NEGATION, any_of

_PARENTHESES = lazy_pattern(r" ?\((?:[^()]|\([^()]*\))*\)")
# Unlike "1/3 (or 0.33)" and "2 (or 120 minutes)", this is no other way to say the same.
_OR_ASIDE = lazy_pattern(r"(?<=[0-9]) \((or [$€£¥]?[0-9]+)(?: if [^()]*|, depending [^()]*)?\)")
_OPERATOR = (
    r"(?:[+*×÷/^·]|(?<= )[-x](?= )|(?<=[0-9])[-x](?=[$0-9])|plus |minus |times |divided by )"
)
_OPERATOR_BEFORE = lazy_pattern(rf"{_OPERATOR}[ (]*\Z")
_OPERATOR_AFTER = lazy_pattern(rf"[ )]*{_OPERATOR}[ (]*[$€£¥]?[0-9.]")
_SUM_GOES_ON = lazy_pattern(rf"[ )]*(?:{_OPERATOR}|=)")
_REASON = lazy_pattern(rf"{any_of('reasons')}|, as ")
_CONSEQUENCE = lazy_pattern(rf"{any_of('concluding', 'following')}")
_ALTERNATIVE = lazy_pattern(
    rf"(?: ?[^\s,]+){{0,2}}?,? ?{any_of('alternatives')} ?(?:{any_of('approximating')} ?)?"
)
_LIST = lazy_pattern(rf" ?(?:[,、~]|,? ?{any_of('conjunctions')}|to|到|至|{JOINING_ABROAD}) ?|-")
_ROUGHLY = rf"(?:{any_of('approximating')} ?)?"
_EQUALS = lazy_pattern(rf"[=≈] ?{_ROUGHLY}\Z")
_RESULT = lazy_pattern(rf"(?:{any_of('copulas', 'resulting')}|(?<![0-9]):) ?{_ROUGHLY}\Z")
_KNOWN = lazy_pattern(rf"{any_of('determiners')} ?\Z")
_CIRCUMSTANCE = lazy_pattern(rf"{any_of('circumstances', 'determiners')} ?\Z")
_ADJECTIVE = lazy_pattern(r"-[a-z]|(?:st|nd|rd|th)\b")
_OPENING_CLAUSE = lazy_pattern(rf"{any_of('subordinating')}|[A-Za-z]+ing\b")
_CLAUSE_END = lazy_pattern(r"[,;](?![0-9]{3})")
_BOUND_BEFORE = lazy_pattern(
    rf"(?:{any_of('bounds_before')}|\b[a-z] ?[+*/] ?\Z|\b[b-z] - \Z|(?<![-=])>|[<≤≥≠±]|\+/-) ?\Z"
)
_BOUND_AFTER = lazy_pattern(
    rf"(?:[xyzn]| [-+*] [a-z]|\+[a-z])(?![A-Za-z])|[\u3400-\u9fff]? ?{any_of('bounds_after')}"
)
_YEAR = lazy_pattern("[0-9]{4}")
_ROUNDED = lazy_pattern(r"\b(?:round|add|sum)\w* (?:\w+ )?up to \Z")
_LIMIT = lazy_pattern(rf"{any_of('limits')} ?\Z")
_ASKS_FOR_LIMIT = lazy_pattern(any_of("limits", "extremes"))


def read_number(sentence: str, bold: str | None, asked: Asked, is_stated: bool) -> Reading | None:
    """`is_stated` is for what follows "the answer is", where the number comes first."""
    if number_of(sentence) is not None:
        return Reading(sentence)
    text = _without_asides(_OR_ASIDE.sub(r" \1", spelled_out(sentence)))
    mentions = mentions_in(text)
    if asked.is_for_year:
        mentions = [one for one in mentions if _YEAR.fullmatch(one.text)] or mentions
    if not mentions:
        return None
    if is_stated and _opens(mentions, text):
        result: Mention | None = mentions[0]
    else:
        marked = {mention.value for mention in mentions_in(spelled_out(bold or ""))}
        emphasised = [mention for mention in mentions if {mention.value} == marked]
        result = emphasised[-1] if emphasised else _result(mentions, text, asked)
    result = result and _alone(result, mentions, text, asked)
    if not result:
        return SEVERAL
    is_wanted = _ROUNDED.search(result.before) or (
        _LIMIT.search(result.before) and _ASKS_FOR_LIMIT.search(asked.question)
    )
    if (_BOUND_BEFORE.search(result.before) and not is_wanted) or _BOUND_AFTER.match(result.after):
        return INEXACT
    others = [other.text for other in mentions if other.value == result.value]
    if result.value.denominator > 1:  # "1/3 ≈ 0.33" has given the exact value too.
        others += [
            exact.text
            for exact, rounded in pairwise(mentions)
            if rounded is result and text[exact.end : rounded.start].strip() == "≈"
        ]
    return Reading(result.text, wordings=tuple(text for text in others if text != result.text))


def _without_asides(text: str) -> str:
    """Without remarks in parentheses, a reason given afterwards, and what is denied."""
    shorter = _PARENTHESES.sub(_unless_a_term, text)
    text = shorter if mentions_in(shorter) else text
    for aside in (_REASON, NEGATION):
        found = aside.search(text)
        if not found:
            continue
        claim, rest = text[: found.start()], text[found.end() :]
        goes_on = _CONSEQUENCE.search(rest) or _OPENING_CLAUSE.match(FILLERS.sub("", claim))
        if mentions_in(claim):
            is_resumed = goes_on or (aside is NEGATION and "=" in rest)
            text = text if is_resumed and mentions_in(rest) else claim
        elif aside is NEGATION and not mentions_in(rest.split(",")[0].split(" is ")[0]):
            continue  # "Those who did not come are 5."
        elif aside is NEGATION and "=" not in rest:
            text = "".join(_CLAUSE_END.split(rest, maxsplit=1)[1:])
    return text


def _unless_a_term(found: re.Match[str]) -> str:
    before = found.string[max(0, found.start() - 20) : found.start()] + " "
    is_term = _OPERATOR_BEFORE.search(before) or _EQUALS.search(before) or _RESULT.search(before)
    return found[0] if is_term else ""


def _opens(mentions: Sequence[Mention], text: str) -> bool:
    first = mentions[0]
    clause = _CLAUSE_END.split(text[first.end :], maxsplit=1)[0]
    is_term = "=" in clause or "≈" in clause or _SUM_GOES_ON.match(clause)
    return not is_term and not FILLERS.sub("", text[: first.start]).strip()


def _result(mentions: Sequence[Mention], text: str, asked: Asked) -> Mention | None:
    computed = [mention for mention in mentions if _EQUALS.search(mention.before)]
    if computed:
        last = computed[-1]
        turn = _CONSEQUENCE.search(text, last.end)
        later = [mention for mention in mentions if turn and mention.start >= turn.end()]
        # "= 7.5, which rounds to 8" goes on to another result; "= 8 for the 3 days" doesn't.
        mentions = [mention for mention in later if not _is_circumstance(mention)]
        if not mentions:
            return None if _OPERATOR_AFTER.match(last.after) else last
    # "It costs $20: $12 for this and $8 for that" breaks its result down.
    colon = text.find(": ", mentions[0].end)
    if not computed and colon >= 0 and sum(mention.start > colon for mention in mentions) > 1:
        mentions = [mention for mention in mentions if mention.start < colon]
    clause_end = _CLAUSE_END.search(text, mentions[0].start)
    is_opened = clause_end and _OPENING_CLAUSE.match(FILLERS.sub("", text))
    main_clause = clause_end.end() if clause_end and is_opened else 0
    turns = [turn.end() for turn in _CONSEQUENCE.finditer(text, 0, mentions[-1].start)]
    signs: list[Callable[[Mention], object]] = [
        lambda mention: not _ADJECTIVE.match(mention.after),
        lambda mention: mention.start >= main_clause,
        lambda mention: turns and mention.start >= turns[-1] and not _is_circumstance(mention),
        lambda mention: _RESULT.search(mention.before),
        lambda mention: mention.value not in asked.givens,
        asked.is_unit_of,
        lambda mention: not _KNOWN.search(mention.before),
        lambda mention: not _is_circumstance(mention),
    ]
    left = [mention for mention in mentions if not _is_operand(mention)]
    for sign in signs:
        if len({mention.value for mention in left}) > 1:
            left = list(filter(sign, left)) or left
    return left[-1] if len({mention.value for mention in left}) == 1 else None


def _alone(result: Mention, mentions: Sequence[Mention], text: str, asked: Asked) -> Mention | None:
    """None for one of `5 or 6`. Of `2 hours, or 120 minutes`, the one in the unit asked for."""
    for first, second in pairwise(mentions):
        if result not in (first, second) or first.value == second.value:
            continue
        between = text[first.end : second.start]
        if _ALTERNATIVE.fullmatch(between):
            if "%" in first.text + second.text and abs(first.value - second.value) < 0.005:
                continue  # A rounded percentage says the same again.
            in_unit = list(filter(asked.is_unit_of, (first, second)))
            is_converted = len(in_unit) == 1 and _units_differ(first, second)
            return in_unit[0] if is_converted else None
        is_worked = "=" in text[second.end :] or (result is second and "," in between)
        if _LIST.fullmatch(between) and not (is_worked and _is_set_off(first, second, text)):
            return None
    return result


def _units_differ(first: Mention, second: Mention) -> bool:
    units = [UNIT.match(mention.after) for mention in (first, second)]
    return all(unit and not _ALTERNATIVE.match(unit[0]) for unit in units) or "$" in (
        first.text + second.text
    )


def _is_set_off(first: Mention, second: Mention, text: str) -> bool:
    """As in "On day 3, 12 remain"."""
    return bool(_OPENING_CLAUSE.match(FILLERS.sub("", text))) and second.after[:1] == " "


def _is_operand(mention: Mention) -> bool:
    return bool(_OPERATOR_BEFORE.search(mention.before) or _OPERATOR_AFTER.match(mention.after))


def _is_circumstance(mention: Mention) -> bool:
    is_placed = _CIRCUMSTANCE.search(mention.before) and not _RESULT.search(mention.before)
    return bool(is_placed or _ADJECTIVE.match(mention.after))
