"""What a message demands of the reply's form, and whether a reply meets it."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from heartflow.bridge.cues import captured, data, find, find_all, opens_with, say
from heartflow.bridge.prose import (
    CODE_BLOCKS,
    count_words,
    flatten,
    hide,
    sentence_spans,
)
from heartflow.reasoning.numerals import parse_integer
from heartflow.session.words import HAN
from heartflow.text import Language

_COUNTED = (
    "max_words",
    "min_words",
    "max_characters",
    "max_sentences",
    "max_lines",
    "max_paragraphs",
    "items",
    "about_words",
    "budget",
)
_WORDED = ("avoid", "include")
_PLAIN = (
    "short_answer",
    "brief",
    "detailed",
    "no_code",
    "no_emoji",
    "no_table",
    "no_list",
    "no_jargon",
)
_FORMATS = ("json", "table", "list", "code_only", "plain_text")
# Not a least length: models often fall short of one, and a second long reply seldom mends it.
_FIRM = ("max_words", "max_characters")
_A_FEW_WORDS = 5
_LOOK_BACK = 30  # Characters.

_BULLET, _HEADING = r"[-*•+] ", r"#{1,6} |\*\*"
_NUMBERED = r"(?:#{1,6} )?\*{0,2}(?:\d{1,3}[.)、](?!\d)|[一二三四五六七八九十]、)"
_ITEM_STYLES = [
    re.compile(f"^(?:{style})", re.MULTILINE) for style in (_BULLET, _NUMBERED, _HEADING)
]
_LIST_ITEM = re.compile(f"^ *(?:{_BULLET}|{_NUMBERED})", re.MULTILINE)
_TABLE_ROW = re.compile(r"^[^|\t\n]*[|\t].*\n[^|\t\n]*[|\t]|<table", re.MULTILINE)
_MARKUP = re.compile(r"^#{1,6} |\*\*\w|```", re.MULTILINE)
_EMOJI = re.compile("[\U0001f300-\U0001faff\u2600-\u27bf]")
_PARAGRAPH_BREAK = re.compile(r"(?<![:：])\n\s*\n")
_FENCE_LINE = re.compile(r"^```\w*\s*$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Constraint:
    kind: str
    value: int | str | None
    source: str  # The user's words.

    def describe(self, language: Language) -> str:
        name = self.value if self.kind == "format" else self.kind
        value = self.value
        if self.kind == "language":
            value = say(f"instructions.{value}", language)
        return say(f"instructions.{name}", language, value=value)


def extract_constraints(text: str) -> tuple[Constraint, ...]:
    """In the order in which they are stated. Code, quotations and links state none."""
    own, flat = flatten(hide(text)), flatten(hide(text, CODE_BLOCKS))
    found: list[tuple[re.Match[str], str, int | str | None]] = []
    for kind in _COUNTED if find("constraints.a_count", own) else ():
        for match in find_all(f"constraints.{kind}", own):
            count = captured(match)[0]
            number = 1 if count == "a single" else parse_integer(count)
            if number and not _limits_something_else(own, match):
                found.append((match, kind, number))
    for kind in _WORDED:
        found += [(m, kind, captured(m)[0]) for m in find_all(f"constraints.{kind}", flat)]
    for kind in _PLAIN:
        found += [(match, kind, None) for match in find_all(f"constraints.{kind}", own)]
    for name in _FORMATS:
        found += [(match, "format", name) for match in find_all(f"constraints.{name}", own)]
    for match in find_all("constraints.language", own):
        found.append((match, "language", data("constraints")["languages"][captured(match)[0]]))
    constraints = {
        (kind, value): Constraint(kind, value, text[match.start() : match.end()])
        for match, kind, value in sorted(found, key=lambda each: each[0].start())
        if not find("constraints.waived", own[max(0, match.start() - _LOOK_BACK) : match.start()])
    }
    return tuple(constraints.values())


def _limits_something_else(own: str, match: re.Match[str]) -> bool:
    """Neither "each under ten words" nor "a name of at most 20 characters" limits the reply."""
    before = own[max(0, match.start() - 3 * _LOOK_BACK) : match.start()]
    return bool(
        find("constraints.of_a_part", before)
        or opens_with("constraints.apiece", own[match.end() : match.end() + _LOOK_BACK].lstrip())
    )


def is_firm(constraint: Constraint) -> bool:
    """Whether it is read and measured surely enough to act on. The rest is only reported."""
    if constraint.kind == "avoid":  # A word, and not a subject such as "the price".
        return bool(find("constraints.names_a_word", flatten(constraint.source)))
    if "词" in constraint.source:  # Chinese words can't be counted surely.
        return False
    return constraint.kind in _FIRM or (constraint.kind, constraint.value) == ("format", "json")


def wants_short_answer(constraints: Iterable[Constraint]) -> bool:
    return any(
        each.kind == "short_answer"
        or (each.kind in ("max_words", "max_characters") and int(each.value or 0) <= _A_FEW_WORDS)
        for each in constraints
    )


def unmet(reply: str, constraints: Iterable[Constraint]) -> tuple[Constraint, ...]:
    """Those that the reply measurably breaks. "Short", "detailed" or a budget can't be measured."""
    return tuple(each for each in constraints if not _is_met(reply, each))


