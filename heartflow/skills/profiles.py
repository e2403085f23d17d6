"""What a skill's name and description say about its domain, capabilities and quality."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from heartflow.skills.catalog import Skill
from heartflow.skills.index import Index, Scores
from heartflow.skills.taxonomy import Signals, capability_signals, domain_packs, domain_signals

_MAX_INFERRED_CAPABILITIES = 4
_LEAST_EVIDENCE = 0.5
_FULL_DESCRIPTION = 4  # Words, not counting the likes of "the".
# A page that was scraped into a catalog keeps its hash, or starts in mid-sentence.
_SCRAPED_NAME = re.compile(r"-[0-9a-f]{8}$")
_FRAGMENT = re.compile(r"[,.;:)|>]")


@dataclass(frozen=True, slots=True)
class Profile:
    domain: str | None
    capabilities: tuple[str, ...]
    inferred: bool  # The catalog gave no capabilities.
    quality: float  # From 0 to 1.


class Profiles:
    def __init__(self, skills: Sequence[Skill], index: Index) -> None:
        self._skills = skills
        self._domains = list(domain_signals())
        self._capabilities = list(capability_signals())
        self._by_capability = _evidence(index, capability_signals())
        by_domain = _evidence(index, domain_signals())
        for number, skill in enumerate(skills):
            if skill.domain in self._domains:
                by_domain[:, number] = np.equal(self._domains, skill.domain)
        self._by_domain = by_domain / np.maximum(by_domain.max(axis=0), _LEAST_EVIDENCE)
        damaged = [_SCRAPED_NAME.search(s.name) or _FRAGMENT.match(s.description) for s in skills]
        fullness = np.minimum(index.lengths / _FULL_DESCRIPTION, 1)
        self.quality: Scores = fullness * [0.3 if found else 1.0 for found in damaged]

    def __getitem__(self, number: int) -> Profile:
        skill = self._skills[number]
        domains = _strongest(self._domains, self._by_domain[:, number], 1)
        labelled = tuple(name for name in skill.capabilities if name in self._capabilities)
        implied = domain_packs()[domains[0]].capabilities if domains else ()
        evidence = self._by_capability[:, number] + [c in implied for c in self._capabilities]
        inferred = _strongest(self._capabilities, evidence, _MAX_INFERRED_CAPABILITIES)
        return Profile(
            domain=domains[0] if domains else None,
            capabilities=labelled or inferred,
            inferred=not labelled,
            quality=float(self.quality[number]),
        )

    def affinity(self, evidence: Mapping[str, float]) -> Scores:
        """From 0 to 1: how far each skill is in the domains that a task points to."""
        weights = np.array([evidence.get(domain, 0.0) for domain in self._domains])
        weights /= max(weights.max(), 1e-9)
        return np.asarray((self._by_domain * weights[:, None]).max(axis=0))


def _evidence(index: Index, signals: Signals) -> Scores:
    return np.array([index.evidence(terms) for terms in signals.values()])


def _strongest(labels: Sequence[str], evidence: Scores, most: int) -> tuple[str, ...]:
    order = np.argsort(-evidence, kind="stable")[:most]
    return tuple(labels[number] for number in order if evidence[number] >= _LEAST_EVIDENCE)
