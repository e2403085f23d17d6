"""Takes a messy task apart: what is wanted, what is only said in passing, what is ruled out."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from heartflow.resources import load_data
from heartflow.skills.lexicon import Concept, lexicon
from heartflow.skills.taxonomy import Signals, capability_signals, domain_packs, domain_signals

MAX_TASK_LENGTH = 100_000
ConstraintKind = Literal["deadline", "budget", "limit", "ruled_out"]

_MAX_INTENTS = 4
_MAX_DOMAINS = 3
_MINOR_DOMAIN = 0.3  # The least share of the first domain's evidence that makes another count.
_PUNCTUATION = r"[，。；！？;!?\n]|[,.:](?!\w)|[,:](?=[\u3400-\u9fff])|："
# What a word counts for in a clause that asks for nothing, and in one about time or money.
_BACKGROUND = 0.8
_ASIDE = 0.4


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
    concepts: tuple[Concept, ...]
    constraints: tuple[Constraint, ...]
    emphasis: float

    @property
    def substance(self) -> float:
        return self.emphasis * sum(concept.weight for concept in self.concepts)


def decompose_task(task: str) -> Decomposition:
    """Raises ValueError for a task of more than 100,000 characters."""
    check_length(task)
    pieces = (piece.strip() for piece in _boundary().split(task))
    clauses = [_read_clause(piece) for piece in dict.fromkeys(pieces) if piece]
    concepts = weigh((c, clause.emphasis) for clause in clauses for c in clause.concepts)
    evidence = _evidence(concepts, domain_signals())
    least = _MINOR_DOMAIN * max(evidence.values(), default=0)
    domains = [name for name in evidence if evidence[name] >= least][:_MAX_DOMAINS]
    implied = domain_packs()[domains[0]].capabilities if domains else ()
    return Decomposition(
        intents=tuple(_intents(clauses)),
        deliverables=tuple(c.word for c in concepts if c.head in _deliverables()),
        constraints=tuple(found for clause in clauses for found in clause.constraints),
        domains=tuple(domains),
        capabilities=tuple(dict.fromkeys([*_evidence(concepts, capability_signals()), *implied])),
        wanted=", ".join(clause.text for clause in clauses if clause.emphasis > _ASIDE),
        concepts=concepts,
        domain_evidence=evidence,
    )


def check_length(text: str) -> None:
    if len(text) > MAX_TASK_LENGTH:
        raise ValueError(
            f"The text has {len(text):,} characters; the limit is {MAX_TASK_LENGTH:,}."
        )


def weigh(mentions: Iterable[tuple[Concept, float]]) -> dict[Concept, float]:
    """Words of one meaning become one concept, and each repetition adds less than the last."""
    first: dict[str, Concept] = {}
    strongest: dict[str, float] = {}
    count: Counter[str] = Counter()
    for concept, emphasis in mentions:
        first.setdefault(concept.head, concept)
        strongest[concept.head] = max(strongest.get(concept.head, 0), concept.weight * emphasis)
        count[concept.head] += 1
    return {first[head]: strongest[head] * 3 * n / (n + 2) for head, n in count.items()}


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(_cues()[name]), re.IGNORECASE)


def _read_clause(text: str) -> _Clause:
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
    concepts = tuple(lexicon().concepts(rest))
    delivers = any(concept.head in _deliverables() for concept in concepts)
    if rest != wanted and not delivers:
        emphasis = _ASIDE
    elif delivers or cue("request").search(rest) or any(c.head in _actions() for c in concepts):
        emphasis = 1.0
    else:
        emphasis = _BACKGROUND
    return _Clause(wanted.strip(), concepts, tuple(constraints), emphasis)


def _intents(clauses: Sequence[_Clause]) -> Iterator[Intent]:
    requests = [clause for clause in clauses if clause.emphasis == 1 and clause.substance >= 1]
    by_substance = sorted(requests or clauses, key=lambda clause: -clause.substance)
    kept = by_substance[: _MAX_INTENTS if requests else 1]
    for clause in clauses:
        if clause.concepts and clause in kept:
            concepts = weigh((concept, 1.0) for concept in clause.concepts)
            yield Intent(clause.text, tuple(_evidence(concepts, capability_signals())), concepts)


def _evidence(concepts: Mapping[Concept, float], signals: Signals) -> dict[str, float]:
    """The labels that the concepts point to, the strongest first."""
    totals: dict[str, float] = {}
    for concept, weight in concepts.items():
        # A loose synonym or half of a phrase is good enough to search by, but not to label by.
        close = [(term, trust) for term, trust in concept.terms.items() if trust > 0.5]
        for label, strengths in signals.items():
            if found := [trust * strengths[term] for term, trust in close if term in strengths]:
                totals[label] = totals.get(label, 0.0) + weight * max(found)
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


@cache
def _cues() -> Mapping[str, list[str]]:
    return dict(load_data(__package__, "cues.yaml"))


@cache
def _boundary() -> re.Pattern[str]:
    return re.compile(f"{_PUNCTUATION}|{cue('connective').pattern}", re.IGNORECASE)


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
