"""Score an answer from the rules, or the answer in a model's reply."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from string import ascii_uppercase

from heartflow.models import Reply
from heartflow.models.reading import Choices, Form, Reading, read_reply, read_text, without_thinking
from heartflow.models.reading.free_text import offers_two
from heartflow.models.reading.result import SEVERAL
from heartflow.models.reading.values import fold, number_of
from heartflow_evals.cases import Case
from heartflow_evals.errors import InputError
from heartflow_evals.results import Grade, Outcome
from heartflow_evals.scoring.expected import form_of
from heartflow_evals.scoring.matchers import DEFAULT_MATCHER, Match
from heartflow_evals.scoring.selections import score_selection, selection_in

_PERCENT_SIGN = re.compile(r"(?<=[0-9]) ?(?:\\?%|percent)\Z")
_ASKS_FOR_PERCENT = re.compile("%|percent|per cent|百分之|百分比", re.IGNORECASE)
_ASKS_IN_SCALE = re.compile(
    r"(?:how many|in) (dozen|thousand|[mb]illion)|(?:多少|几)([万亿])", re.I
)
_LETTER = re.compile(r"\(?[A-Z]\)?")
_LISTS_OPTIONS = re.compile(
    r"(?<![A-Za-z])A[.):、．）].{1,1000}?(?<![A-Za-z])B[.):、．）]", re.DOTALL
)
_WHICH = r"\bwh(?:at|ich)(?: is)?(?: the)?(?: \w+)?"
_ASKS_FOR_DATE = re.compile(rf"{_WHICH} (?:date|day)\b|\b(?:mm|dd)/|\bwhen is|日期|哪一?天", re.I)
_ASKS_FOR_VERSION = re.compile(rf"{_WHICH} (?:version|release|section)\b|版本", re.I)
_PADDED = re.compile("0[0-9]{2}")
_ASKS_FOR_VALUE = re.compile(r"\$[^$]+\$|\\\(|\b(?:find|compute|calculate|count|how many)\b", re.I)
_ASKS_FOR_CODE = re.compile(r"\b(?:code|id|pin|prefix|suffix|extension|string|room)\b", re.I)
# "1,200" is one number.
_NUMBERS = re.compile(r"-?[0-9]+(?:,(?![0-9]{3}) ?-?[0-9]+)+")
_UNKNOWN = re.compile(r"(?:\A|,? (?:or|and) |, ?)[a-z] ?= ?")
_ASKS_FOR_SET = re.compile(
    r"\ball\b.{0,300}(?:separated by commas|comma-separated)|any order", re.I | re.S
)
_ASKS_FOR_ORDER = re.compile(
    r"(?<!any )order|sort|\bfrom (?:least|smallest|largest|greatest)", re.I
)
_SORTED_LETTERS = re.compile("(?=..)A?B?C?D?E?F?G?H?")
_LOOKS_LIKE_A_NUMBER = [
    (re.compile("[0-9]{1,2}/[0-9]{1,4}"), _ASKS_FOR_DATE),
    (re.compile(r"[0-9]+\.[0-9]+"), _ASKS_FOR_VERSION),
]


def score_answer(
    case: Case, answer: str, choice: int | None, matchers: Mapping[str, Match]
) -> bool:
    """`choice` is the index of the option, where the engine gave one."""
    if case.choices and case.all_of is not None:
        return score_selection(case, Reply(answer)).outcome is Outcome.CORRECT
    if case.choices:
        if choice is None or not 0 <= choice < len(case.choices):
            named = Choices(case.choices).exactly(answer)
            choice = named.choice if named else None
        if choice is not None:
            return case.choices[choice] in case.answers
    if _is_spelled(case):
        return any(_parts(answer) == _parts(expected) for expected in case.answers)
    if case.matcher is None and any(_says_the_same(case, answer, one) for one in case.answers):
        return True
    matcher = case.matcher or DEFAULT_MATCHER
    verdicts = (matchers[matcher.name](answer, expected, matcher) for expected in case.answers)
    return any(_is_match(verdict, matcher.name) for verdict in verdicts)


def _says_the_same(case: Case, answer: str, expected: str) -> bool:
    """Where the question shows that leading zeros, or the order of a list, mean nothing."""
    if _is_padded(case, expected):
        return number_of(answer) == int(expected)
    if _NUMBERS.fullmatch(expected) and _is_unordered(case.question):
        answer = _UNKNOWN.sub(",", answer).removeprefix(",")
        given, wanted = (sorted(re.findall("-?[0-9]+", one)) for one in (answer, expected))
        return given == wanted and bool(_NUMBERS.fullmatch(answer))
    return False


def _is_padded(case: Case, expected: str) -> bool:
    """As the three digits of a competition's answer sheet are."""
    is_sum = _PADDED.fullmatch(expected) and _ASKS_FOR_VALUE.search(case.question)
    return bool(is_sum) and not _ASKS_FOR_CODE.search(case.question[-100:])


def _is_unordered(question: str) -> bool:
    return bool(_ASKS_FOR_SET.search(question)) and not _ASKS_FOR_ORDER.search(question)


