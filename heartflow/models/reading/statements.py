"""Find the places in a reply where an answer may be stated."""

import json
import re
from collections import deque
from collections.abc import Iterator, Sequence

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.markup import unmarked
from heartflow.models.reading.values import normalize
from heartflow.models.reading.words import WORDS, any_of

# Bounds on the work for one reply, far above what an answer takes.
MAX_STATEMENT = 4000
_MAX_ANNOUNCEMENTS = 30

_PHRASES = (*WORDS["announcing"], *WORDS["headings"], *WORDS["denying"])
_INITIALS = "".join({phrase[0] + phrase[0].upper() for phrase in _PHRASES})
_ONE_WORD = r" ?[^\s。]{1,20}(?:[.。!]|\n|\Z)"
_ANNOUNCEMENT = lazy_pattern(
    # The lookahead spares most characters the long list of alternatives.
    rf"""(?=[{_INITIALS}"'\\<#\[])(?:"""
    rf"""(?P<json>["']{any_of("json_keys")}["'] ?: ?)"""
    r"|(?P<box>\\(?:boxed|fbox) ?\{)"
    r"|(?P<tag>(?i:<(?:final_)?answer>)|\[ANSWER\](?=(?:[^\[]|\[(?!/?ANSWER))*+\[/ANSWER)|<\|begin_of_box\|>)"
    r"|(?m:^#### (?=[-$0-9][0-9.,]*$|\(?[A-Z]\)?\Z))"
    rf"|{any_of('denying')}[^,;.。\n]{{1,40}}?[,;. ] ?{any_of('contrasting')}(?={_ONE_WORD})"
    rf"|{any_of('announcing')}"
    rf"|{any_of('headings')}[*_ ]{{0,4}}(?::|\]|- (?![0-9]))"
    rf"|(?:(?<=# )|(?<=\*\*)|(?<=[Ff]inal )|(?<=最终)){any_of('headings')}[*_ ]{{0,4}}(?=\n))"
)
_PHRASES_ABROAD = list(map(normalize, (*WORDS["announcing_abroad"], *WORDS["headings_abroad"])))
_ANNOUNCEMENT_ABROAD = lazy_pattern(
    rf"{any_of('announcing_abroad')}(?: [-—](?= ))?"
    rf"|{any_of('headings_abroad')}[*_ ]{{0,4}}(?::|\]|[-—] (?![0-9])|(?<=\*\*)(?=\n))"
)
_ONE_TOKEN = lazy_pattern(r"[-\w().]+", re.ASCII)
_BOX = lazy_pattern(r"\\(?:boxed|fbox) ?\{")
_BOX_BEFORE = lazy_pattern(
    r"\}(?:[\s$]|\\[()]|\\q?quad|\\text\{)*+"
    rf"(?:,|,? ?(?P<word>{any_of('alternatives', 'conjunctions')}))"
    r"(?:[\s$}]|\\[()]|\\q?quad|[a-z] ?=)*+\Z"
)
_OR_BEFORE = lazy_pattern(rf" ?(\S{{1,30}}?)(?:</answer>)?,? {any_of('alternatives')} (?:the )?")
_DENIED_AFTER = lazy_pattern(rf"\S{{1,20}}? ?{any_of('denying_after')}")
_ALSO = lazy_pattern(
    r"(?:[.,;] | \()(?:[Bb]ut |[Aa]nd |(?:[Aa]l)?though )?"
    r"(?=\(?[A-Z]\)? is also (?:correct|right|possible|plausible|valid|acceptable)\b)"
)
_CALLED_WRONG = lazy_pattern(r"[^{}\n]*\}\$? (?:is|would be) (?:wrong|incorrect)")
_LETTERED = lazy_pattern(r"\(?[A-J](?:[.)](?: [^:]*)?)?")
_LETTERS = lazy_pattern(r"[A-J](?:,? ?[A-J])*")
_JUDGED = lazy_pattern(any_of("negations"))
_POINTING = lazy_pattern(rf"{any_of('pointing')} ?\Z")
_COUNTERFACTUAL = lazy_pattern(any_of("counterfactual"))
_IF = lazy_pattern(r"(?:\A|[.。\n] ?)[-* ]*(?:If |如果|若)[^.。\n]*\Z")
_FACTORIAL = lazy_pattern(r"\A[^$]*[0-9]! ?\Z")
_TAG_END = lazy_pattern(r"</|<\|end_of_box|\[/ANSWER")
_SPACED_MINUS = lazy_pattern(r"^- (?=[0-9])")
_SUPPOSITION = lazy_pattern(
    rf"{any_of('supposing', 'reporting')}[^,.;:。\n]*\Z|{any_of('disowning')} ?\Z"
)
_CONDITION = lazy_pattern(rf"{any_of('supposing')}[^.。\n]*\Z")
_LIST_ITEM = lazy_pattern(r"(?:[-*•]|[0-9]+[.)]) +(\S.*)")
_LEAD_IN = lazy_pattern(rf"(?:[\s:,、]|\*\*(?=[\s:])|\\\[|\$\$|```\w*\n|{any_of('lead_ins')})*+")
SENTENCE_END = lazy_pattern(
    r"(?<=[.!?])(?<!\b[A-Z]\.|\\!)(?<!\b(?:St|Dr|Mr|Ms|Mt)\.)(?<!\bMrs\.)(?! [=×])\s+"
    r"|(?<=。)|\n"
)
_LAYOUT = lazy_pattern(r"(?:```\w*|\$\$|\\[\[\]]|-{3,})?")
_SETTLED = lazy_pattern(
    rf"(?<!^[0-9])\.\s|。|[a-zA-Z)*]\.\Z|[,;] |\([A-Z]\)|\*\*[^*]+\*\*|\S ?{any_of('reasons')}"
)


