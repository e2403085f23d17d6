"""What users say about themselves."""

import re
from dataclasses import dataclass
from functools import lru_cache

from heartflow.session.marks import Marks, marks_of
from heartflow.session.secrets import MASK, names_a_secret
from heartflow.session.subjects import category_of, implied_in, is_label, stated_in
from heartflow.session.words import cue, fold, sentences, tidy

CATEGORIES = ("work", "family", "personal", "preference")
_LONGEST = 400  # Characters. Anything longer is pasted material, not a remark about oneself.
_QUOTED = re.compile(r"```.*?(?:```|\Z)|^>[^\n]*|“[^“”]{12,}”|\"[^\"\n]{20,}\"", re.DOTALL | re.M)
_CLAUSE_END = re.compile(
    r"((?<!\d),\s*|,\s+|,(?!\d)| [-—] |—"
    r"| (?:and|but|so|because|since|though|while|as) (?=(?:i|my|we|our)\b)|因为|但是|所以|而且)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Fact:
    text: str  # In the user's words.
    category: str  # One of CATEGORIES.
    subjects: tuple[str, ...] = ()  # All must be raised before it is offered.

    @property
    def is_private(self) -> bool:
        return self.category != "preference"

    @property
    def marks(self) -> Marks:
        return _marks(self.text)


def extract_facts(text: str) -> list[Fact]:
    """`text` has its secrets masked. A sentence that held or names one gives no fact."""
    drafts: list[tuple[str, frozenset[str]]] = []
    open_ended = False  # The last clause was a private fact, to which the next may add.
    for sentence in sentences(_QUOTED.sub("\n", text)):
        if len(sentence) > _LONGEST or MASK in sentence or names_a_secret(sentence):
            open_ended = False
            continue
        pieces = ["", *_CLAUSE_END.split(tidy(sentence).strip())]
        personal = cue("first_person").search(fold(sentence)) is not None
        for joint, clause in zip(pieces[::2], pieces[1::2], strict=True):
            folded = fold(clause)
            if cue("not_a_statement").search(folded):
                open_ended = False
                continue
            subjects = stated_in(folded)
            if not subjects and (personal or open_ended):
                subjects = implied_in(folded)
            prefers = cue("preference").search(folded) is not None
            refers_back = cue("refers_back").match(folded) is not None
            if open_ended and (refers_back or (joint and not subjects and not prefers)):
                earlier, its_subjects = drafts.pop()
                drafts.append((f"{earlier}{joint or '; '}{clause}", its_subjects | subjects))
                open_ended = len(earlier) < _LONGEST
            elif subjects or (prefers and not cue("sensitive").search(folded)):
                drafts.append((clause, subjects))
                open_ended = bool(subjects)
            else:
                open_ended = False
    facts = (
        Fact(
            words.strip(" .。!;,").replace(".;", ";"),
            category_of(subjects),
            tuple(sorted(subjects)),
        )
        for words, subjects in drafts
    )
    return [fact for fact in dict.fromkeys(facts) if fact.marks.all]


def identifying(marks: Marks) -> frozenset[str]:
    """The marks that tie two statements to the same matter. "Daughter" and "7" alone don't."""
    ordinary = {mark for mark in marks.ordinary if not is_label(mark) and not mark[0].isdigit()}
    return marks.telling | ordinary or marks.all


@lru_cache(maxsize=2048)
def _marks(text: str) -> Marks:
    marks = marks_of(text)
    labels = frozenset(filter(is_label, marks.telling))
    return Marks(marks.telling - labels, marks.ordinary | labels, marks.phrases)