def _is_met(reply: str, constraint: Constraint) -> bool:
    value = constraint.value
    match constraint.kind, value:
        case "max_words", int(limit):
            return count_words(reply) <= limit
        case "min_words", int(limit):
            return count_words(reply) >= limit
        case "max_characters", int(limit):
            return len(reply.strip()) <= limit
        case "max_sentences", int(limit):
            return _count_sentences(reply) <= limit
        case "max_lines", int(limit):
            return sum(bool(line.strip()) for line in _unfenced(reply).splitlines()) <= limit
        case "max_paragraphs", int(limit):
            return len(_PARAGRAPH_BREAK.split(hide(reply).strip())) <= limit
        case "about_words", int(length):
            return length / 2 <= count_words(reply) <= length * 2
        case "items", int(count):
            counts = {len(pattern.findall(hide(reply))) for pattern in _ITEM_STYLES}
            return count in counts or counts == {0}  # They may be given as prose.
        case "avoid" | "include", str(word):
            used = re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z])", flatten(reply))
            return bool(used) == (constraint.kind == "include")
        case "language", "chinese":
            return re.search(f"[{HAN}]", reply) is not None or not re.search("[a-z]", hide(reply))
        case "language", "english":
            return 4 * len(re.findall("[A-Za-z]+", reply)) >= len(re.findall(f"[{HAN}]", reply))
    check = _CHECKS.get(str(value or constraint.kind))
    return check is None or bool(check(reply))


def _count_sentences(reply: str) -> int:
    prose = _LIST_ITEM.sub("", hide(reply))
    return sum(count_words(prose[start:end]) > 0 for start, end in sentence_spans(prose))


def _unfenced(reply: str) -> str:
    return _FENCE_LINE.sub("", reply)


def _has_json(reply: str) -> bool:
    block = CODE_BLOCKS.search(reply)
    try:
        json.loads(_unfenced(block[0] if block else reply))
    except (ValueError, RecursionError):
        return False
    return True


_CHECKS: dict[str, Callable[[str], object]] = {
    "json": _has_json,
    "table": _TABLE_ROW.search,
    "list": _LIST_ITEM.search,
    "code_only": lambda reply: "```" not in reply or not CODE_BLOCKS.sub("", reply).strip(),
    "plain_text": lambda reply: not _MARKUP.search(reply),
    "no_code": lambda reply: "```" not in reply,
    "no_table": lambda reply: not _TABLE_ROW.search(hide(reply)),
    "no_list": lambda reply: not _LIST_ITEM.search(hide(reply)),
    "no_emoji": lambda reply: not _EMOJI.search(reply),
}
