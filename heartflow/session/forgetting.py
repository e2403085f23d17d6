"""Recognising a request to forget, and erasing text from a conversation."""

import re
from collections import deque
from dataclasses import dataclass

from heartflow.session.marks import Haystack, marks_of
from heartflow.session.scope import TopicScope, Turn
from heartflow.session.subjects import (
    all_subjects,
    implied_in,
    is_label,
    named_in,
    raised_in,
    with_members,
)
from heartflow.session.words import content_words, cue, fold, gist, has_cue, sentences

_CUES = ("forget", "forget_loosely", "forget_named", "forget_vague", "undo", "retracts")
_CLAUSE_END = re.compile(r"[,:;]| - | (?:and|so|but) ")
_SHORT = 200  # Characters.


@dataclass(frozen=True, slots=True)
class ForgetRequest:
    everything: bool
    subjects: frozenset[str]  # "forget where I work"
    marks: frozenset[str]  # "forget about Acme"
    vague: bool  # "Delete that" may be about anything.
    only_subjects: bool  # It names subjects and nothing else, as "wipe the health stuff" does.
    shrugs: bool = False  # "Forget it" may mean no more than "never mind".
    names_a_matter: bool = False  # "Forget the shrimp thing" does, and "forget the shrimp" doesn't.


def read_request(text: str) -> ForgetRequest | None:
    """None unless the user may be asking for something about them to be forgotten."""
    candidates = [
        sentence
        for sentence in map(fold, sentences(gist(text)))
        if has_cue(sentence, *_CUES, "your_memory") and not has_cue(sentence, "not_forget")
    ]
    plain = list(filter(_is_plain, candidates))
    loose = list(filter(_names_only_a_subject, candidates))
    asking = " ".join(plain or loose or filter(_is_vague, candidates))
    if not asking:
        return None
    subjects = _subjects(asking) or (named_in(asking) if plain or loose else frozenset())
    return ForgetRequest(
        everything=bool(plain) and not subjects and cue("forget_all").search(asking) is not None,
        subjects=with_members(subjects),
        marks=frozenset() if _only_retracts(asking) else _marks(asking),
        vague=not plain,
        only_subjects=bool(loose),
        shrugs=has_cue(asking, "shrugs"),
        names_a_matter=has_cue(asking, "a_matter"),
    )


def request_granted(text: str, folded_reply: str) -> ForgetRequest | None:
    """The request that a model took a message for, if its reply says that it has forgotten."""
    if len(text) > _SHORT or not has_cue(folded_reply[:_SHORT], "has_forgotten"):
        return None
    asking = fold(text)
    if has_cue(asking, "not_forget"):
        return None
    subjects = with_members(_subjects(asking) or named_in(asking))
    return ForgetRequest(False, subjects, frozenset(), vague=True, only_subjects=bool(subjects))


def _is_plain(sentence: str) -> bool:
    # "Forget my address" is a request; "forget my last draft" is not.
    named = cue("forget_named").search(sentence)
    if cue("forget").search(sentence) or (named and raised_in(named[0])):
        return True
    if has_cue(sentence, "your_memory") and has_cue(sentence, "undo", "unwanted"):
        return True
    # In any other wording: undoing, what is on record, a subject of one's own, and nothing else.
    parts = all(cue(name).search(sentence) for name in ("undo", "on_record", "whose"))
    return parts and bool(_subjects(sentence)) and not _marks(sentence)


def _names_only_a_subject(sentence: str) -> bool:
    if not cue("forget_loosely").search(sentence):
        return False
    subjects = _subjects(sentence) or named_in(sentence)
    for each in all_subjects():
        if each.name in subjects:
            for pattern in (each.asked, each.stated, each.hinted):
                sentence = pattern.sub(" ", sentence)
    return bool(subjects) and not _marks(sentence)


def _is_vague(sentence: str) -> bool:
    if has_cue(sentence, "forget_vague", "retracts"):
        return True
    if not has_cue(sentence, "undo"):
        return False
    if has_cue(sentence, "on_record", "a_matter"):
        return True
    return has_cue(sentence, "points_back") and not _marks(sentence)


def _only_retracts(asking: str) -> bool:
    """ "Yikes, delete that" names nothing. "Scratch that, make it a table" goes on to a task."""
    clauses = [clause.strip() for clause in _CLAUSE_END.split(asking)]
    retracting = [clause for clause in clauses if has_cue(clause, *_CUES)]
    rest = [clause for clause in clauses if clause not in retracting]
    if any(map(_marks, retracting)) or any(has_cue(each, "not_a_statement") for each in rest):
        return False
    return len(_marks(" ".join(rest))) <= 1


def _subjects(asking: str) -> frozenset[str]:
    return raised_in(asking) or implied_in(cue("privacy_words").sub(" ", asking).strip())


def _marks(asking: str) -> frozenset[str]:
    """What a request names, beside subjects and the words that make it a request."""
    rest = cue("privacy_words").sub(" ", cue("retracts").sub(" ", asking))
    # "Forget that I'm allergic to penicillin" is not about every allergy.
    named = _unlabelled(cue("allergy").sub(" ", rest))
    return named or _unlabelled(rest)


def _unlabelled(folded: str) -> frozenset[str]:
    return frozenset(mark for mark in marks_of(folded).all if not is_label(mark))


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


def strike(scope: TopicScope, texts: list[str]) -> None:
    """From every topic but the current one, take the user's sentences that are in these texts."""
    folded, current = [fold(text) for text in texts], scope.key
    for key, turns, _ in scope.histories():
        for at, turn in enumerate(list(turns)):
            if key == current or turn.role != "user":
                continue
            pieces = sentences(turn.text)
            kept = [
                piece
                for piece in pieces
                if not any(
                    fold(piece).strip(" .。") in text or text in fold(piece) for text in folded
                )
            ]
            if kept != pieces:
                turns[at] = Turn("user", "".join(kept).strip() or "…", turn.words)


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
