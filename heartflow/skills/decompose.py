"""Takes a messy task apart: what is wanted, what is only said in passing, what is ruled out."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from heartflow.resources import load_data
from heartflow.skills.lexicon import Concept, lexicon
from heartflow.skills.taxonomy import (
    Signals,
    capability_signals,
    domain_packs,
    domain_signals,
    labels_by_term,
)

ConstraintKind = Literal["deadline", "budget", "limit", "ruled_out"]

_MAX_LENGTH = 100_000
_MAX_INTENTS = 4
_MAX_DOMAINS = 3
_MINOR_DOMAIN = 0.25  # The least share of the first domain's evidence that makes another count.
_CLOSE_READING = 0.5  # A loose synonym is good enough to search by, but not to label by.
_PUNCTUATION = re.compile(r"[，。；：！？;!?\n]|[,.:](?![a-zA-Z0-9/])")
# What a word counts for in a clause that asks for nothing, and in one about time or money.
_BACKGROUND = 0.8
_ASIDE = 0.4
# People name the work first and go into detail after, so each clause counts less than the last.
_FADE = 0.9
_FADED = 0.6
_SOURCE = 0.7  # In "turn A into B", A says less about the skill than B.


@dataclass(frozen=True, slots=True)
class Constraint:
    kind: ConstraintKind
    text: str


@dataclass(frozen=True, slots=True)
class Intent:
    text: str
    capabilities: tuple[str, ...]
    concepts: Mapping[Concept, float] = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Decomposition:
    """Intents are in the task's order; domains and capabilities have the clearest first."""

    intents: tuple[Intent, ...]
    deliverables: tuple[str, ...]
    constraints: tuple[Constraint, ...]
    domains: tuple[str, ...]
    capabilities: tuple[str, ...]
    # What the planner searches by: the task less what it rules out, and the weight of each of
    # its words and of each domain.
    wanted: str = field(repr=False, compare=False)
    concepts: Mapping[Concept, float] = field(repr=False, compare=False)
    domain_evidence: Mapping[str, float] = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class _Clause:
    text: str
    concepts: Mapping[Concept, float]
    constraints: tuple[Constraint, ...]
    emphasis: float

    @property
    def substance(self) -> float:
        return self.emphasis * sum(self.concepts.values())


def decompose_task(task: str) -> Decomposition:
    """Raises ValueError for a task of more than 100,000 characters."""
    if len(task) > _MAX_LENGTH:
        raise ValueError(f"The text has {len(task):,} characters; the limit is {_MAX_LENGTH:,}.")
    clauses = [
        _read_clause(piece.strip(), follows=number > 0)
        for sentence in dict.fromkeys(_PUNCTUATION.split(task))
        for number, piece in enumerate(cue("connective").split(sentence))
        if piece.strip()
    ]
    concepts = _weigh(
        (concept, weight * clause.emphasis * max(_FADE**number, _FADED))
        for number, clause in enumerate(clause for clause in clauses if clause.concepts)
        for concept, weight in clause.concepts.items()
    )
    evidence = _evidence(concepts, domain_signals)
    least = _MINOR_DOMAIN * max(evidence.values(), default=0)
    domains = [name for name in evidence if evidence[name] >= least][:_MAX_DOMAINS]
    implied = domain_packs()[domains[0]].capabilities if domains else ()
    return Decomposition(
        intents=tuple(_intents(clauses)),
        deliverables=tuple(c.word for c in concepts if c.head in _deliverables()),
        constraints=tuple(found for clause in clauses for found in clause.constraints),
        domains=tuple(domains),
        capabilities=tuple(dict.fromkeys([*_evidence(concepts, capability_signals), *implied])),
        wanted=", ".join(clause.text for clause in clauses if clause.emphasis > _ASIDE),
        concepts=concepts,
        domain_evidence=evidence,
    )


