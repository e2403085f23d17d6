"""Urgency, Ekman's emotions, formality and intensity, from a lexicon."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from heartflow.bridge.cues import data, find, find_all, listed
from heartflow.bridge.prose import CODE_BLOCKS, flatten, hide
from heartflow.session.words import HAN, gist, words

Urgency = Literal["low", "normal", "high"]
Formality = Literal["casual", "neutral", "formal"]

NEUTRAL = "neutral"
_WEIGHTS = {"strong": 2.0, "mild": 1.0}
_NEGATION_REACH = 3  # Words.
_LONGEST_PHRASE = 4
_INTENSIFIED, _BEFORE_BUT = 1.5, 0.4
_CLAUSE = re.compile(r"[^,.!?;:。、\n]+")
_STRETCHED = re.compile(r"([a-z])\1{2,}")
_SHOUTED = re.compile(r"\b[A-Z]{2,} [A-Z]{2,} [A-Z]{2,}\b")
_SYMBOL = re.compile(rf"[^\x00-\x7f{HAN}]|(?<!\w)[:;]'?-?[()dp](?!\w)|<3")


@dataclass(frozen=True, slots=True)
class Tone:
    urgency: Urgency = "normal"
    emotion: str = NEUTRAL  # Or anger, disgust, fear, joy, sadness, surprise.
    formality: Formality = "neutral"
    intensity: float = 0.0  # From 0 to 1.
    details: tuple[str, ...] = ()  # The words that showed the emotion; English ones as stems.


def analyze_tone(text: str) -> Tone:
    own = hide(gist(text), CODE_BLOCKS)
    flat = flatten(own)
    scores: defaultdict[str, float] = defaultdict(float)
    evidence = list(_evidence(flat))
    for _, emotion, weight in evidence:
        scores[emotion] += weight
    # A tie goes to the rarer emotion, which the lexicon lists first.
    emotion = max(data("emotions")["lexicon"], key=lambda name: scores[name])
    strength = scores[emotion]
    urgency = _urgency(flat)
    emphasis = min(flat.count("!"), 3) + 2 * bool(_SHOUTED.search(own)) + 2 * (urgency == "high")
    return Tone(
        urgency,
        emotion if strength >= _WEIGHTS["mild"] else NEUTRAL,
        _formality(flat),
        round(min(1.0, 0.15 * strength + 0.1 * emphasis), 2),
        tuple(dict.fromkeys(word for word, shown, _ in evidence if shown == emotion)),
    )


def _evidence(flat: str) -> Iterator[tuple[str, str, float]]:
    """Each sign of a feeling, with the emotion and its weight."""
    turns = [found.start() for found in find_all("tone.contrast", flat)]
    for clause in _CLAUSE.finditer(flat):
        # In "it looks great, but I'm worried", the second half is the point.
        share = _BEFORE_BUT if turns and clause.end() <= turns[-1] else 1.0
        found = words(_STRETCHED.sub(r"\1", clause[0]))
        for phrase, emotion, weight in _in_clause([part for w in found for part in _parts(w)]):
            yield phrase, emotion, weight * share
    for symbol in _SYMBOL.findall(flat):
        if shown := _symbols().get(symbol):
            yield symbol, shown, _WEIGHTS["strong"]


def _parts(word: str) -> list[str]:
    """The segmenter keeps 太难受 and 气死我了 whole, which would hide the feeling in them."""
    if word.isascii() or word in _lexicon():
        return [word]
    for size in range(min(len(word) - 1, _LONGEST_PHRASE), 1, -1):
        for at in range(len(word) - size + 1):
            if word[at : at + size] in _lexicon():
                return list(filter(None, [word[:at], word[at : at + size], word[at + size :]]))
    return [word]


def _in_clause(clause: list[str]) -> Iterator[tuple[str, str, float]]:
    lexicon, at, since = _lexicon(), 0, 0
    while at < len(clause):
        size, phrase = _phrase_at(clause, at)
        if phrase:
            emotion, weight = lexicon[phrase]
            before = clause[max(since, at - _NEGATION_REACH) : at]
            if not _stems("negators").isdisjoint(before):
                # "Not happy" is a complaint; "not afraid" is no feeling at all.
                if emotion == "joy":
                    yield f"not {phrase}", "sadness", weight / 2
            elif emotion != NEUTRAL:
                boosted = not _stems("intensifiers").isdisjoint(before)
                yield phrase, emotion, weight * (_INTENSIFIED if boosted else 1)
            since = at + size if emotion == NEUTRAL else since
        at += size


def _phrase_at(clause: list[str], at: int) -> tuple[int, str]:
    """The longest entry of the lexicon that starts at this word, after its number of words."""
    longest = 1, ""
    for size in range(1, min(_LONGEST_PHRASE, len(clause) - at) + 1):
        phrase = _key(clause[at : at + size])
        if phrase not in _beginnings():
            break
        if phrase in _lexicon():
            longest = size, phrase
    return longest


@cache
def _beginnings() -> frozenset[str]:
    return frozenset(entry[: at + 1] for entry in _lexicon() for at in range(len(entry)))


def _key(phrase: list[str]) -> str:
    """Chinese is joined without spaces, so that it matches however it was segmented."""
    return (" " if phrase[0].isascii() else "").join(phrase)


@cache
def _lexicon() -> dict[str, tuple[str, float]]:
    emotions = data("emotions")
    groups = [(NEUTRAL, 0.0, emotions["no_feeling"])] + [
        (emotion, _WEIGHTS[level], entries)
        for emotion, levels in emotions["lexicon"].items()
        for level, entries in levels.items()
    ]
    return {
        _key(words(entry.replace("_", " "))): (emotion, weight)
        for emotion, weight, entries in groups
        for entry in entries.split()
    }


@cache
def _stems(name: str) -> frozenset[str]:
    return listed(f"emotions.{name}") | frozenset(words(" ".join(listed(f"emotions.{name}"))))


@cache
def _symbols() -> dict[str, str]:
    listing = data("emotions")["symbols"]
    return {symbol: emotion for emotion, symbols in listing.items() for symbol in symbols.split()}


def _urgency(flat: str) -> Urgency:
    if find("tone.unhurried", flat):
        return "low"
    return "high" if find("tone.urgent", flat) else "normal"


def _formality(flat: str) -> Formality:
    lean = len(list(find_all("tone.formal", flat))) - len(list(find_all("tone.casual", flat)))
    return "formal" if lean > 0 else "casual" if lean < 0 else "neutral"