def announced(text: str, cut_off: bool) -> Iterator[tuple[str, slice]]:
    """What follows "the answer is" and its like, last first, each up to the end of its line.

    With each comes the part of the text that could take it back.
    """
    marks = deque(_ANNOUNCEMENT.finditer(text), _MAX_ANNOUNCEMENTS)
    if (
        not marks
        and not _ONE_TOKEN.fullmatch(text)
        and any(map(text.lower().__contains__, _PHRASES_ABROAD))
    ):
        marks.extend(_ANNOUNCEMENT_ABROAD.finditer(text))
    end = len(text)
    is_json = text.rstrip("`\n").endswith("}")

    def weakness(mark: re.Match[str]) -> tuple[bool, bool, int]:
        """Other fields of a JSON reply, conditions and remarks on an answer yield to the rest."""
        condition = _CONDITION.search(before := _before(mark))
        is_conditional = condition and ("would" in mark[0] or _COUNTERFACTUAL.search(condition[0]))
        is_aside = bool(is_conditional or _POINTING.search(before))
        return is_json and mark.lastgroup != "json", is_aside, -mark.start()

    for mark in sorted(marks, key=weakness):
        rest = text[mark.end() : mark.end() + MAX_STATEMENT]
        if _SUPPOSITION.search(_before(mark)):
            continue
        statement = _statement(mark.lastgroup, rest, cut_off)
        if statement is None:
            # It was about to answer, perhaps to correct itself, so nothing earlier stands.
            return
        if _DENIED_AFTER.match(statement) or (
            mark.lastgroup == "box" and _CALLED_WRONG.match(rest)
        ):
            continue
        if mark.lastgroup != "box" and (earlier := _offered_before(mark, marks)):
            statement = f"{earlier} or {statement}"
        if mark.lastgroup == "box":
            statement = _with_boxes_before(
                statement, text[max(0, mark.start() - 500) : mark.start()]
            )
        yield statement, slice(end if is_json and mark.lastgroup == "json" else mark.end(), end)


def last_box(text: str) -> tuple[str | None, str]:
    """What the last `\\boxed{}` holds, if it is closed, and the text after it."""
    *before, rest = _BOX.split(text)
    inside = _up_to_closing_brace(rest) if before else None
    return inside and inside.strip(), rest[len(inside or "") + 1 :]


def lines_of(text: str) -> list[str]:
    stripped = (line.strip() for line in text.splitlines())
    return [line for line in stripped if not _LAYOUT.fullmatch(line)]


def as_list(lines: Sequence[str]) -> str | None:
    """The items of a bulleted or numbered list, on one line."""
    items = [item[1] for item in map(_LIST_ITEM.fullmatch, lines) if item]
    return ", ".join(items)[:MAX_STATEMENT] if len(items) == len(lines) > 1 else None


