"""Every way to put some items in order, checked all at once.

A set of arrangements is an integer with one bit for each, so `&` and `|` join conditions. An
item's place is the number of items strictly ahead of it.
"""

from functools import cache
from itertools import combinations

from heartflow.reasoning.abstention import OverLimit

MAX_ITEMS = 10
MAX_ITEMS_WITH_TIES = 8


class Arrangements:
    def __init__(self, size: int, ties: bool) -> None:
        limit = MAX_ITEMS_WITH_TIES if ties else MAX_ITEMS
        if size > limit:
            raise OverLimit(f"{limit} items to order", f"最多排列 {limit} 项")
        self.size = size
        count, self._places = _enumerate(size, ties)
        self.every: int = (1 << count) - 1
        self._ties = ties

    def at(self, item: int, place: int) -> int:
        return self._places[item][place] if 0 <= place < self.size else 0

    def alone_at(self, item: int, place: int) -> int:
        found = self.at(item, place)
        for other in range(self.size if self._ties else 0):
            if other != item:
                found &= ~self.at(other, place)
        return found

    def ahead(self, first: int, second: int) -> int:
        found = earlier = 0
        for place in range(self.size):
            found |= earlier & self.at(second, place)
            earlier |= self.at(first, place)
        return found

    def ahead_by(self, first: int, second: int, gap: int) -> int:
        """A gap of 0 is a tie."""
        found = 0
        for place in range(self.size):
            found |= self.at(first, place) & self.at(second, place + gap)
        return found

    def example(self, among: int) -> list[int]:
        """The place of each item in one of these arrangements."""
        bit = among & -among
        return [next(p for p, found in enumerate(row) if found & bit) for row in self._places]


@cache
def _enumerate(size: int, ties: bool) -> tuple[int, list[list[int]]]:
    """How many arrangements there are and, by item and place, which ones have it there."""
    places = [[0] * size for _ in range(size)]
    count = 0 if size else 1
    for leading in range(1, (size if ties else min(size, 1)) + 1):
        block, behind = _enumerate(size - leading, ties)
        for leaders in combinations(range(size), leading):
            for item in leaders:
                places[item][0] |= ((1 << block) - 1) << count
            others = (item for item in range(size) if item not in leaders)
            for item, row in zip(others, behind, strict=True):
                for place, found in enumerate(row, leading):
                    places[item][place] |= found << count
            count += block
    return count, places
