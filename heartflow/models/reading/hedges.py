"""Find a second answer that is offered beside the first, as in "Oslo (or Bergen)"."""

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.markup import plain
from heartflow.models.reading.result import Reading
from heartflow.models.reading.sentences import Reader
from heartflow.models.reading.values import same_meaning
from heartflow.models.reading.words import any_of

_OR = any_of("alternatives")
_HEDGE = lazy_pattern(
    r"(?:(?:[,;.。(—] ?|(?= (?:and|but) ))"
    rf"(?: ?{any_of('countering', 'conceding', 'conjunctions')},?)?"
    rf"(?: ?[Ii]t)? ?{any_of('hedging')}"
    # With a figure, "or" more often says the same in another unit.
    rf"|(?:\(|[.。] ?)(?P<or>{_OR})(?![^,;.。)]*[0-9])|\?(?= [^?.]{{1,30}}\?\Z))"
    rf",? ?(?P<other>[^,;。()?]{{1,60}}?)(?=[,;。()?]|\.(?![0-9])| {any_of('qualifying')}|\Z)"
    rf"|{_OR} ?(?P<none>{any_of('no_option')})"
)
_LONGEST_LINE = 200


def is_hedged(found: Reading, text: str, reader: Reader) -> bool:
    """Whether the first line of `text`, which gave the answer, goes on to offer another."""
    line = text.lstrip(" *:\n").partition("\n")[0]
    if found.answer is None or len(line) > _LONGEST_LINE or (line.isascii() and " " not in line):
        return False
    hedge = _HEDGE.search(plain(line), 1)
    if not hedge or hedge["none"]:
        return bool(hedge)
    # "Oslo, possibly the coldest" describes the answer.
    if hedge["other"][0].islower() and not hedge["or"]:
        return False
    other = reader.bare(hedge["other"], is_introduced=True)
    return bool(other and other.answer and not same_meaning(other.answer, found.answer))
