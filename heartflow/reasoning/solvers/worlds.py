"""Every way to make some unknowns true or false, checked all at once.

A set of worlds is an integer with one bit for each, so `&` and `|` join conditions.
"""

from collections.abc import Iterable

from heartflow.reasoning.abstention import OverLimit

MAX_UNKNOWNS = 20


class Worlds:
    def __init__(self, unknowns: int) -> None:
        if unknowns > MAX_UNKNOWNS:
            raise OverLimit(f"{MAX_UNKNOWNS} unknowns", f"{MAX_UNKNOWNS} 个未知量")
        self.every = 1
        self.where_true: list[int] = []
        for unknown in range(unknowns):
            # Each unknown doubles the worlds: it is false in the old ones and true in the copies.
            count = 1 << unknown
            self.where_true = [found | found << count for found in self.where_true]
            self.where_true.append(self.every << count)
            self.every |= self.every << count

    def by_count(self, conditions: Iterable[int]) -> list[int]:
        """Where none of the conditions holds, where exactly one does, and so on."""
        counts = [self.every]
        for holds in conditions:
            counts = [
                same & ~holds | one_fewer & holds
                for same, one_fewer in zip([*counts, 0], [0, *counts], strict=True)
            ]
        return counts
