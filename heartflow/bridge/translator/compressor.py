"""response_compressor: drops filler and repetition, and only ever by deleting."""

import re

from heartflow.bridge.cues import find, is_just, opens_with
from heartflow.bridge.prose import HIDDEN, NOT_PROSE, flatten, hide, sentence_spans

SHORTEST = 100  # Characters. A shorter reply is left alone.
_LONGEST_FILLER = 160
_SHORTEST_REPEAT = 12
_INDENTED_CODE = r"(?m:^(?: {4}|\t).*)"
_DISPLAY_MATH = r"\$\$[^$]+\$\$"
_VERBATIM = re.compile(f"{NOT_PROSE.pattern}|{_INDENTED_CODE}|{_DISPLAY_MATH}")
_PRECIOUS = re.compile(rf"[\d{HIDDEN}]")
_STRUCTURE = re.compile(r"\s*(?:[-*+#|•]|\w[.)、])")
_ENDS_A_SENTENCE = tuple(".!?。")
_CLOSING_MARKS = " \t\r\n.!?。~😊🙂"


def compress(text: str) -> str:
    """Code, numbers, links, quotations, negations and warnings all stay as they are."""
    if len(text) < SHORTEST:
        return text
    hidden = hide(text, _VERBATIM)
    flat = flatten(hidden)
    pieces = [
        _without_lead_in(text[start:end], flat[start:end]) for start, end in sentence_spans(hidden)
    ]
    first, last = int(bool(opens_with("filler.assent_before_delivery", flat))), len(pieces)
    while first < last and _is_filler("opener", pieces[first][1]):
        first += 1
    while first < last and _is_filler("closer", pieces[last - 1][1]):
        last -= 1
    kept = "".join(piece for piece, _ in _without_repeats(pieces[first:last]))
    if not kept.strip() or kept.strip() == text.strip():
        return text
    # White space at the very end may belong to a code block that was never closed.
    return kept if pieces[last - 1][1].endswith(HIDDEN) else kept.rstrip()


def _is_filler(kind: str, flat: str) -> bool:
    sentence = flat.strip(_CLOSING_MARKS)
    if not flat.strip():
        return True
    return (
        len(sentence) <= _LONGEST_FILLER
        and is_just(f"filler.{kind}", sentence)
        and _can_go(sentence)
    )


def _can_go(flat: str) -> bool:
    return not _PRECIOUS.search(flat) and not find("filler.must_stay", flat)


def _without_repeats(pieces: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Only within a paragraph, or straight after itself: elsewhere it may mean another thing."""
    kept: list[tuple[str, str]] = []
    on_this_line: set[str] = set()
    previous, dropped_a_line = "", False
    for text, flat in pieces:
        sentence = flat.strip()
        if dropped_a_line and not sentence:
            continue
        repeats = (
            (sentence in on_this_line or sentence == previous)
            and len(sentence.encode(errors="replace")) >= _SHORTEST_REPEAT
            and sentence.endswith(_ENDS_A_SENTENCE)
            and not _STRUCTURE.match(flat)
            and _can_go(sentence)
        )
        dropped_a_line = repeats and not on_this_line and flat.endswith("\n")
        if not repeats:
            kept.append((text, flat))
        elif on_this_line and flat.endswith("\n"):
            kept.append(("\n", "\n"))
        previous = sentence or previous
        if flat.endswith("\n"):
            on_this_line.clear()
        else:
            on_this_line.add(sentence)
    return kept


def _without_lead_in(text: str, flat: str) -> tuple[str, str]:
    lead_in = opens_with("filler.lead_in", flat)
    if not lead_in:
        return text, flat
    rest, flat_rest = text[lead_in.end() :], flat[lead_in.end() :]
    if not rest.strip() or find("filler.must_stay", flat_rest):
        return text, flat
    # Only a common word gets a capital: `iOS` and `npm` are spelt that way.
    common = opens_with("filler.capitalised", flat_rest)
    return rest[0].upper() + rest[1:] if common else rest, flat_rest
