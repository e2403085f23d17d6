"""A reply without the pleasantries that open and close it. Nothing between them is touched."""

import re

from heartflow.bridge.cues import find, is_just, opens_with
from heartflow.bridge.prose import HIDDEN, INDENTED_CODE, NOT_PROSE, flatten, hide, sentence_spans

SHORTEST = 100  # Characters. A shorter reply is left alone.
_LONGEST_FILLER = 160
_DISPLAY_MATH = r"\$\$[^$]+\$\$"
_VERBATIM = re.compile(f"{NOT_PROSE.pattern}|{INDENTED_CODE}|{_DISPLAY_MATH}")
_PRECIOUS = re.compile(rf"[\d{HIDDEN}]")
_CLOSING_MARKS = " \t\r\n.!?。~😊🙂"


def without_filler(text: str, asked: str = "") -> str:
    """`asked` is what the user has said. It may call for the very words that look like filler."""
    if len(text) < SHORTEST:
        return text
    hidden = hide(text, _VERBATIM)
    flat = flatten(hidden)
    spans = list(sentence_spans(hidden))
    first, last = int(bool(opens_with("filler.assent_before_delivery", flat))), len(spans)
    while first < last and _is_filler("opener", flat[slice(*spans[first])]):
        first += 1
    while first < last and _is_filler("closer", flat[slice(*spans[last - 1])]):
        last -= 1
    if first == last:
        return text
    start, end = spans[first][0], spans[last - 1][1]
    dropped = [flat[slice(*span)].strip(_CLOSING_MARKS) for span in spans[:first] + spans[last:]]
    if not any(dropped) or _is_called_for(dropped, flatten(asked)):
        return text
    # White space at the very end may belong to a code block that was never closed.
    return text[start:end] if flat[end - 1] == HIDDEN else text[start:end].rstrip()


def _is_filler(kind: str, flat: str) -> bool:
    sentence = flat.strip(_CLOSING_MARKS)
    return not flat.strip() or (
        len(sentence) <= _LONGEST_FILLER
        and is_just(f"filler.{kind}", sentence)
        and not _PRECIOUS.search(sentence)
        and not find("filler.must_stay", sentence)
    )


def _is_called_for(sentences: list[str], asked: str) -> bool:
    quoted = any(sentence in asked for sentence in set(sentences) if sentence)
    return quoted or bool(find("filler.dictates_an_end", asked))
