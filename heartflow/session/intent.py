"""What a message wants: a classifier trained on examples, with cue patterns as extra evidence."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

import numpy as np

from heartflow.session.classifier import Classifier, features
from heartflow.session.words import any_row, data, fold, gist, is_only

_CUE_WEIGHT = 3.0  # As a feature, beside a word's 1.
_CUE_BONUS = 0.2  # Added to the score of the intent that a cue stands for.
_SHARPNESS = 5.0
_AMBIGUOUS_WITHIN = 0.15


class Intent(StrEnum):
    TASK_EXECUTION = "task_execution"
    TROUBLESHOOTING = "troubleshooting"
    INFORMATION_SEEKING = "information_seeking"
    OPINION_SEEKING = "opinion_seeking"
    EMOTIONAL_SUPPORT = "emotional_support"
    SMALL_TALK = "small_talk"


_INTENTS = tuple(Intent)  # Far quicker to go through than the enum.


@dataclass(frozen=True, slots=True)
class IntentClassification:
    primary: Intent
    scores: Mapping[Intent, float]  # Of all six; they sum to 1.
    confidence: float  # The primary's score.
    is_ambiguous: bool  # The runner-up is close.
    all_intents: tuple[Intent, ...]  # Those that score above an even share, best first.


def classify_intent(text: str) -> IntentClassification:
    folded = fold(gist(text))
    found = _features(folded)
    evidence = _classifier().scores(found)
    for position, intent in enumerate(_INTENTS):
        if strong := f"#{intent}/strong" in found:
            evidence[position] += _CUE_BONUS
        # Comfort that nobody asked for is worse than a plain reply, so it needs some cue.
        if intent is Intent.EMOTIONAL_SUPPORT and not strong and f"#{intent}/weak" not in found:
            evidence[position] -= _CUE_BONUS
    evidence[-1] += is_only("pleasantry", folded) or not folded
    odds = np.exp(_SHARPNESS * evidence)
    scores = dict(zip(_INTENTS, (odds / odds.sum()).round(4).tolist(), strict=True))
    first, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    return IntentClassification(
        primary=first,
        scores=scores,
        confidence=scores[first],
        is_ambiguous=scores[first] - scores[others[0]] < _AMBIGUOUS_WITHIN,
        all_intents=(first, *(intent for intent in others if scores[intent] > 1 / len(scores))),
    )


def _features(folded: str) -> dict[str, float]:
    found = features(folded, content=0.8)
    found.update({name: _CUE_WEIGHT for name, pattern in _cues() if pattern.search(folded)})
    return found


@cache
def _cues() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (f"#{intent}/{strength}", any_row(data(f"intents/{intent}")[strength]))
        for intent in Intent
        for strength in ("strong", "weak")
    ]


@cache
def _classifier() -> Classifier:
    examples = [data(f"intents/{intent}")["examples"].splitlines() for intent in Intent]
    return Classifier([[_features(fold(text)) for text in texts] for texts in examples], 0.7)