def _weigh(mentions: Iterable[tuple[Concept, float]]) -> dict[Concept, float]:
    """Words of one meaning become one concept, and each repetition adds less than the last."""
    first: dict[str, Concept] = {}
    strongest: dict[str, float] = {}
    count: Counter[str] = Counter()
    for concept, weight in mentions:
        first.setdefault(concept.head, concept)
        strongest[concept.head] = max(strongest.get(concept.head, 0), weight)
        count[concept.head] += 1
    return {first[head]: strongest[head] * 3 * n / (n + 2) for head, n in count.items()}


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(_cues()[name]), re.IGNORECASE)


def _read_clause(text: str, follows: bool) -> _Clause:
    """`follows`: it comes after a word such as "then", which leads to a further request."""
    constraints = []
    wanted = text
    if cue("ruled_out_after").search(text):
        wanted = ""
    elif found := cue("ruled_out").search(text):
        wanted = text[: found.start()]
    if wanted != text:
        constraints.append(Constraint("ruled_out", text[len(wanted) :]))
    kinds: tuple[ConstraintKind, ...] = ("deadline", "budget", "limit")
    constraints += [Constraint(kind, wanted.strip()) for kind in kinds if cue(kind).search(wanted)]
    rest = cue("budget").sub(" ", cue("deadline").sub(" ", wanted))
    turn = found.start() if (found := cue("becomes").search(rest)) else 0
    concepts = _weigh(
        (concept, concept.weight * share)
        for part, share in ((rest[:turn], _SOURCE), (rest[turn:], 1.0))
        for concept in lexicon().concepts(part)
    )
    if rest != wanted and not _delivers(concepts):
        emphasis = _ASIDE
    else:
        asks = follows or (_asks(rest, concepts) and not cue("focus").search(rest))
        emphasis = 1.0 if asks else _BACKGROUND
    return _Clause(wanted.strip(), concepts, tuple(constraints), emphasis)


def _asks(text: str, concepts: Collection[Concept]) -> bool:
    if cue("request").search(text):
        return True
    if cue("statement").search(text):
        return False
    acts = cue("command").search(text) or any(concept.head in _actions() for concept in concepts)
    return bool(acts) or _delivers(concepts)


def _delivers(concepts: Collection[Concept]) -> bool:
    return any(concept.head in _deliverables() for concept in concepts)


def _intents(clauses: Sequence[_Clause]) -> Iterator[Intent]:
    requests = [clause for clause in clauses if _stands_alone(clause)]
    by_substance = sorted(requests or clauses, key=lambda clause: -clause.substance)
    kept = by_substance[: _MAX_INTENTS if requests else 1]
    for clause in {clause.text: clause for clause in clauses if clause in kept}.values():
        if clause.concepts:
            capabilities = tuple(_evidence(clause.concepts, capability_signals))
            yield Intent(clause.text, capabilities, clause.concepts)


def _stands_alone(clause: _Clause) -> bool:
    """A bound with hardly another word in it belongs to some other request."""
    enough = clause.substance > 1 if clause.constraints else clause.substance >= 1
    return clause.emphasis == 1 and (enough or _delivers(clause.concepts))


def _evidence(
    concepts: Mapping[Concept, float], signals: Callable[[], Signals]
) -> dict[str, float]:
    """The labels that the concepts point to, the strongest first."""
    labels = labels_by_term(signals)
    totals: dict[str, float] = {}
    for concept, weight in concepts.items():
        best: dict[str, float] = {}
        for term, trust in concept.terms.items():
            if trust >= _CLOSE_READING and term in labels:
                for label, strength in labels[term].items():
                    best[label] = max(best.get(label, 0.0), trust * strength)
        for label, value in best.items():
            totals[label] = totals.get(label, 0.0) + weight * value
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


@cache
def _cues() -> Mapping[str, list[str]]:
    return dict(load_data(__package__, "cues.yaml"))


@cache
def _deliverables() -> frozenset[str]:
    return frozenset().union(*(pack.deliverables for pack in domain_packs().values()))


@cache
def _actions() -> frozenset[str]:
    """The capabilities that are things to do, where the others are things to do them to."""
    subjects = {"coding", "data", "document", "media", "security"}
    return frozenset().union(
        *(terms for name, terms in capability_signals().items() if name not in subjects)
    )
