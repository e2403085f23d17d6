"""From rankings to a plan: which skills, in which stages, and what is missing."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from heartflow.skills.catalog import Skill
from heartflow.skills.coverage import Coverage
from heartflow.skills.decompose import Decomposition, Intent, cue
from heartflow.skills.index import CLOSE_FIT, POOR_FIT, SURE_FIT
from heartflow.skills.plans import (
    MAX_NAMES,
    MAX_STAGES,
    Gap,
    Pattern,
    Plan,
    PlannedSkill,
    Role,
    Stage,
    excerpt,
)
from heartflow.skills.ranking import Ranker, Ranking, best_first
from heartflow.skills.taxonomy import domain_packs

# Scores here are shares of the best skill's score.
_INSTALLED_IN_DOMAIN = 0.45  # An installed skill of the task's domain is preferred from here,
_INSTALLED_ELSEWHERE = 0.7  # and any other from here.
_ALREADY_SERVED = 0.7
_SECOND_SKILL = 0.8
_WORTH_A_STAGE = 0.4
_WORTH_SUGGESTING = 0.25
_SHORTLIST = 40
_APT_NAME = 0.4  # The share of a name that the task accounts for.

_CHECKING = frozenset({"review", "validation"})


@dataclass(frozen=True, slots=True)
class _Pick:
    skill: int
    intent: Intent
    escalation: bool = False


class Composer:
    """Makes one plan. The first `installed` of the skills are the installed ones."""

    def __init__(
        self,
        skills: Sequence[Skill],
        installed: int,
        ranker: Ranker,
        task: Decomposition,
        ranking: Ranking,
    ) -> None:
        self._skills = skills
        self._installed = installed
        self._index = ranker.index
        self._profiles = ranker.profiles
        self._task = task
        self._ranking = ranking
        self._fillers = Coverage(skills[:installed], ranker, task).fillers()
        self._picks: list[_Pick] = []

    def compose(self, max_skills: int) -> Plan:
        for pick in self._candidates():
            steps = {(other.escalation, other.intent) for other in [*self._picks, pick]}
            if len(self._picks) < min(max_skills, MAX_NAMES) and len(steps) <= MAX_STAGES:
                self._picks.append(pick)
        passed_over = self._prefer_installed()
        fit = max(map(self._best_fit, self._picks), default=0.0)
        by_labels = any(not self._fillers[pick.intent].sure for pick in passed_over)
        domain = next(iter(self._task.domains), None)
        stages = self._stages()
        needs = self._needs(unsure=fit < SURE_FIT)
        named = self._suggestions(passed_over, needs)
        return Plan(
            pattern=self._pattern({stage.role for stage in stages}),
            stages=tuple(stages),
            missing=tuple(self._gaps(needs, named)),
            alternatives=tuple(self._describe(p) for p in named if p.intent not in needs),
            draft_needed=fit < POOR_FIT and (bool(needs) or not stages),
            unsure=fit < SURE_FIT or by_labels,
            domain=domain,
            constraints=self._task.constraints,
            quality_checks=domain_packs()[domain].quality_checks if domain else (),
            pitfalls=domain_packs()[domain].pitfalls if domain else (),
        )

    def _prefer_installed(self) -> list[_Pick]:
        """Give each step that an installed skill can do to that skill. Gives the picks replaced."""
        picks, passed_over = self._picks, []
        self._picks = []
        for pick in picks:
            filler = self._fillers.get(pick.intent)
            if pick.skill < self._installed or pick.escalation or filler is None:
                self._picks.append(pick)
                continue
            passed_over.append(pick)
            if all(other.skill != filler.skill for other in [*picks, *self._picks]):
                self._picks.append(_Pick(filler.skill, pick.intent))
        return passed_over

    def _candidates(self) -> Iterator[_Pick]:
        """The most needed first. Each is chosen in the light of the picks made so far."""
        shortlist = best_first(self._ranking.overall, _SHORTLIST)
        if not shortlist or not self._task.intents:
            return
        main = self._intent_of(shortlist[0])
        yield _Pick(next(self._fitting_installed(main), shortlist[0]), main)
        for intent in self._task.intents:
            if intent != main:
                yield from self._for_intent(intent)
        if cue("escalation").search(self._task.wanted):
            for skill in list(filter(self._is_new, shortlist))[:1]:
                yield _Pick(skill, main, escalation=True)
        for intent in self._task.intents:
            yield from self._for_capabilities(intent)

    def _for_intent(self, intent: Intent) -> Iterator[_Pick]:
        scores = self._ranking.by_intent[intent]
        fits = {pick.skill: self._index.fit(pick.skill, intent.concepts) for pick in self._picks}
        served = max((scores[skill] for skill in fits if fits[skill] >= POOR_FIT), default=0.0)
        installed = next(self._fitting_installed(intent), None)
        if installed is not None:
            better = self._index.fit(installed, intent.concepts) > max(fits.values())
            if better and self._is_new(installed):
                yield _Pick(installed, intent)
        elif served < _ALREADY_SERVED:
            for skill in list(self._fitting_library(intent, _ALREADY_SERVED))[:1]:
                yield _Pick(skill, intent)

    def _for_capabilities(self, intent: Intent) -> Iterator[_Pick]:
        """A skill for what the intent needs done and no stage can do yet."""
        lacking = set(intent.capabilities).difference(
            *(self._profiles[pick.skill].capabilities for pick in self._picks)
        )
        if not lacking:
            return
        for skill in chain(
            self._fitting_installed(intent), self._fitting_library(intent, _SECOND_SKILL)
        ):
            if self._is_new(skill) and lacking.intersection(self._profiles[skill].capabilities):
                yield _Pick(skill, intent)
                return

    def _fitting_library(self, intent: Intent, least: float) -> Iterator[int]:
        """A word in common isn't enough to ask for one more installation."""
        scores = self._ranking.by_intent[intent]
        for skill in best_first(scores, MAX_NAMES):
            if (
                scores[skill] >= least
                and self._ranking.name_coverage[skill] >= _APT_NAME
                and self._is_new(skill)
                and self._profiles[skill].domain in (self._task.domains or [None])
                and self._meets(skill, intent)
            ):
                yield skill

    def _meets(self, skill: int, intent: Intent) -> bool:
        """It is about what the intent delivers, or it has enough of the intent's words."""
        for concept, value in self._index.matched(intent.concepts, skill).items():
            if concept.word in self._task.deliverables and value > self._index.rarity(concept):
                return True
        on_topic = self._ranking.overall[skill] >= _WORTH_A_STAGE
        return self._index.fit(skill, intent.concepts) >= (POOR_FIT if on_topic else CLOSE_FIT)

    def _fitting_installed(self, intent: Intent) -> Iterator[int]:
        scores = np.maximum(self._ranking.by_description[intent], self._ranking.by_intent[intent])
        own = scores[: self._installed]
        for skill in best_first(own * (own >= _INSTALLED_IN_DOMAIN), MAX_NAMES):
            in_domain = self._profiles[skill].domain in self._task.domains[:1]
            least_score = _INSTALLED_IN_DOMAIN if in_domain else _INSTALLED_ELSEWHERE
            least_fit = POOR_FIT if in_domain else SURE_FIT
            if (
                scores[skill] >= least_score
                and self._index.fit(skill, intent.concepts) >= least_fit
            ):
                yield skill

    def _needs(self, unsure: bool) -> list[Intent]:
        to_install = [pick.intent for pick in self._picks if pick.skill >= self._installed]
        doubtful = [pick.intent for pick in self._picks if unsure]
        doubtful += filter(self._is_unmet, self._task.intents)
        unfilled = [intent for intent in doubtful if intent not in self._fillers]
        return list(dict.fromkeys([*to_install, *unfilled]))

    def _gaps(self, needs: Sequence[Intent], suggested: Sequence[_Pick]) -> Iterator[Gap]:
        for intent in sorted(needs, key=self._position):
            planned = [
                p.skill for p in self._picks if p.intent == intent and p.skill >= self._installed
            ]
            yield Gap(
                need=excerpt(intent.text),
                planned=tuple(self._skills[skill].name for skill in planned),
                suggestions=tuple(self._describe(p) for p in suggested if p.intent == intent),
            )

    def _is_unmet(self, intent: Intent) -> bool:
        """It names something to deliver, and no skill in the plan has to do with it."""
        delivers = any(concept.word in self._task.deliverables for concept in intent.concepts)
        fits = (self._index.fit(pick.skill, intent.concepts) for pick in self._picks)
        return (delivers or not self._picks) and max(fits, default=0.0) < POOR_FIT

    def _suggestions(self, passed_over: Sequence[_Pick], needs: Sequence[Intent]) -> list[_Pick]:
        """The library's other skills, each with the intent that it would serve."""
        suggested = list(passed_over)
        intents = needs or [pick.intent for pick in passed_over]
        scores = self._ranking.overall.copy()
        scores[: self._installed] = 0
        for skill in best_first(scores, _SHORTLIST) if intents else ():
            if scores[skill] >= _WORTH_SUGGESTING and self._is_new(skill, suggested):
                by_intent = [self._ranking.by_intent[intent][skill] for intent in intents]
                suggested.append(_Pick(skill, intents[int(np.argmax(by_intent))]))
        return suggested[: MAX_NAMES - len(self._picks)]

    def _stages(self) -> list[Stage]:
        """One for each intent, in the task's order, with any review and escalation last."""
        groups: dict[tuple[bool, Intent], list[_Pick]] = {}
        for pick in self._picks:
            groups.setdefault((pick.escalation, pick.intent), []).append(pick)
        stages: list[tuple[int, Stage]] = []
        for (escalation, intent), picks in groups.items():
            if escalation:
                role = Role.ESCALATE
            elif self._is_review(picks[0]):
                role = Role.REVIEW
            elif any(stage.role is Role.PRIMARY for _, stage in stages):
                role = Role.SECONDARY
            else:
                role = Role.PRIMARY
            stage = Stage(role, excerpt(intent.text), tuple(map(self._describe, picks)))
            stages.append((self._position(intent), stage))
        last = {Role.REVIEW: 1, Role.ESCALATE: 2}
        stages.sort(key=lambda entry: (last.get(entry[1].role, 0), entry[0]))
        return [stage for _, stage in stages]

    def _is_review(self, pick: _Pick) -> bool:
        """A check that the task asks for first is a step of the work, not a gate after it."""
        able = self._profiles[pick.skill].capabilities
        checks = _CHECKING.intersection(pick.intent.capabilities[:2], able)
        first = min(self._position(other.intent) for other in self._picks)
        return bool(checks) and self._position(pick.intent) > first

    def _pattern(self, roles: Collection[Role]) -> Pattern:
        if Role.ESCALATE in roles:
            return Pattern.ESCALATION
        if Role.REVIEW in roles:
            return Pattern.REVIEW_GATE
        if Role.SECONDARY in roles and cue("parallel").search(self._task.wanted):
            return Pattern.PARALLEL
        return Pattern.SEQUENTIAL

    def _describe(self, pick: _Pick) -> PlannedSkill:
        skill = self._skills[pick.skill]
        matched = self._index.matched(self._task.concepts, pick.skill)
        words = sorted(matched, key=lambda word: -matched[word] * self._task.concepts[word])[:4]
        wordless = "Close in meaning" if self._ranking.closeness.any() else "In the task's domain"
        why = f"Matches {', '.join(c.word for c in words)}" if words else wordless
        capabilities = self._profiles[pick.skill].capabilities
        if covered := [name for name in capabilities if name in self._task.capabilities]:
            why += f"; covers {', '.join(covered)}"
        return PlannedSkill(
            skill.name, pick.skill < self._installed, why, excerpt(skill.description)
        )

    def _best_fit(self, pick: _Pick) -> float:
        return max(
            self._index.fit(pick.skill, words)
            for words in (pick.intent.concepts, self._task.concepts)
        )

    def _intent_of(self, skill: int) -> Intent:
        def share(intent: Intent) -> float:
            return sum(self._index.matched(intent.concepts, skill).values())

        return max(self._task.intents, key=share)

    def _is_new(self, skill: int, others: Sequence[_Pick] = ()) -> bool:
        """Libraries hold copies of one skill under several names."""
        this = self._skills[skill]
        named = (self._skills[pick.skill] for pick in [*self._picks, *others])
        return all(
            (that.description or that.name) != (this.description or this.name) for that in named
        )

    def _position(self, intent: Intent) -> int:
        return self._task.intents.index(intent)