def _is_match(verdict: object, matcher: str) -> bool:
    """Text such as "FAIL", or a score, would otherwise pass for true."""
    if verdict is None or isinstance(verdict, bool | re.Match):
        return bool(verdict)
    if (isinstance(verdict, int) or getattr(verdict, "ndim", None) == 0) and verdict in (0, 1):
        return bool(verdict)
    raise InputError(f"the matcher {matcher!r} returned {repr(verdict)[:200]}, not True or False")


def score_reply(
    case: Case, reply: Reply, matchers: Mapping[str, Match], read: str = "auto"
) -> Grade:
    if case.choices and case.all_of is not None:
        return score_selection(case, reply, read)
    if case.select_all and len((chosen := selection_in(case, reply, read)).value or ()) > 1:
        return Grade(Outcome.WRONG, chosen.answer, reply=reply.text)
    is_free_text = read == "auto" and not case.choices
    if (
        is_free_text
        and reply.finished
        and _is_verbatim(case, whole := without_thinking(reply.text))
    ):
        return Grade(Outcome.CORRECT, whole, reply=reply.text)
    if is_free_text and _expects_letters(case):
        listed = replace(case, choices=tuple("ABCDEFGH"), all_of=tuple(case.answers[0]))
        if (grade := score_selection(listed, reply)).outcome is Outcome.CORRECT:
            return grade
    if is_free_text and _expects_letter(case):
        reading = read_reply(reply, tuple(ascii_uppercase))
    elif is_free_text:
        reading = read_text(reply, _form(case), case.question)
    else:
        reading = read_reply(reply, case.choices, read)
    if reading.answer is None:
        return Grade(Outcome.UNPARSED, reply=reply.text, reason=reading.reason)
    for wording in _wordings(case, reading):
        if score_answer(case, wording, reading.choice, matchers):
            return Grade(Outcome.CORRECT, wording, reply=reply.text)
    if is_free_text and offers_two(reading.answer):
        return Grade(Outcome.UNPARSED, reply=reply.text, reason=SEVERAL.reason)
    return Grade(Outcome.WRONG, reading.answer, reply=reply.text)


def _is_verbatim(case: Case, whole: str) -> bool:
    """An expected answer may itself be several sentences, of which reading would pick one."""
    is_compared = (case.matcher or DEFAULT_MATCHER).name in ("auto", "exact")
    return is_compared and any(
        whole and whole in (answer.strip(), f"{answer.strip()}.") for answer in case.answers
    )


def _expects_letter(case: Case) -> bool:
    """The options stand in the question, and the case doesn't list them."""
    is_letter = case.answers and all(map(_LETTER.fullmatch, case.answers))
    return bool(is_letter and not case.matcher and _LISTS_OPTIONS.search(case.question))


def _expects_letters(case: Case) -> bool:
    """As `AC` does, of options that stand in the question."""
    is_set = len(case.answers) == 1 and _SORTED_LETTERS.fullmatch(case.answers[0])
    is_asked = is_set and not case.matcher and _LISTS_OPTIONS.search(case.question)
    return bool(is_asked) and not _ASKS_FOR_ORDER.search(case.question)


def _form(case: Case) -> Form:
    """Only the kind of the expected answer guides the reading, never its value."""
    name = (case.matcher or DEFAULT_MATCHER).name
    if name == "number" or (name == "auto" and any(_is_padded(case, a) for a in case.answers)):
        return Form.NUMBER
    if name not in ("auto", "math") or _is_spelled(case):
        return Form.TEXT
    forms = set(map(form_of, case.answers))
    if name == "math" and forms & {Form.LITERAL, Form.TEXT} and _has_digits(case):
        return Form.FORMULA
    if forms == {Form.NUMBER, Form.FORMULA}:
        return Form.FORMULA
    return forms.pop() if len(forms) == 1 else Form.TEXT


def _parts(answer: str) -> list[str]:
    return [part.lstrip("0") for part in re.split("[/.]", fold(answer).removeprefix("v"))]


def _has_digits(case: Case) -> bool:
    return any(character.isdigit() for answer in case.answers for character in answer)


def _is_spelled(case: Case) -> bool:
    """10/12 is not 5/6 where a date is asked for, nor is 1.10 1.1 where a version is."""
    return (case.matcher or DEFAULT_MATCHER).name == "auto" and any(
        all(map(shape.fullmatch, case.answers)) and asking.search(case.question)
        for shape, asking in _LOOKS_LIKE_A_NUMBER
    )


def _wordings(case: Case, reading: Reading) -> Iterator[str]:
    for wording in (reading.answer or "", *reading.wordings):
        yield wording
        # "What percentage ...?" may expect 25, and be answered with 25%.
        if (sign := _PERCENT_SIGN.search(wording)) and _ASKS_FOR_PERCENT.search(case.question):
            yield wording[: sign.start()]
        # So may "How many million ...?" expect 3, and be answered with 3 million.
        if not case.choices and (scale := _ASKS_IN_SCALE.search(case.question)):
            yield wording.removesuffix(scale[1] or scale[2]).strip()
