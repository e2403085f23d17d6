"""Telling a writer's own sentences from code, links and quotations, without moving any offset."""

import re
from collections.abc import Iterator

from heartflow.session.words import HAN
from heartflow.text import Language

HIDDEN = "\x1a"  # Stands in for each character of a span that isn't prose.

FENCE = r"(?P<fence>```+|~~~+)(?s:.*?)(?:(?P=fence)|\Z)"
INLINE_CODE = r"`[^`\n]+`"
LINK = rf"(?:https?://|ftp://|www\.)[^\s<>\"`{HAN}\u3000-\u303f\uff00-\uffef“”]+"
QUOTATION = (
    r"\"[^\"]{1,1000}\"|“[^“”]+”|「[^「」]+」|『[^『』]+』|‘[^‘’\n]+’"
    r"|'(?<!\w')[^'\n]{1,300}'(?!\w)|(?m:^>.*)"
)
OPENING = "(?=[`~hfw\"“「『‘'>])"  # How any of those starts. It lets a search skip ahead.
INDENTED_CODE = r"(?m:^(?: {4}|\t).*)"

CODE = re.compile(f"{FENCE}|{INLINE_CODE}|{INDENTED_CODE}")
CODE_BLOCKS = re.compile(FENCE)
NOT_PROSE = re.compile(f"{OPENING}(?:{FENCE}|{INLINE_CODE}|{LINK}|{QUOTATION})")

_PLAIN_FORMS = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)} | dict(
    zip("’İ−\u3000\xa0\u2009\u202f", "'i-    ", strict=True)
)
_OTHER_FORM = re.compile(f"[{''.join(_PLAIN_FORMS)}]")  # Far quicker than `str.translate`.
_SENTENCE_END = re.compile(
    r"[。！？]+[ \t]*|[.!?](?<!\b[A-Za-z]\.)(?<!\b[MmDd][rs]\.)[ \t]+|\n"
    rf"|[!?](?=[{HAN}])"
)
_HAN = re.compile(f"[{HAN}]")
_WORD = re.compile(rf"[^\W_{HAN}]+(?:['’.,-][^\W_{HAN}]+)*")


def hide(text: str, spans: re.Pattern[str] = NOT_PROSE) -> str:
    return spans.sub(lambda found: HIDDEN * len(found[0]), text)


def flatten(text: str) -> str:
    """Lower case, with full-width forms made plain. Every character keeps its index."""
    if not text.isascii():
        for form in set(_OTHER_FORM.findall(text)):
            text = text.replace(form, _PLAIN_FORMS[form])
    return text.lower()


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """They cover the text; each has the white space that follows it, up to one line break."""
    start = 0
    for end in _SENTENCE_END.finditer(text):
        yield start, end.end()
        start = end.end()
    if start < len(text):
        yield start, len(text)


def count_words(text: str) -> int:
    """A Chinese character counts as a word, as word processors count 字."""
    return len(_HAN.findall(text)) + len(_WORD.findall(text))


def main_language(text: str) -> Language:
    """The language that a message is written in, which may not be that of what it quotes."""
    if text.isascii():
        return "en"
    own = hide(text).replace(HIDDEN, " ").strip() or text
    han = len(_HAN.findall(own))
    return "zh" if _HAN.match(own) or (han and han >= len(_WORD.findall(own))) else "en"
