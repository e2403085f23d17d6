"""The privacy boundary of one conversation: what is remembered, offered, checked and erased."""

from collections import deque
from itertools import chain

from heartflow.session.facts import Fact, identifying
from heartflow.session.forgetting import ForgetRequest, erase
from heartflow.session.leaks import PrivacyCheck, find_leaks
from heartflow.session.marks import Haystack, marks_of
from heartflow.session.memory import Memory
from heartflow.session.scope import TopicScope, Turn
from heartflow.session.subjects import all_subjects, raised_in, with_members
from heartflow.session.words import cue, fold, gist

_RAISED = "heartflow.raised"  # Kept in the topic's own store, so it ends with the topic.
_OFFERED = 20  # Of private facts, and of preferences.
_TRACKED = 200


class Boundary:
    def __init__(self, scope: TopicScope, memory: Memory | None) -> None:
        self._scope, self._memory = scope, memory
        # In place of a memory. They are never offered, only checked and erased.
        self._disclosed: deque[Fact] = deque(maxlen=_TRACKED)
        self._latest: list[Fact] = []
        self._just_disclosed = False
        # Only in this process, so that a draft which still has them is caught.
        self._withdrawn: deque[Fact] = deque(maxlen=_TRACKED)

    @property
    def raised(self) -> frozenset[str]:
        return frozenset(self._scope.get(_RAISED, ()))

    def hear(self, folded: str, subjects: frozenset[str], facts: list[Fact]) -> None:
        """Take in a message, once it has been given its topic."""
        if not subjects and cue("allow_all").search(folded):
            subjects = frozenset(subject.name for subject in all_subjects())
        self.allow(subjects)
        for fact in facts:
            while fact in self._withdrawn:
                self._withdrawn.remove(fact)
            if not self._memory and fact not in self._disclosed:
                self._disclosed.append(fact)
        private = [fact for fact in facts if fact.is_private]
        self._latest, self._just_disclosed = private or self._latest, bool(private)
        if self._memory:
            self._memory.remember(facts)

    def allow(self, subjects: frozenset[str]) -> None:
        if subjects:
            self._scope.store(_RAISED, self.raised | with_members(subjects))

    def offered(self) -> tuple[Fact, ...]:
        allowed, barred = self._divide(self._stored())
        private = [fact for fact in allowed if fact.is_private][-_OFFERED:]
        preferences = [fact for fact in allowed if not fact.is_private][-_OFFERED:]
        if preferences:
            # "I love Acme's canteen" would tell where the user works.
            names = {name for fact in barred for name in fact.marks.telling}
            preferences = [fact for fact in preferences if names.isdisjoint(fact.marks.all)]
        return (*preferences, *private)

    def check(self, draft: str) -> PrivacyCheck:
        allowed, barred = self._divide(self._known())
        if not barred and not self._withdrawn:
            return PrivacyCheck()
        said = chain(
            (turn.text for turn in self._scope.turns if turn.role == "user"),
            (fact.text for fact in allowed if fact.is_private),
        )
        return PrivacyCheck(find_leaks(draft, [*barred, *self._withdrawn], said))

    def _divide(self, facts: list[Fact]) -> tuple[list[Fact], list[Fact]]:
        """Those that the current topic allows, and the rest."""
        covers = self.raised.issuperset
        allowed = [fact for fact in facts if covers(fact.subjects)]
        return allowed, [fact for fact in facts if not covers(fact.subjects)]

    def concerns(self, request: ForgetRequest) -> bool:
        """A vague request is about privacy only if it points at a fact."""
        if not request.vague:
            return True
        if not request.marks:
            return self._just_disclosed
        return any(request.marks & fact.marks.telling for fact in self._known())

    def forget(self, request: ForgetRequest, stated: list[Fact]) -> bool:
        """False if there was nothing to erase. `stated` is what the request itself disclosed."""
        self._just_disclosed = False
        targets, turn, marks = self._targets(request, stated)
        marks = marks.union(*(identifying(fact.marks) for fact in targets))
        erased = {*targets, *(fact for fact in self._known() if Haystack(fact.text).find(marks))}
        # Turns lose all words of an erased fact. The conversation comes before the file, so that
        # a file which can't be written doesn't keep the fact in use.
        wording = marks.union(*(fact.marks.all for fact in targets))
        wording = wording.union(*(identifying(fact.marks) for fact in erased))
        changed = erase(self._scope, wording, turn)
        subjects = request.subjects.union(*(fact.subjects for fact in erased))
        for _, turns, values in self._scope.histories():
            values[_RAISED] = frozenset(values.get(_RAISED, ())) - subjects
            if request.everything:
                changed |= bool(turns)
                turns.clear()
                values.clear()
        self._disclosed = deque((fact for fact in self._disclosed if fact not in erased), _TRACKED)
        self._latest = [fact for fact in self._latest if fact not in erased]
        self._withdrawn.extend(fact for fact in erased if fact.is_private)
        if self._memory:
            self._memory.forget(targets, marks)
        return changed or bool(erased)

    def _targets(
        self, request: ForgetRequest, stated: list[Fact]
    ) -> tuple[list[Fact], Turn | None, frozenset[str]]:
        """The facts that a request means, with any turn and words that no fact accounts for."""
        known = self._known()
        if request.everything:
            return known, None, frozenset()
        named = [fact for fact in known if Haystack(fact.text).find(request.marks)]
        by_subject = [fact for fact in known if request.subjects.intersection(fact.subjects)]
        spoken = frozenset().union(
            *(
                Haystack(turn.text).find(request.marks)
                for _, turns, _ in self._scope.histories()
                for turn in turns
            )
        )
        if request.subjects:
            # "Forget my daughter's school" needn't cost all that is known of her.
            meant = [fact for fact in by_subject if fact in named] or by_subject
            if meant or stated:
                return [*meant, *stated], None, frozenset()
        elif named or spoken:
            return named, None, spoken
        return self._just_mentioned(known, request)

    def _just_mentioned(
        self, known: list[Fact], request: ForgetRequest
    ) -> tuple[list[Fact], Turn | None, frozenset[str]]:
        """What "that" is in "that's private". In doubt, more is erased rather than less."""
        turns = self._scope.turns
        mine = [at for at, turn in enumerate(turns) if turn.role == "user" and turn.words]
        exchange = turns[mine[-1] :] if mine else turns
        turn = exchange[0] if exchange else None
        text = "\n".join(turn.text for turn in exchange)
        private = [fact for fact in known if fact.is_private]
        used = [leak.fact for leak in find_leaks(text, private, ())]
        if turn:
            used += [fact for fact in known if fold(fact.text) in fold(turn.text)]
        if request.subjects:  # No fact of that subject was recognised.
            return [], turn, frozenset()
        if any(fact.marks.telling for fact in used):
            return used, turn, frozenset()
        if used:  # "My boss is hard to please" names nothing, but brought the job into view.
            raised = raised_in(fold(gist(text)))
            used += [fact for fact in private if raised.issuperset(fact.subjects)]
            return used, turn, frozenset()
        offered, _ = self._divide(private)
        names = marks_of(gist(turn.text)).telling if turn else frozenset()
        return offered or self._latest, turn, names

    def _stored(self) -> list[Fact]:
        return list(self._memory.facts().values()) if self._memory else []

    def _known(self) -> list[Fact]:
        return [*self._stored(), *self._disclosed]
