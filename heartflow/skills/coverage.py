"""Whether an installed skill can do a step, even where the library has a closer match."""

from collections.abc import Sequence
from dataclasses import dataclass

from heartflow.skills.catalog import Skill
from heartflow.skills.decompose import Decomposition, Intent
from heartflow.skills.index import POOR_FIT, SURE_FIT
from heartflow.skills.lexicon import Concept
from heartflow.skills.ranking import Ranker, best_first
from heartflow.skills.taxonomy import file_formats

_LEADING = 2  # Capabilities. Those that a task shows less clearly are often misread.
_SOME_FIT = 0.2
_ANY_AGENT = frozenset({"generation", "retrieval"})  # It writes and looks things up unaided.
_CLEAR_DOMAIN = 1.0  # As much evidence as one of its task patterns gives.
_CONSIDERED = 20


@dataclass(frozen=True, slots=True)
class Filler:
    skill: int
    sure: bool  # Its description bears this out, and not only its labels.


class Coverage:
    def __init__(self, installed: Sequence[Skill], ranker: Ranker, task: Decomposition) -> None:
        self._installed, self._index, self._task = installed, ranker.index, task
        scores = ranker.index.score(task.concepts)[: len(installed)]
        self._matching = best_first(scores, _CONSIDERED)
        self._profiles = {skill: ranker.profiles[skill] for skill in self._matching}
        self._able = {name for each in self._profiles.values() for name in each.capabilities}
        self._able.update(_ANY_AGENT)
        self._able.update(name for skill in installed for name in skill.capabilities)

    def fillers(self) -> dict[Intent, Filler]:
        """The installed skill that does for each intent that has one."""
        found = {intent: each for intent in self._task.intents if (each := self._filler(intent))}
        # Where something has to be installed anyway, a label is too little to go by.
        whole = len(found) == len(self._task.intents)
        return {intent: filler for intent, filler in found.items() if filler.sure or whole}

    def _filler(self, intent: Intent) -> Filler | None:
        needed = [*self._task.capabilities[:_LEADING], *intent.capabilities[:_LEADING]]
        if not self._able.issuperset(needed):
            return None
        wanted = [concept for concept in intent.concepts if concept.word in self._task.deliverables]
        unknown = [
            concept.head
            for concept in wanted
            if not any(self._index.matched([concept], skill) for skill in self._matching)
        ]
        if not unknown and (skill := self._by_words(intent, wanted)) is not None:
            return Filler(skill, sure=True)
        if not file_formats().isdisjoint(unknown):  # No label says that a skill can open a PDF.
            return None
        skill = self._by_labels()
        return None if skill is None else Filler(skill, sure=False)

    def _by_words(self, intent: Intent, wanted: list[Concept]) -> int | None:
        """It has the intent's words, or makes what it delivers, or the intent is a mere detail."""
        near = [s for s in self._matching if self._profiles[s].domain in self._task.domains]
        makers = [
            skill
            for skill in near
            if 0 < len(self._index.matched(wanted, skill)) == len(wanted)
            and set(intent.capabilities[:1]).issubset(self._profiles[skill].capabilities)
        ]
        for skills, concepts, least in (
            (near, intent.concepts, POOR_FIT),
            (makers, intent.concepts, _SOME_FIT),
            (near, self._task.concepts, SURE_FIT),
        ):
            fit, skill = max(((self._index.fit(s, concepts), s) for s in skills), default=(0, 0))
            if fit >= least:
                return skill
        return None

    def _by_labels(self) -> int | None:
        """A catalog that gives a skill its domain and capabilities is taken at its word."""
        domain = next(iter(self._task.domains), "")
        if self._task.domain_evidence.get(domain, 0) < _CLEAR_DOMAIN:
            return None
        options = []
        for number, skill in enumerate(self._installed):
            if skill.domain == domain:
                shared = len(set(skill.capabilities).intersection(self._task.capabilities))
                fit = self._index.fit(number, self._task.concepts)
                if shared >= _LEADING or (shared and fit >= _SOME_FIT):
                    options.append((fit >= _SOME_FIT, shared, fit, number))
        return max(options)[-1] if options else None
