"""Read a reply that goes through the options one by one."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.markup import plain, unmarked
from heartflow.models.reading.words import NEGATION, any_of

_HEADING = lazy_pattern(
    rf"(?:[0-9]\. )?[✅❌✓✔✗✘]? ?(?:{any_of('label_nouns')} ?\(?|\(|(?=[A-Z](?:[.):、项]|选项| -)))"
    r"(?P<letter>[A-Z])(?![A-Za-z0-9])"
)
_APPROVAL = lazy_pattern(rf"[✅✓✔√](?![0-9(])|{any_of('approving')}(?= ?(?:[^\w\s]|$)| because)")
_CLAUSE_END = lazy_pattern(r"[,;:.。]| - |—")
_THE_OTHERS = lazy_pattern(any_of("others"))


@dataclass(frozen=True, slots=True)
class Review:
    # The lines on which the first and the last option are taken up.
    first: int
    last: int
    # The letter of the one option that is called right.
    approved: str | None


def review_in(lines: Sequence[str]) -> Review | None:
    """None unless lines open with A and then B, and A is not just the answer before the others."""
    texts = [plain(unmarked(line)) for line in lines]
    heads = [(at, head["letter"]) for at, head in enumerate(map(_HEADING.match, texts)) if head]
    if [letter for _, letter in heads[:2]] != ["A", "B"]:
        return None
    # A letter that comes again is the choice, made after the walk.
    heads = [head for head, due in zip(heads, ascii_uppercase, strict=False) if head[1] == due]
    starts = [at for at, _ in heads]
    if any(map(_THE_OTHERS.search, texts[starts[0] + 1 : starts[1]])):
        return None
    approved = {
        letter
        for (start, letter), end in zip(heads, [*starts[1:], starts[-1] + 1], strict=True)
        if any(map(_approves, texts[start:end]))
    }
    return Review(starts[0], starts[-1], approved.pop() if len(approved) == 1 else None)


def _approves(line: str) -> bool:
    clauses = _CLAUSE_END.split(line)
    return any(_APPROVAL.search(clause) and not NEGATION.search(clause) for clause in clauses)