def is_settled(unfinished_line: str) -> bool:
    """Whether the answer ends before the line was cut: `12` might have gone on to be `125`."""
    is_open = unfinished_line.count("[") > sum(map(unfinished_line.count, "])"))
    return not is_open and bool(_SETTLED.search(unfinished_line))


def _before(mark: re.Match[str]) -> str:
    return mark.string[max(0, mark.start() - 100) : mark.start()]


def _offered_before(mark: re.Match[str], marks: Sequence[re.Match[str]]) -> str | None:
    """The A of "the answer is A or the answer is B", or of two answers that each have an "If"."""
    earlier = [other for other in marks if other.end() <= mark.start()]
    if not earlier:
        return None
    between = mark.string[earlier[-1].end() : mark.start()]
    if len(between) < 150 and _IF.search(_before(mark)) and _IF.search(_before(earlier[-1])):
        return SENTENCE_END.split(between)[0].strip(" .。:")
    found = _OR_BEFORE.fullmatch(between)
    return found[1] if found else None


def _with_boxes_before(statement: str, before: str) -> str:
    """Boxes that are joined by a comma, "and" or "or" make one answer."""
    while joint := _BOX_BEFORE.search(before):
        *earlier, boxed = _BOX.split(before[: joint.start() + 1])
        if not earlier or _up_to_closing_brace(boxed) != boxed[:-1]:
            break
        if boxed[:-1] != statement:
            is_choice = joint["word"] in WORDS["alternatives"]
            statement = boxed[:-1] + (" or " if is_choice else ", ") + statement
        before = before[: before.rfind("\\", 0, joint.start() + 1 - len(boxed))]
    return statement


def _statement(kind: str | None, rest: str, cut_off: bool) -> str | None:
    if kind == "json":
        return _json_value(rest.lstrip(), cut_off)
    if kind == "box":
        inside = _up_to_closing_brace(rest)
        # In mathematics, "!" is no exclamation.
        return f"${inside}$" if inside and _FACTORIAL.search(inside) else inside
    if kind == "tag":
        inside, *closed = _TAG_END.split(rest, maxsplit=1)
        return inside.strip() if closed or not cut_off else None
    lead_in = _LEAD_IN.match(rest)
    skipped = lead_in[0] if lead_in else ""
    rest = rest[len(skipped) :]
    paragraph, ended, _ = rest.partition("\n\n")
    if listed := as_list(lines_of(paragraph)):
        return listed if ended or not cut_off else None
    if listed := _as_options(lines_of(paragraph), is_set_off="\n" in skipped):
        return listed if ended or not cut_off else None
    line, ended, _ = rest.partition("\n")
    line = _ALSO.sub(" or ", line)
    if "\n" in skipped:
        line = unmarked(line.removeprefix("- "))
    line = _SPACED_MINUS.sub("-", line)
    return line if ended or not cut_off or is_settled(line) else None


def _as_options(lines: Sequence[str], is_set_off: bool) -> str | None:
    """Options on a line each, unless the later lines explain why the first is the answer."""
    later = [_LETTERED.fullmatch(line) for line in lines[1:]]
    if not later or not all(later) or any(map(_JUDGED.search, lines[1:])):
        return None
    is_bare = all(len(line) < 4 for line in lines[1:]) and _LETTERS.fullmatch(lines[0])
    return ", ".join(lines) if is_bare or (is_set_off and _LETTERED.fullmatch(lines[0])) else None


def _json_value(rest: str, cut_off: bool) -> str | None:
    try:
        value, end = json.JSONDecoder(parse_float=str, parse_int=str).raw_decode(rest)
    except (ValueError, RecursionError):
        return None if cut_off else re.split(r"[,}\n]", rest, maxsplit=1)[0]
    if cut_off and end == len(rest) and rest[-1].isdigit():
        return None
    if value is None:
        return ""
    return rest[:end] if isinstance(value, list | dict) or value == "" else str(value)


def _up_to_closing_brace(rest: str) -> str | None:
    depth = 1
    for brace in re.finditer(r"(?<!\\)[{}]", rest):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return rest[: brace.start()]
    return None
