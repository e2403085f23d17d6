"""An engine, models and cascades -> the systems of the three modes."""

from collections.abc import Iterator, Sequence
from typing import Any

from heartflow.cascade import Cascade, ModelTier, Tier
from heartflow_evals.errors import InputError
from heartflow_evals.results import Mode
from heartflow_evals.systems.system import Source, System

# The names of the cascade and of the tier that an engine makes.
ENGINE = "engine"
RULES = "rules"


def behind_engine(engine: Tier | None, models: Sequence[ModelTier]) -> list[System]:
    """A fallback goes by its model's name. With no engine, the models only run alone."""
    systems = [System.of(model.name, Mode.BARE_MODEL, model) for model in models]
    if engine:
        systems.append(System.of(ENGINE, Mode.RULE_ONLY, engine))
        systems += [System.of(model.name, Mode.LLM_FALLBACK, engine, model) for model in models]
    return systems


def with_cascades(
    others: Sequence[System], cascades: Sequence[Cascade], *, all_modes: bool
) -> list[System]:
    """`all_modes` says that the run could be tuned from."""
    models = _model_sources(cascades, {system.name for system in others})
    has_fallback = any(cascade.is_fallback for cascade in cascades) or any(
        system.mode is Mode.LLM_FALLBACK for system in others
    )
    systems = []
    for cascade in cascades:
        sources = {
            tier: models.get(tier) or Source(f"{cascade.name}/{tier.name}", tier)
            for tier in cascade.tiers
        }
        cheap = [tier for tier in cascade.tiers if not tier.by_model]
        is_tunable = any(tier.by_model or tier.threshold is not None for tier in cascade.tiers)
        systems.append(
            System(
                cascade.name,
                Mode.RULE_ONLY,
                cascade.with_tiers(cheap),
                tuple(sources[tier] for tier in cheap),
                tries_all=all_modes and is_tunable,
            )
        )
        if has_fallback:
            systems.append(System(cascade.name, Mode.LLM_FALLBACK, cascade, (*sources.values(),)))
    for source in dict.fromkeys(models.values()):
        alone = Cascade(source.tier.with_threshold(None))
        systems.append(System(source.key, Mode.BARE_MODEL, alone, (source,)))
    systems += others
    names = [(system.mode, system.name) for system in systems]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"two systems are named {repeated[1]!r}; rename the cascade")
    return systems


def _model_sources(cascades: Sequence[Cascade], taken: set[str]) -> dict[Tier, Source]:
    """Tiers that differ only by their thresholds are one model. Namesakes are set apart."""
    alike: list[list[tuple[Cascade, ModelTier]]] = []
    for cascade, tier in _model_tiers(cascades):
        same = next((each for each in alike if _traits(each[0][1]) == _traits(tier)), None)
        if same is None:
            alike.append(same := [])
        same.append((cascade, tier))
    names = [*taken, *(same[0][1].name for same in alike)]
    sources: dict[Tier, Source] = {}
    for same in alike:
        owner, first = same[0]
        key = first.name if names.count(first.name) == 1 else f"{owner.name}.{first.name}"
        # One with a threshold also asks for log-probabilities, so its replies serve them all.
        asked = next((tier for _, tier in same if tier.threshold is not None), first)
        sources |= dict.fromkeys((tier for _, tier in same), Source(key, asked))
    return sources


def _model_tiers(cascades: Sequence[Cascade]) -> Iterator[tuple[Cascade, ModelTier]]:
    for cascade in cascades:
        yield from ((cascade, tier) for tier in cascade.tiers if isinstance(tier, ModelTier))


def _traits(tier: ModelTier) -> tuple[Any, ...]:
    asked = tier.model, tier.function, tier.version, tier.options, tier.prompt, tier.samples
    return tier.name, *asked, tier.read, tier.prices
