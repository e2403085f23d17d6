"""The 12 domains and 19 capabilities, and the terms that show them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from heartflow.resources import load_data
from heartflow.skills.lexicon import lexicon

Signals = Mapping[str, Mapping[str, float]]  # label -> term -> strength

# A term from a domain's glossary says less than one of its task patterns.
_GLOSSARY_SIGNAL = 0.35
_EVERYDAY_SIGNAL = 0.5


@dataclass(frozen=True, slots=True)
class DomainPack:
    task_patterns: frozenset[str]
    deliverables: frozenset[str]
    capabilities: tuple[str, ...]
    quality_checks: tuple[str, ...]
    pitfalls: tuple[str, ...]


@cache
def domain_packs() -> Mapping[str, DomainPack]:
    return {
        name: DomainPack(
            task_patterns=_terms(pack["task_patterns"]),
            deliverables=_terms(pack["deliverables"]),
            capabilities=tuple(pack["capabilities"]),
            quality_checks=tuple(pack["quality_checks"]),
            pitfalls=tuple(pack["pitfalls"]),
        )
        for name, pack in load_data(__package__, "domains.yaml").items()
    }


@cache
def domain_signals() -> Signals:
    return {
        name: dict.fromkeys(sorted(lexicon().subjects[name]), _GLOSSARY_SIGNAL)
        | dict.fromkeys(sorted(pack.task_patterns), 1.0)
        for name, pack in domain_packs().items()
    }


@cache
def capability_signals() -> Signals:
    return {
        name: dict.fromkeys(sorted(_terms(terms)), 1.0)
        for name, terms in load_data(__package__, "capabilities.yaml").items()
    }


@cache
def work_terms() -> Mapping[str, float]:
    """The terms that name work of some domain, or what it delivers, and how surely."""
    packs = domain_packs().values()
    terms = frozenset().union(*(pack.task_patterns | pack.deliverables for pack in packs))
    everyday = _terms(load_data(__package__, "words.yaml")["everyday"])
    return dict.fromkeys(terms, 1.0) | dict.fromkeys(everyday, _EVERYDAY_SIGNAL)


@cache
def file_formats() -> frozenset[str]:
    return _terms(load_data(__package__, "words.yaml")["formats"])


@cache
def labels_by_term(signals: Callable[[], Signals]) -> Signals:
    """The same signals the other way round."""
    inverted: dict[str, dict[str, float]] = {}
    for label, strengths in signals().items():
        for term, strength in strengths.items():
            inverted.setdefault(term, {})[label] = strength
    return inverted


def _terms(listed: str) -> frozenset[str]:
    return frozenset(map(lexicon().term, listed.split(",")))
