"""Separate a question from its options and from the labels around it."""

import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase

# NFKC would also turn x² into x2, so only the forms that can't change the meaning are folded.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\u00a0“”‘’", "  \"\"''", "\ufeff\u200b"
)
# Radicals and compatibility ideographs look like ordinary characters, and PDFs are full of them.
_FOLDED = re.compile(f"[{''.join(map(chr, _PLAIN))}\u2e80-\u2fdf\uf900-\ufaff]")
# These radicals have no compatibility form in Unicode.
_SIMPLIFIED = str.maketrans(
    "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻨⻩⻬⻮⻰",
    "民西见角贝车长门青韦页风飞食马骨鬼鱼鸟麦黄齐齿龙",
)
_SPACES = re.compile(r"[ \t]{2,}|\t")
_LEADING_LABEL = re.compile(r"(?:question|q|puzzle|problem|问题|题目) ?: ?", re.IGNORECASE)
_TRAILING_LABELS = ("answer:", "output:", "\na:", "答案:", "答:")
_OPTIONS_LABELS = ("answer choices:", "options:", "choices:", "\noptions", "选项:")
_SECOND_MARKS = ("B)", "B.", "B、", "B:", "b)", "b.", "b、", "b:")
_BRACKETED = [f"({letter}) " for letter in ascii_uppercase]
_LETTER = re.compile(r"(?<![A-Za-z0-9])(?:\(([A-Za-z])\)|([A-Za-z])(?:[)、]|[.:](?![A-Za-z]\.)))")


def normalise(text: str) -> str:
    if not text.isascii():
        text = _FOLDED.sub(_plain, text)
    if "  " in text or "\t" in text:
        text = _SPACES.sub(" ", text)
    return "\n".join(map(str.strip, text.splitlines())).strip()


def _plain(found: re.Match[str]) -> str:
    if ord(found[0]) in _PLAIN:
        return found[0].translate(_PLAIN)
    return unicodedata.normalize("NFKC", found[0]).translate(_SIMPLIFIED)


def strip_labels(text: str) -> str:
    """Drop a `Question:` before the text and an `Answer:` after it."""
    label = _LEADING_LABEL.match(text)
    return _without_ending(text[label.end() :] if label else text, _TRAILING_LABELS)


def split_options(text: str) -> tuple[str, tuple[str, ...]]:
    """The question, and the options that end it: `(A)`, `A.`, `A、`, or `- ` after `Options:`."""
    return _split_bracketed(text) or _split_lines(text) or _split_run(text) or (text, ())


def strip_letters(options: Sequence[str]) -> tuple[str, ...]:
    """`A) yes`, `B) no` become `yes`, `no`, but only if every option carries its own letter."""
    texts = []
    for letter, option in zip(ascii_uppercase, options, strict=False):
        mark = _LETTER.match(option)
        if not mark or _letter(mark).upper() != letter or not option[mark.end() :]:
            break
        texts.append(option[mark.end() :].strip())
    return tuple(texts if len(texts) == len(options) > 1 else options)


def _letter(mark: re.Match[str]) -> str:
    return mark[1] or mark[2]


def _without_ending(text: str, endings: tuple[str, ...]) -> str:
    tail = text[-20:].lower()
    if not tail.endswith(endings):
        return text
    return text[: -len(next(filter(tail.endswith, endings)))].rstrip()


def _split_bracketed(text: str) -> tuple[str, tuple[str, ...]] | None:
    """A quick way through the commonest layout, `(A) ` at the start of each line."""
    head, mark, rest = text.rpartition("\n(A) ")
    lines = (mark[1:] + rest).split("\n")
    if not mark or len(lines) < 2 or [line[:4] for line in lines] != _BRACKETED[: len(lines)]:
        return None
    return _without_ending(head.rstrip(), _OPTIONS_LABELS), tuple([line[4:] for line in lines])


def _split_lines(text: str) -> tuple[str, tuple[str, ...]] | None:
    lines = text.split("\n")
    bullets = lines[-1].startswith("- ")
    start = len(lines)
    while start > 1 and (
        lines[start - 1].startswith("- ") if bullets else _LETTER.match(lines[start - 1])
    ):
        start -= 1
        if not bullets and lines[start].lstrip("(")[0] in "Aa":
            break
    listed, head = lines[start:], "\n".join(lines[:start]).rstrip()
    stem = _without_ending(head, _OPTIONS_LABELS)
    if len(listed) < 2:
        return None
    if bullets:
        # A bulleted list is as often the premises, so it needs a label or a question before it.
        asked = stem != head or head.endswith("?")
        return (stem, tuple(line[2:] for line in listed)) if asked else None
    options = strip_letters(listed)
    # "A. 1 B. 2" on one line and "C. 3 D. 4" on the next is a run, not two options.
    return (stem, options) if options != tuple(listed) else None


def _opens_options(head: str, mark: re.Match[str]) -> bool:
    """Names such as "A、B、C" and "taller than A." must not be taken for options."""
    if head.endswith(tuple("?:.。…)_=!")):
        return True
    # The options may also finish a sentence: "This is a case of (A) ...", "最高的是 A. ...".
    gap = mark.string[len(head) : mark.start()]
    return "\n" in gap or (
        bool(gap) and (mark[0] == "(A)" or (mark[0] == "A." and not head[-1].isascii()))
    )


def _split_run(text: str) -> tuple[str, tuple[str, ...]] | None:
    if not any(mark in text for mark in _SECOND_MARKS):
        return None
    marks = list(_LETTER.finditer(text))
    for index in reversed(range(len(marks) - 1)):
        first = marks[index]
        head = text[: first.start()].rstrip()
        if _letter(first) not in "Aa" or not head or not _opens_options(head, first):
            continue
        run = [first]
        for mark in marks[index + 1 :]:
            expected = chr(ord(_letter(first)) + len(run))
            if mark[0] == first[0].replace(_letter(first), expected):
                run.append(mark)
        ends = [mark.start() for mark in run[1:]] + [len(text)]
        options = tuple(text[m.end() : e].strip(" \n,;") for m, e in zip(run, ends, strict=True))
        if len(options) > 1 and all(options) and not any("?" in option for option in options):
            return _without_ending(head, _OPTIONS_LABELS), options
    return None
