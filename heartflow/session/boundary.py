"""The privacy boundary of one conversation: what is remembered, offered, checked and erased."""

from collections import deque
from collections.abc import Collection
from itertools import chain

from heartflow.session.care import bears_on_health, could_matter, urgency
from heartflow.session.facts import Fact, akin_to, identifying
from heartflow.session.forgetting import ForgetRequest, erase, strike
from heartflow.session.instructions import Instructions
from heartflow.session.leaks import PrivacyCheck, find_leaks
from heartflow.session.marks import Haystack, marks_of
from heartflow.session.memory import Memory
from heartflow.session.remarks import latest
from heartflow.session.scope import TopicScope, Turn
from heartflow.session.subjects import all_subjects, raised_in, with_members
from heartflow.session.telling import Told
from heartflow.session.withdrawing import ends_a_rule
from heartflow.session.words import cue, fold, gist, has_cue

# Kept in a topic's own store, so they end with the topic.
_RAISED = "heartflow.raised"
_ADVISING = "heartflow.advising"
_WORK = frozenset({"work"})
_OFFERED = 20  # Of preferences, of facts about health, and of the other private facts.
_TRACKED = 200


class Boundary:
    def __init__(self, scope: TopicScope, memory: Memory | None) -> None:
        self._scope, self._memory = scope, memory
        self._instructions = Instructions()
        self._raised: frozenset[str] = frozenset()  # For the whole conversation: all but work.
        self._disclosed: deque[Fact] = deque(maxlen=_TRACKED)  # In place of a memory.
        self._cared_for: deque[Fact] = deque(maxlen=_TRACKED)  # Of health, and never stored.
        self._remarks: list[Fact] = []
        self._latest: list[Fact] = []
        self._last, self._before_last = Told(), Told()  # What the latest two messages told.
        # Only in this process, so that a draft which still has them is caught.
        self._withdrawn: deque[Fact] = deque(maxlen=_TRACKED)

    @property
    def holds_work(self) -> bool:
        return _WORK.issubset(self._scope.get(_RAISED, ()))

    def hear(self, text: str, folded: str, subjects: frozenset[str], told: Told) -> None:
        """Take in a message, once it has been given its topic."""
        self._raised |= with_members(subjects) - _WORK
        if not subjects and cue("allow_all").search(folded):
            subjects = frozenset(subject.name for subject in all_subjects())
        self.allow(subjects)
        unasked = self._memory and not self._scope.get(_ADVISING)
        if unasked and bears_on_health(folded, self._scope.current):
            self._scope.store(_ADVISING, True)
        facts, in_force = told.facts, self._instructions.in_force
        if self._take_instructions(text):  # "No more French" is not one more thing to keep.
            facts = [fact for fact in facts if fact.is_private or not ends_a_rule(fact.text)]
        elif told.remarks and self._instructions.in_force == in_force:
            self._remarks = latest([*self._remarks, *told.remarks])
        self._cared_for.extend(fact for fact in told.passing if fact not in self._cared_for)
        private = [fact for fact in (*facts, *told.passing) if fact.is_private]
        self._latest = private or self._latest
        self._last, self._before_last = told, self._last
        self._withdrawn = _without(self._withdrawn, private) if private else self._withdrawn
        self._keep(facts)

    def unhear(self) -> None:
        """The latest message has turned out to be a request to forget."""
        self._remarks = [remark for remark in self._remarks if remark not in self._last.remarks]
        self._last = self._before_last

    def take_as_health(self, facts: list[Fact]) -> None:
        """The latest message has turned out to be of health, if it wasn't known to be."""
        if any(fact.needs_care for fact in self._last.facts):
            return
        texts = {fact.text for fact in facts}
        self._remarks = [remark for remark in self._remarks if remark.text not in texts]
        self._raised |= {subject for fact in facts for subject in fact.subjects}
        self._latest, self._last = facts, Told(facts)
        self._keep(facts)

    def _keep(self, facts: list[Fact]) -> None:
        if self._memory:
            self._memory.remember(facts)
        else:
            self._disclosed.extend(fact for fact in facts if fact not in self._disclosed)

    def _take_instructions(self, text: str) -> bool:
        """Whether the message ended any."""
        if ended := self._instructions.hear(text, self._other_rules):
            self._remarks = [remark for remark in self._remarks if remark not in ended]
            # Elsewhere a model would find the instruction, and not that it was withdrawn.
            strike(self._scope, [fact.text for fact in ended])
            self._disclosed = _without(self._disclosed, ended)
            if self._memory:
                self._memory.discard(ended)
        return bool(ended)

    def _other_rules(self) -> list[Fact]:
        """All that a user might withdraw, beside the instructions that are in force."""
        stored = (fact for fact in self._known() if not fact.is_private and fact.is_directive)
        return [*stored, *self._remarks]

    def allow(self, subjects: frozenset[str]) -> None:
        if subjects:
            self._scope.store(_RAISED, with_members(subjects).union(self._scope.get(_RAISED, ())))

    def offered(self) -> tuple[Fact, ...]:
        """What matters most comes last, where a token budget cuts last."""
        allowed, barred = self._divide(self._known())
        health = sorted((fact for fact in allowed if fact.needs_care), key=urgency)[-_OFFERED:]
        private = [fact for fact in allowed if fact.is_private and not fact.needs_care][-_OFFERED:]
        rules = self._instructions.in_force
        preferences = [
            fact
            for fact in allowed
            if not fact.is_private and not any(fold(fact.text) in fold(rule.text) for rule in rules)
        ][-_OFFERED:]
        recent = [turn.text for turn in self._scope.turns[-3:] if turn.role == "user"]
        remarks = [each for each in self._remarks if not any(each.text in said for said in recent)]
        unasked = [*preferences, *remarks]
        if unasked:
            # "I love Acme's canteen" would tell where the user works.
            names = {name for fact in barred for name in fact.marks.telling}
            unasked = [fact for fact in unasked if names.isdisjoint(fact.marks.all)]
        return (*unasked, *private, *rules, *health)

    def check(self, draft: str) -> PrivacyCheck:
        allowed, barred = self._divide(self._known())
        if not barred and not self._withdrawn:
            return PrivacyCheck()
        said = chain(
            (turn.text for turn in self._scope.turns if turn.role == "user"),
            (fact.text for fact in allowed if fact.is_private),
            (rule.text for rule in self._instructions.in_force),
        )
        return PrivacyCheck(find_leaks(draft, [*barred, *self._withdrawn], said))

    def _divide(self, facts: list[Fact]) -> tuple[list[Fact], list[Fact]]:
        """Those that the current topic allows, and the rest."""
        raised = self._raised.union(self._scope.get(_RAISED, ()))
        advising = self._scope.get(_ADVISING) or "health" in raised or not self._memory
        allowed: list[Fact] = []
        barred: list[Fact] = []
        for fact in facts:
            vital = fact in self._cared_for or (advising and could_matter(fact))
            (allowed if vital or raised.issuperset(fact.subjects) else barred).append(fact)
        return allowed, barred

    def concerns(self, request: ForgetRequest) -> bool:
        """A vague request is about privacy only if it points at a fact."""
        if not request.vague:
            return True
        if request.only_subjects:
            return any(_is_about(fact, request.subjects) for fact in self._known())
        if not request.marks:
            return self._just_disclosed(plainly=request.shrugs)
        if request.names_a_matter:
            told = [*self._known(), *self._remarks]
            return any(Haystack(fact.text).find(request.marks) for fact in told)
        return any(request.marks & fact.marks.telling for fact in self._known())

    def _just_disclosed(self, *, plainly: bool) -> bool:
        """`plainly`: as a fact by itself, and not beside a request that could be called off."""
        told = self._last
        private = any(fact.is_private for fact in (*told.facts, *told.passing))
        if not plainly:
            return private or any(not remark.is_directive for remark in told.remarks)
        said = [turn.text for turn in self._scope.turns if turn.role == "user"][-1:]
        return private and not any(has_cue(fold(text), "not_a_statement") for text in said)

    def forget(self, request: ForgetRequest, stated: list[Fact]) -> bool:
        """False if there was nothing to erase. `stated` is what the request itself disclosed."""
        targets, turn, asked = self._targets(request, stated)
        self._last = Told()
        marks = asked.union(*(identifying(fact.marks) for fact in targets))
        erased = {*targets, *filter(akin_to(targets, asked), self._known())}
        # Turns lose all words of an erased fact. The conversation comes before the file, so that
        # a file which can't be written doesn't keep the fact in use.
        wording = marks.union(*(fact.marks.all for fact in targets))
        wording = wording.union(*(identifying(fact.marks) for fact in erased))
        changed = erase(self._scope, wording, turn)
        subjects = request.subjects.union(*(fact.subjects for fact in erased))
        # To forget one medicine is not to put the allergy out of sight.
        kept = {name for fact in self._known() if fact not in erased for name in fact.subjects}
        self._raised = frozenset() if request.everything else self._raised - (subjects - kept)
        for _, turns, values in self._scope.histories():
            values[_RAISED] = frozenset(values.get(_RAISED, ())) - subjects
            if request.everything:
                changed |= bool(turns)
                turns.clear()
                values.clear()
        self._disclosed = _without(self._disclosed, erased)
        self._cared_for = _without(self._cared_for, erased)
        for held in (self._instructions.in_force, self._remarks):
            gone = [
                fact
                for fact in held
                if request.everything
                or Haystack(fact.text).find(marks)
                or (turn and fact.text in turn.text)
            ]
            held[:] = [fact for fact in held if fact not in gone]
            changed |= bool(gone)
        self._latest = [fact for fact in self._latest if fact not in erased]
        self._withdrawn.extend(fact for fact in erased if fact.is_private)
        if self._memory:
            self._memory.forget(targets, asked)
        return changed or bool(erased)

    def _targets(
        self, request: ForgetRequest, stated: list[Fact]
    ) -> tuple[list[Fact], Turn | None, frozenset[str]]:
        """The facts that a request means, with any turn and words that no fact accounts for."""
        known = self._known()
        if request.everything:
            return known, None, frozenset()
        named = [fact for fact in known if Haystack(fact.text).find(request.marks)]
        by_subject = [fact for fact in known if _is_about(fact, request.subjects)]
        turns = (turn for _, turns, _ in self._scope.histories() for turn in turns)
        said = [*(turn.text for turn in turns), *(remark.text for remark in self._remarks)]
        spoken = frozenset().union(*(Haystack(text).find(request.marks) for text in said))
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
        spoken = Haystack(text)
        used = [fact for fact in private if _is_used(fact, spoken)]
        if turn:
            used += [fact for fact in known if fold(fact.text) in fold(turn.text)]
        if request.subjects:  # No fact of that subject was recognised.
            return [], turn, frozenset()
        if turn and (self._last.remarks or any(fact.needs_care for fact in self._last.facts)):
            # What was just told is meant, and not an allergy from before.
            private = [fact for fact in private if fact in used or not fact.needs_care]
        if any(fact.marks.telling for fact in used):
            return used, turn, frozenset()
        if used:  # "My boss is hard to please" names nothing, but brought the job into view.
            raised = raised_in(fold(gist(text)))
            used += [fact for fact in private if raised.issuperset(fact.subjects)]
            return used, turn, frozenset()
        here = frozenset(self._scope.get(_RAISED, ()))
        offered = [fact for fact in private if here.issuperset(fact.subjects)]
        names = marks_of(gist(turn.text)).telling if turn else frozenset()
        return offered or [fact for fact in self._latest if fact in private], turn, names

    def _known(self) -> list[Fact]:
        stored = self._memory.facts().values() if self._memory else ()
        return list(dict.fromkeys([*stored, *self._disclosed, *self._cared_for]))


def _without(facts: deque[Fact], unwanted: Collection[Fact]) -> deque[Fact]:
    return deque((fact for fact in facts if fact not in unwanted), _TRACKED)


def _is_about(fact: Fact, subjects: frozenset[str]) -> bool:
    own_health = fact.category == "personal" and fact.needs_care
    return not subjects.isdisjoint(fact.subjects) or ("health" in subjects and own_health)


def _is_used(fact: Fact, text: Haystack) -> bool:
    """Looser than the check of a draft: the user has objected to something in this text."""
    found = text.find(fact.marks.all | fact.marks.phrases)
    if found & (fact.marks.telling | fact.marks.phrases):
        return True
    return bool(found) and len(found) >= min(2, len(fact.marks.all))
