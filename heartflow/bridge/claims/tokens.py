"""Running text as the tokens of arithmetic, whether in symbols, words or LaTeX."""

import re
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from heartflow.bridge.cues import data
from heartflow.reasoning.numerals import CHINESE_NUMERAL, NUMBER_WORDS, parse_number, show_number
from heartflow.session.words import HAN


class Kind(IntEnum):
    NUMBER = auto()
    OPERATOR = auto()
    ROOT = auto()
    SUFFIX = auto()
    OPEN = auto()
    CLOSE = auto()
    EQUALS = auto()
    IS = auto()  # A word that often means something else than equality.
    WORD = auto()
    STOP = auto()
    UNKNOWN = auto()  # Mathematics that isn't read here. Nothing beside it is judged.


class Token(NamedTuple):
    kind: Kind
    text: str  # As the evaluator spells it.
    start: int
    end: int


_PLAIN = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+)?|(?<![\w.])\.\d+"
_GROUPED = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?(?![\d,]\d|\d)"
_COMPOUND = r"\d+(?:[:,]\d+|(?:\.\d+){2}|-\d\d?-\d\d(?<=\d{4}-\d\d-\d\d))[\d:.,]*(?<=\d)"
_SMALL_WORD = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_IN_WORDS = rf"(?:{_SMALL_WORD})(?:[ -](?:{_SMALL_WORD})){{0,6}}(?![a-z])"
_IN_CHINESE = rf"(?<![\d万亿])(?![万亿]){CHINESE_NUMERAL}(?:点[零一二三四五六七八九]+)?"
_HAS_A_RESULT = r"(?=.{0,300}(?:=| is |equals?|gives|makes|等于|[是得为]))"
_BULLET = rf"(?m:^[ \t]*(?:[-*+•]|\(?\d{{1,2}}[.)、])[ \t]+{_HAS_A_RESULT})"
_BOLD = r"(?<![\d)])(?<![\d)] )\*\*|\*\*(?! ?[\d(])"
_DECORATION = rf"{_BOLD}|\\(?:left|right|boxed|mathbf|[,;! $])|[$€£¥￥&`\ufe0f]"
_LATEX_FRACTION = r"\\[dt]?frac\{(?P<above>[^{}]{1,60})\}\{(?P<below>[^{}]{1,60})\}"
_TIMES_SIGN = r"(?:(?<=[1-9)])|(?<=\d0)|(?<=[\d)] ))x(?= ?\$?\d)"
_SYMBOLS = {"x": "×", "*": "×", "·": "×", "**": "^", "–": "-", "{": "(", "}": ")", r"\%": "%"}


def tokenize(flat: str) -> Iterator[Token]:
    words = data("claims")["spellings"]
    for found in _pattern().finditer(flat):
        name, text = found.lastgroup or "", found[0]
        if name == "decoration":
            continue
        if name == "fraction":
            above, below = (
                part if part.isdigit() else f"({part})" for part in found.group("above", "below")
            )
            inner = f"({above}/{below})"
            yield from (Token(each.kind, each.text, *found.span()) for each in tokenize(inner))
        elif name == "percentage":
            inner = f"{found['share']}%"
            yield from (Token(each.kind, each.text, *found.span()) for each in tokenize(inner))
        elif name == "spelled":
            kind, _, symbol = words[text].partition(" ")
            yield Token(Kind[kind.upper()], symbol or text, *found.span())
        elif name == "numeral":
            value = parse_number(text)
            kind, text = ("UNKNOWN", text) if value is None else ("NUMBER", show_number(value))
            yield Token(Kind[kind], text, *found.span())
        else:
            symbol = text if name == "WORD" else _SYMBOLS.get(text, text)
            yield Token(_kind(name), symbol, *found.span())


@cache
def _kind(group: str) -> Kind:
    return Kind[group.partition("_")[0]]


@cache
def _pattern() -> re.Pattern[str]:
    spelled = sorted(data("claims")["spellings"], key=len, reverse=True)
    in_words = "|".join(re.escape(word) + "(?![a-z])" * word.isascii() for word in spelled)
    parts = {
        "STOP_bullet": _BULLET,
        "NUMBER_grouped": _GROUPED,
        "UNKNOWN_compound": _COMPOUND,
        "NUMBER": _PLAIN,
        "UNKNOWN_relation": r"[=<>!~]=+|=>|->",
        "EQUALS": r"(?:(?:\\\\)?\n[ \t]*&?)?=",
        "decoration": _DECORATION,
        "OPERATOR": rf"\*\*|[-+*/×÷^·–]|{_TIMES_SIGN}",
        "SUFFIX": r"\\?%|[²³]|(?<=\d)!(?= ?(?:[=*×/+$)}]|\\[a-z)\]]))",
        "OPEN": r"[(\[{]",
        "CLOSE": r"[)\]}]",
        "fraction": _LATEX_FRACTION,
        "percentage": f"百分之(?P<share>{_PLAIN}|{_IN_CHINESE})",
        "spelled": in_words,
        "numeral": f"{_IN_WORDS}|{_IN_CHINESE}",
        "WORD": rf"[a-z]+(?:'[a-z]+)?|[{HAN}]",
        "STOP": r"\.(?!\.)|\\[()\[\]\\]|(?<!\S)\|(?!\S)|[,;:!?。、\n—\"'“”✓✔✅]",
        "UNKNOWN": r"\\[a-z]+|\.+|\S",
    }
    alternatives = "|".join(f"(?P<{name}>{part})" for name, part in parts.items())
    return re.compile(f"(?:(?! )|(?m:^))(?:{alternatives})")  # Passes over a space at once.
