"""Which rules hold for a message, and what they answer."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from heartflow.word_rules.words import stems_of, text_of

Answer = str | int | bool


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    answer: Answer
    when: tuple[str, ...]  # Words or phrases that must all be there.
    unless: tuple[str, ...] = ()  # None of these may be.
    confidence: float = 1.0


@dataclass(frozen=True, slots=True)
class Match:
    answer: Answer
    solver: str
    confidence: float
    proof: str


class Rules:
    """A tier's function. It abstains where no rule holds, and where those that hold disagree."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = tuple(rules)
        self.rules = tuple(rule.name for rule in self._rules)
        # A rule is tried only on messages with its longest word, which is likely its rarest.
        self._by_word = defaultdict[str, list[tuple[int, list[str], list[str]]]](list)
        for place, rule in enumerate(self._rules):
            when = [_spaced(stems_of(phrase)) for phrase in rule.when]
            unless = [_spaced(stems_of(phrase)) for phrase in rule.unless]
            self._by_word[max("".join(when).split(), key=len)].append((place, when, unless))

    def __call__(self, input: Any, choices: Sequence[str] | None = None) -> Match | None:
        return decide(self.holding(input), choices)

    def holding(self, input: Any) -> list[Rule]:
        """Every rule whose condition is met, whether or not they agree."""
        stems = stems_of(text_of(input))
        has = _spaced(stems).__contains__
        places = [
            place
            for word in set(stems)
            for place, when, unless in self._by_word.get(word, ())
            if all(map(has, when)) and not any(map(has, unless))
        ]
        return [self._rules[place] for place in sorted(places)]


def decide(holding: Sequence[Rule], choices: Sequence[str] | None = None) -> Match | None:
    if len({str(rule.answer) for rule in holding}) != 1:
        return None
    rule = max(holding, key=lambda each: each.confidence)
    answer = _offered(rule.answer, choices) if choices else rule.answer
    if answer is None:
        return None
    proof = "it says " + " and ".join(f'"{phrase}"' for phrase in rule.when)
    return Match(answer, rule.name, rule.confidence, proof)


def _spaced(stems: list[str]) -> str:
    return f" {' '.join(stems)} "


def _offered(answer: Answer, choices: Sequence[str]) -> str | None:
    text = str(answer)
    if text in choices:
        return text
    return next((choice for choice in choices if choice.casefold() == text.casefold()), None)
