"""Exact probabilities, by counting the equally likely ways in which some draws can come out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod

from heartflow.reasoning.abstention import Contradiction, OverLimit

MAX_DRAWS = 20
MAX_SEQUENCES = 10_000

# A face is known by its traits: {"red", "heart", "ace"}, or {"4"}.
Face = frozenset[str]
Outcome = tuple[Face, ...]
Event = Callable[[Outcome], bool]


@dataclass(frozen=True, slots=True)
class Trial:
    """So many draws from one source. A coin or a die is a source that is drawn with replacement."""

    faces: Mapping[Face, int]
    draws: int
    replaced: bool = True

    def __post_init__(self) -> None:
        if self.draws > MAX_DRAWS:
            raise OverLimit(f"{MAX_DRAWS} draws", f"{MAX_DRAWS} 次试验")


def count_ways(trials: Sequence[Trial], event: Event, given: Event) -> tuple[int, int]:
    """The ways in which both events happen, and the ways in which `given` does."""
    if prod(len(trial.faces) ** trial.draws for trial in trials) > MAX_SEQUENCES:
        raise OverLimit(f"{MAX_SEQUENCES:,} outcomes", f"{MAX_SEQUENCES:,} 种结果")
    favourable = possible = 0
    for outcome, ways in _outcomes(trials):
        if given(outcome):
            possible += ways
            favourable += ways * event(outcome)
    if not possible:
        raise Contradiction
    return favourable, possible


def _outcomes(trials: Sequence[Trial]) -> Iterator[tuple[Outcome, int]]:
    if not trials:
        yield (), 1
        return
    first = _sequences(trials[0])
    for rest, more in _outcomes(trials[1:]):
        for start, ways in first:
            yield start + rest, ways * more


def _sequences(trial: Trial) -> list[tuple[Outcome, int]]:
    sequences: list[tuple[Outcome, int]] = [((), 1)]
    for _ in range(trial.draws):
        sequences = [
            ((*drawn, face), ways * left)
            for drawn, ways in sequences
            for face, count in trial.faces.items()
            if (left := count if trial.replaced else count - drawn.count(face)) > 0
        ]
    return sequences
