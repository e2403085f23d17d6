"""What a question asks of its answer: a rounding, a format or an order. It is obeyed, or no
answer is given.

    places       2 for two decimal places, 0 for a whole number, -2 for the nearest hundred
    nearest      a number that the answer is to be a multiple of, such as 5 or 0.01
    figures      significant figures; `most_figures` is the same, without zeros added at the end
    form         fraction, decimal, percent, mixed or scientific
    list         comma, space, lines, brackets (`[1, 2]`), or single or double (quotes in brackets)
    collation    ascii (capitals come first) or caseless
    pattern      for a time or a duration, in lower case without spaces: `hh:mm`, `ddays,hh:mm`
    conclusion   formula: any statement that follows will do, written in symbols
    template     a sample answer that stands in quotation marks, as it was typed

A family takes up a request with `problem.requests.take(name)`, and must then do as it says.
`obeying` deals with those that are left, where that needs nothing but the answer.
"""

import json
from collections.abc import Mapping, Sequence

_SEPARATORS = {"comma": ", ", "space": " ", "lines": "\n"}


class Requests:
    def __init__(self, asked: Mapping[str, str] | None = None) -> None:
        self.asked = dict(asked or {})
        self._taken: set[str] = set()

    def take(self, name: str) -> str:
        """The request's value, or "" where it wasn't made."""
        self._taken.add(name)
        return self.asked.get(name, "")

    def join(self, items: Sequence[str], separator: str) -> str:
        """Write a list in the way that was asked for, or else with `separator`."""
        match style := self.take("list"):
            case "brackets":
                return f"[{', '.join(items)}]"
            case "single":
                return repr(list(items))
            case "double":
                return json.dumps(list(items), ensure_ascii=False)
        return _SEPARATORS.get(style, separator).join(items)

    def left(self) -> list[str]:
        return [name for name in self.asked if name not in self._taken]

    def release(self) -> None:
        """Forget what was taken up, as the next family has to do that for itself."""
        self._taken.clear()
