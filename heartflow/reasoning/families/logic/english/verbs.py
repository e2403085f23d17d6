"""Find the main verb of a clause whose nouns and verbs may all be invented."""

from collections.abc import Iterator
from itertools import pairwise

from heartflow.reasoning.families.logic.english.inflection import (
    GRAMMAR,
    is_adverb,
    is_gerund,
    is_known_verb,
    is_past,
    is_plural,
)
from heartflow.reasoning.families.logic.english.nouns import after_noun

_AUXILIARIES = GRAMMAR.words("auxiliaries")
_VERBS = GRAMMAR.words("verbs")
_PRONOUNS = GRAMMAR.words("pronouns")
_ARTICLES = GRAMMAR.words("articles")
_PREPOSITIONS = GRAMMAR.words("prepositions")
_BEFORE_PARTICIPLES = GRAMMAR.words("copulas") | GRAMMAR.words("becoming") | {"has", "have", "not"}
_BEFORE_VERBS = frozenset(("not", "can", "will", "must", "is", "are", "was", "were"))
_DESCRIBING = frozenset(("who", "that", "which", "whoever", "with", "in", "of"))

BEFORE_NOUNS = (
    GRAMMAR.words("determiners") - {"her"} | _ARTICLES | {"to", "of", "every", "all", "no", "some"}
)


def verb_positions(words: list[str], names: frozenset[str], text: str) -> Iterator[int]:
    """Where the main verb may be: an auxiliary, else a known verb, else one by its ending."""
    known, guessed, nouns = [], [], []
    described = next((at for at, word in enumerate(words) if word in _DESCRIBING), len(words))
    relative = described < len(words)
    for at in range(1, len(words)):
        word, before = words[at], words[at - 1]
        if word in _AUXILIARIES or word == "never":
            if before not in ("not", "never", "to") and before not in _AUXILIARIES:
                yield at - 1 if before in ("all", "both") and at > 1 else at
            continue
        if is_adverb(word) and at < described and is_known_verb("".join(words[at + 1 : at + 2])):
            known.append(at)
            continue
        if before in _BEFORE_VERBS and relative:
            continue  # In "whoever does not drive walks", "drive" ends the subject.
        if (before in BEFORE_NOUNS and at > 1) or before in _ARTICLES or is_gerund(word):
            continue
        plural = is_plural(before) and before not in names
        plural = plural or before in ("i", "we", "you", "they", "someone")
        inflected = word.endswith("s") or is_past(word)
        if word.endswith("s") and not relative and _may_be_noun(words, at, names):
            nouns.append(at)
        elif is_known_verb(word) and (
            inflected
            or plural
            or relative
            or "and" in words[:at]
            or _is_described_class(words[:at])
        ):
            known.append(at)
        elif word in ("either", "neither") or (
            word not in _PREPOSITIONS
            and (plural or inflected)
            and (plural or at > 1 or before in names or _is_pronoun(before))
        ):
            guessed.append(at)
    # In "anything made of iron rusts", the first of the two is no verb.
    if len(known) > 1 and is_past(words[known[0]]) and words[known[0] + 1] in _PREPOSITIONS:
        is_present = not is_past(words[known[1]]) and words[known[1] - 1] not in _PREPOSITIONS
        if is_present and words[0] not in names and "and" not in words:
            known = known[1:]
    # Nor is "prepared", in "no well prepared people get lost".
    if len(known) > 1 and is_past(words[known[0]]) and words[known[0] + 1] in ("people", "things"):
        known = known[1:] if known[1] == known[0] + 2 else known
    if len(known) > 1 and described < known[0]:
        known.sort(key=lambda at: _is_inside_a_phrase(words[at - 1], words[at], text))
    # In "Al adores every love song", the verb comes straight after the name.
    named = next((at for at, word in enumerate(words) if word not in names), 0)
    if named in guessed[:1] and words[named].endswith("s") and _is_object(words[named + 1 :]):
        known.insert(0, named)
    # Where "all coaches make kids run" can't be read at "make", "run" is still no main verb.
    first = known[0] if known else len(words)
    if known and first < described and is_plural(words[first - 1]) and words[first] in _VERBS:
        known, guessed = known[:1], [at for at in guessed if at < first]
    yield from known
    yield from (at for at in guessed if at < described or len(guessed) == 1)
    yield from nouns
    # A blank is filled as "he eat fish", after "what does he eat?".
    if len(words) > 2 and words[0] in {"he", "she", *names} and words[1] in _VERBS:
        yield 1


def _is_object(words: list[str]) -> bool:
    first = "".join(words[:1])
    is_verb = is_known_verb(first) or is_past(first) or is_gerund(first) or first in _AUXILIARIES
    return not is_verb and first not in _DESCRIBING and first not in _PREPOSITIONS


def _is_inside_a_phrase(before: str, word: str, text: str) -> bool:
    """As "pass" is in "all who own a rail pass get a refund", if "rail pass" is said again."""
    return text.count(f" {before} {word}") > 1 or (before in _PREPOSITIONS and word[-1] != "s")


def _is_described_class(words: list[str]) -> bool:
    """As "all nurses on this ward" and "kids good at chess" are."""
    words = words[1:] if words[0] in ("all", "no", "some", "only") and words[1:] else words
    end = after_noun(words)
    is_whole = words[-1] not in BEFORE_NOUNS and words[-1] not in _PREPOSITIONS
    return 1 < len(words) - end < 6 and is_plural(words[end - 1]) and is_whole


def _may_be_noun(words: list[str], at: int, names: frozenset[str]) -> bool:
    """As "cooks" is in "all good cooks wear hats"."""
    first, following = words[0], "".join(words[at + 1 : at + 2])
    if first in ("all", "some", "only") or words[at] == "things":
        return bool(following)
    is_bare = first not in names and first not in _PRONOUNS | BEFORE_NOUNS
    return is_bare and is_known_verb(following) and not following.endswith("s")


def is_in_the_past(words: list[str]) -> bool:
    return any(
        word in ("was", "were") or (is_past(word) and before not in _BEFORE_PARTICIPLES)
        for before, word in pairwise(words)
    )


def _is_pronoun(word: str) -> bool:
    return word in _PRONOUNS or GRAMMAR.fits("anything", word)
