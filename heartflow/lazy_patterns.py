"""Regular expressions that are compiled at first use.

A large one takes milliseconds to compile, and a run uses few of the hundreds that it imports.
"""

import re
from typing import Any, cast


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """It has a pattern's methods and attributes, but can't be given to `re`'s own functions."""
    return cast("re.Pattern[str]", _LazyPattern(source, flags))


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)  # So that it is not asked for again.
        return found
