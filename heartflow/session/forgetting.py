"""Recognising a request to forget, and erasing text from a conversation."""

from collections import deque
from dataclasses import dataclass

from heartflow.session.marks import Haystack, marks_of
from heartflow.session.scope import TopicScope, Turn
from heartflow.session.subjects import implied_in, is_label, raised_in, stated_in, with_members
from heartflow.session.words import content_words, cue, fold, gist, sentences


@dataclass(frozen=True, slots=True)
class ForgetRequest:
    everything: bool
    subjects: frozenset[str]  # "forget where I work"
    marks: frozenset[str]  # "forget about Acme"


def read_request(text: str) -> ForgetRequest | None:
    """None unless the user asks for something about them to be forgotten or left alone."""
    folded = fold(gist(text))
    if not (cue("forget").search(folded) or cue("forget_named").search(folded)):
        return None
    asking = [sentence for sentence in map(fold, sentences(gist(text))) if _is_request(sentence)]
    if not asking:
        return None
    rest = cue("privacy_words").sub(" ", " ".join(asking))
    subjects = _subjects(" ".join(asking)) or implied_in(rest.strip())
    marks = marks_of(rest)
    return ForgetRequest(
        everything=not subjects and any(map(cue("forget_all").search, asking)),
        subjects=with_members(subjects),
        marks=frozenset(mark for mark in marks.all if not is_label(mark)),
    )


def _subjects(folded: str) -> frozenset[str]:
    return stated_in(folded) | raised_in(folded)


def _is_request(sentence: str) -> bool:
    if cue("not_forget").search(sentence):
        return False
    if cue("forget").search(sentence):
        return True
    # "Delete my address" is a request; "delete my temp files" is a task.
    found = cue("forget_named").search(sentence)
    return found is not None and bool(_subjects(found[0]))


def erase(scope: TopicScope, marks: frozenset[str], turn: Turn | None) -> bool:
    """From every topic, take `turn` and each sentence or stored text with one of the marks."""
    erased = False
    for _, turns, values in scope.histories():
        kept = _without(turns, marks, turn)
        erased |= kept != list(turns)
        turns.clear()
        turns.extend(kept)
        for name, value in list(values.items()):
            if isinstance(value, str) and Haystack(value).find(marks):
                del values[name]
    return erased


def _without(turns: deque[Turn], marks: frozenset[str], unwanted: Turn | None) -> list[Turn]:
    kept = []
    tainted = False
    for turn in turns:
        # A reply to what is being erased may say it again in any words, so all of it goes.
        if turn is unwanted or (tainted and turn.role == "assistant"):
            tainted = True
            continue
        tainted = bool(Haystack(turn.text).find(marks))
        if not tainted:
            kept.append(turn)
            continue
        clean = "".join(piece for piece in sentences(turn.text) if not Haystack(piece).find(marks))
        if clean.strip():
            kept.append(Turn(turn.role, clean.strip(), content_words(fold(gist(clean)))))
    return kept
