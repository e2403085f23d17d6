"""Two sets of results, paired case by case. They are compared and never merged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from heartflow_evals.cases import REPEAT, SHUFFLED
from heartflow_evals.results import Mode, Outcome, Result, TableKey
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.stats import mcnemar, paired_interval

Pair = tuple[Result, Result]


@dataclass(frozen=True, slots=True)
class Comparison:
    """`after` against `before`, for a dataset or, with `group` set, one group of it."""

    dataset: str
    before: str
    after: str
    group: str | None
    pairs: int
    # Not correct before and correct after; and the reverse.
    fixed: int
    broken: int
    difference: float
    difference_low: float
    difference_high: float
    p_value: float
    answers_changed: int
    calls_saved: int
    fixed_ids: tuple[str, ...] = ()
    broken_ids: tuple[str, ...] = ()
    groups: tuple["Comparison", ...] = ()
    before_system: str = ""
    after_system: str = ""


def pair_up(before: Sequence[Result], after: Sequence[Result]) -> list[Pair]:
    """By id. An error says nothing about a case, so its pair is left out."""
    earlier = {result.id: result for result in before}
    pairs = [(earlier[result.id], result) for result in after if result.id in earlier]
    return [pair for pair in pairs if Outcome.ERROR not in (pair[0].outcome, pair[1].outcome)]


def compare(dataset: str, before: str, after: str, pairs: Sequence[Pair]) -> Comparison:
    def row(group: str | None, members: Sequence[Pair]) -> Comparison:
        fixed = tuple(new.id for old, new in members if new.correct and not old.correct)
        broken = tuple(new.id for old, new in members if old.correct and not new.correct)
        counts = Comparison(
            dataset,
            before,
            after,
            group,
            len(members),
            len(fixed),
            len(broken),
            (len(fixed) - len(broken)) / len(members),
            *paired_interval(len(fixed), len(broken), len(members)),
            mcnemar(len(fixed), len(broken)),
            sum(old.answer != new.answer for old, new in members),
            sum(len(old.calls) - len(new.calls) for old, new in members),
        )
        return replace(counts, fixed_ids=fixed, broken_ids=broken) if group is None else counts

    groups: dict[str, list[Pair]] = {}
    for pair in pairs:
        groups.setdefault(pair[1].group, []).append(pair)
    return replace(
        row(None, pairs),
        groups=tuple(row(*group) for group in groups.items()),
        before_system=pairs[0][0].system,
        after_system=pairs[0][1].system,
    )


def compare_modes(
    outlines: Sequence[Outline], tables: Mapping[TableKey, Sequence[Result]]
) -> list[Comparison]:
    """What the cheap tiers add: each fallback, or else its rules, against its models alone."""
    comparisons = []
    for outline in outlines:
        has_fallback = any(key[:2] == (outline.dataset, Mode.LLM_FALLBACK) for key in tables)
        if outline.mode is not (Mode.LLM_FALLBACK if has_fallback else Mode.RULE_ONLY):
            continue
        for model in models_of(outline, outlines).values():
            bare = tables.get((outline.dataset, Mode.BARE_MODEL, model), [])
            if pairs := pair_up(bare, tables.get(outline.key, [])):
                comparisons.append(compare(outline.dataset, Mode.BARE_MODEL, outline.mode, pairs))
    return comparisons


def models_of(outline: Outline, outlines: Sequence[Outline]) -> dict[str, str]:
    """The models that stand behind a system's cheap tiers: a tier's name -> its name alone.

    For a system with none of its own, they are all that ran.
    """
    peers = [each for each in outlines if each.dataset == outline.dataset]
    whole = (each for each in peers if each.key[1:] == (Mode.LLM_FALLBACK, outline.system))
    own = {tier.name: tier.alone for each in whole for tier in each.tiers if tier.alone}
    return own or {peer.system: peer.system for peer in peers if peer.mode is Mode.BARE_MODEL}


def compare_systems(tables: Mapping[TableKey, Sequence[Result]]) -> list[Comparison]:
    """Every two systems that ran on one dataset in one mode."""
    return [
        compare(first[0], first[1], second[1], pairs)
        for first, second in combinations(tables, 2)
        if first[:2] == second[:2] and (pairs := pair_up(tables[first], tables[second]))
    ]


def compare_reruns(tables: Mapping[TableKey, Sequence[Result]]) -> list[Comparison]:
    """Each shuffled or repeated table against its original, in the same mode."""
    comparisons = []
    for (name, mode, system), rerun in tables.items():
        dataset, _, variant = name.rpartition("@")
        pairs = pair_up(tables.get((dataset, mode, system), []), rerun)
        if pairs and variant.startswith((SHUFFLED, REPEAT)):
            comparisons.append(compare(dataset, mode, f"{mode}@{variant}", pairs))
    return comparisons
