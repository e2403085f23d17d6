"""The arrangements that the premises allow on one scale, and what holds in them."""

from heartflow.reasoning.abstention import Contradiction, Undetermined
from heartflow.reasoning.families.ordering.facts import EVERYONE, Claim, Fact
from heartflow.reasoning.solvers.arrangements import Arrangements


class Orders:
    """Place 0 is the `+` end. Items past those in `names` are the ones counted but not named."""

    def __init__(self, names: list[str], size: int, ties: bool, premises: Claim) -> None:
        self.index = {name: item for item, name in enumerate(names)}
        self.size, self.ties = size, ties
        self._space = Arrangements(size, ties)
        self.allowed = self._where(premises)
        if not self.allowed:
            raise Contradiction

    def holds(self, claim: Claim) -> bool | None:
        """True in every allowed arrangement, False in none, and otherwise None."""
        if self.ties:
            self._refuse_shared_places(claim)
        found = self._where(claim) & self.allowed
        return True if found == self.allowed else None if found else False

    def example(self) -> list[int]:
        return self._space.example(self.allowed)

    def _refuse_shared_places(self, claim: Claim) -> None:
        """Whether one of two equals is "the tallest", or the next one "second", is a convention."""
        for fact in (fact for row in claim for fact in row if fact.relation != "above"):
            if fact.relation == "level":
                continue
            if fact.relation != "place":
                raise Undetermined
            for rank in range(1, fact.number + 1):
                held = 0
                for item in range(self.size):
                    held |= self._space.alone_at(item, self._place(fact._replace(number=rank)))
                if self.allowed & ~held:
                    raise Undetermined

    def _where(self, claim: Claim) -> int:
        found = self._space.every
        for row in claim:
            any_of = 0
            for fact in row:
                all_of = self._space.every
                for items in self._instances(fact):
                    where = self._fact(fact, *items)
                    all_of &= ~where if fact.negated else where
                any_of |= all_of
            found &= any_of
        return found

    def _instances(self, fact: Fact) -> list[list[int]]:
        items = [self.index.get(name, -1) for name in fact.items]
        if EVERYONE not in fact.items:
            return [items]
        others = (other for other in range(self.size) if other not in items)
        return [[other if item < 0 else item for item in items] for other in others]

    def _place(self, fact: Fact) -> int:
        return fact.number - 1 if fact.sign > 0 else self.size - fact.number

    def _fact(self, fact: Fact, item: int, *others: int) -> int:
        space = self._space
        if fact.relation == "place":
            return space.alone_at(item, self._place(fact))

        def ahead(first: int, second: int) -> int:
            if fact.number:
                return space.ahead_by(first, second, fact.number)
            return space.ahead(first, second)

        match fact.relation, others:
            case "above", (other,):
                return ahead(item, other) if fact.sign > 0 else ahead(other, item)
            case "level", (other,):
                return space.ahead_by(item, other, 0)
            case "apart", (other,):
                return ahead(item, other) | ahead(other, item)
            case "between", (one, other):
                return ahead(one, item) & ahead(item, other) | ahead(other, item) & ahead(item, one)
            case "middle", ():
                last = self.size - 1
                return space.alone_at(item, last // 2) | space.alone_at(item, self.size // 2)
            case _:
                return space.alone_at(item, 0) | space.alone_at(item, self.size - 1)
