"""From the facts that a question states to the trials that it describes."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from heartflow.reasoning.abstention import Abstain, Contradiction, OverLimit
from heartflow.reasoning.parsing.patterns import Meaning, Tree, branches
from heartflow.reasoning.solvers.counting import Face, Trial

MAX_FACES = 1000
SOURCES = ("coin", "die", "urn", "deck", "tickets")

_COIN = {Face(["heads"]): 1, Face(["tails"]): 1}
_SUITS = {"heart": "red", "diamond": "red", "spade": "black", "club": "black"}
_RANKS = [
    ["ace"],
    *([str(n)] for n in range(2, 11)),
    *([n, "court"] for n in ("jack", "queen", "king")),
]
_DECK = {Face([suit, colour, *rank]): 1 for suit, colour in _SUITS.items() for rank in _RANKS}


class Unclear(Abstain):
    def __init__(self) -> None:
        super().__init__("it isn't clear what is drawn, or how often", "试验的对象或次数不明确")


@dataclass(frozen=True, slots=True)
class Facts:
    """What a question states, by the kind of fact."""

    stated: dict[Tree, list[Meaning]]

    @classmethod
    def of(cls, meaning: Meaning) -> "Facts":
        stated = defaultdict(list)
        for kind, *details in map(branches, meaning):
            stated[kind].append(tuple(details))
        return cls(dict(stated))

    def only(self, kind: str) -> Meaning | None:
        """A fact that is stated twice may be about a second coin or a second draw."""
        if kind not in self.stated:
            return None
        first, *others = self.stated[kind]
        if others and not (kind == "replaced" and set(others) == {first}):
            raise Unclear
        return first

    def count(self, kind: str) -> int | None:
        details = self.only(kind)
        return whole(details[0]) if details else None


def whole(number: Tree) -> int:
    if not isinstance(number, str) or not number.isdigit():
        raise Unclear
    return int(number)


def trials_of(facts: Facts, implied_draws: int | None, traits: set[str]) -> list[Trial]:
    """`implied_draws` is what the event says where the setting doesn't: "two aces in a row"."""
    sources = [kind for kind in SOURCES if kind in facts.stated]
    times, taken = facts.count("times"), facts.count("draw")
    if sources == ["coin", "die"] and times in (None, 1) and not taken:
        return [_thrown(facts, source, 1) for source in sources]
    if not sources and traits and traits <= {"heads", "tails"} and (times or implied_draws):
        return [Trial(_COIN, times or implied_draws or 1)]
    if len(sources) != 1 or 0 in (times, taken):
        raise Unclear
    if sources[0] in ("coin", "die"):
        trial = _thrown(facts, sources[0], times or 1)
        if taken or (facts.only("replaced") == ("no",) and trial.draws == 1):
            raise Unclear
        if not times and trial.draws == 1:
            return [Trial(trial.faces, implied_draws or 1)]
        return [trial]
    if times and times > 1 and taken and taken > 1:
        raise Unclear
    draws = (times or 1) * (taken or 1) if times or taken else implied_draws or 1
    replaced = facts.only("replaced")
    # "Draw two" takes them out together, but "draw twice" doesn't say.
    if draws > 1 and not replaced and (times or "in_turn" in facts.stated or not taken):
        raise Abstain("it doesn't say whether a draw is put back", "没有说明是否放回")
    faces = _contents(facts, sources[0])
    if facts.count("size") not in (None, sum(faces.values())):
        raise Contradiction
    return [Trial(faces, draws, replaced == ("yes",))]


def _thrown(facts: Facts, source: str, times: int) -> Trial:
    details = facts.only(source) or ()
    faces = _COIN
    if source == "die":
        sides, details = details[0], details[1:]
        if len(set(sides)) > 1:
            raise Unclear  # Eight sections numbered 1 to 4 repeat some numbers.
        faces = _numbered(1, whole(sides[0]) if sides else 6)
    count = whole(details[0]) if details else 1
    if not count or (count > 1 and times > 1):
        raise Unclear
    return Trial(faces, count * times)


def _contents(facts: Facts, source: str) -> dict[Face, int]:
    details = facts.only(source) or ()
    if source == "deck":
        return _DECK
    if source == "tickets":
        return _numbered(*map(whole, details))
    lots = Counter({Face([str(kind)]): whole(count) for count, kind in map(branches, details)})
    if len(lots) < len(details):
        raise Unclear
    if rest := facts.only("rest"):
        face, count = Face([str(rest[0])]), (facts.count("size") or 0) - lots.total()
        if count < 0 or face in lots:
            raise Contradiction
        lots += Counter({face: count})
    return lots


def _numbered(low: int, high: int) -> dict[Face, int]:
    if high > MAX_FACES:
        raise OverLimit(f"{MAX_FACES:,} faces", f"{MAX_FACES:,} 个面")
    return {Face([str(number)]): 1 for number in range(low, high + 1)}
