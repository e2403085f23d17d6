"""Datasets and settings -> the jobs of a run: one for each case, mode and system."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from urllib.parse import quote

from heartflow.cascade import Cascade, ModelTier
from heartflow_evals.cases import REPEAT, SHUFFLED, Case, Dataset, digest
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions
from heartflow_evals.kinds import make_kind
from heartflow_evals.kinds.base import Kind
from heartflow_evals.planning.selection import sample, variants
from heartflow_evals.results import Mode, TableKey
from heartflow_evals.scoring.records import field_names
from heartflow_evals.settings import Settings
from heartflow_evals.systems.loading import tuned
from heartflow_evals.systems.system import System
from heartflow_evals.tables.outline import Outline, TierOutline
from heartflow_evals.tables.whole_run import needs_labels

MODEL_HINT = "set --heartflow-model=NAME and --heartflow-base-url=URL, or --heartflow-model=hf:NAME"

Systems = Callable[[Extensions], Extensions]

# These would break a node id, or a terminal.
_UNSAFE = re.compile(r"[^\w.@+,=-]")


@dataclass(slots=True, eq=False)
class Track:
    """One system on one dataset: the jobs that make one table."""

    dataset: Dataset
    kind: Kind
    system: System
    # Other systems run on this dataset in this mode, so ids and titles name the system.
    has_rivals: bool
    repeats: int
    # By position, and shared by the tracks of a dataset.
    fingerprints: dict[int, str]

    @property
    def key(self) -> TableKey:
        return self.dataset.name, self.system.mode, self.system.name

    @property
    def is_reference(self) -> bool:
        variant = self.dataset.variant
        return variant is not None and not variant.startswith((SHUFFLED, REPEAT))

    def takes(self, case: Case) -> bool:
        return self.system.mode is Mode.RULE_ONLY or not case.abstain

    def outline(self) -> Outline:
        system = self.system
        models = [tier for tier in system.tiers if isinstance(tier, ModelTier)]
        is_free = system.mode is Mode.LLM_FALLBACK and not any(t.by_model for t in system.tiers)
        return Outline(
            self.dataset.name,
            system.mode,
            dict(Counter(case.group for case in self.dataset.cases if self.takes(case))),
            {},
            self.dataset.some_groups,
            tuple(self.kind.scores),
            tuple(self.kind.measures),
            system.name,
            self.has_rivals,
            tuple(
                TierOutline(
                    tier.name,
                    tier.by_model,
                    tier.threshold,
                    tier.deterministic,
                    tier.rules,
                    source.key if tier.by_model else None,
                )
                for tier, source in zip(system.tiers, system.sources, strict=True)
            ),
            is_free or any(tier.model is None or tier.prices is not None for tier in models),
            skipped_rows=self.dataset.skipped_rows,
            repeats=self.repeats,
            is_reference=self.is_reference,
        )


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Job:
    track: Track
    case: Case
    position: int

    @property
    def dataset(self) -> Dataset:
        return self.track.dataset

    @property
    def system(self) -> System:
        return self.track.system

    @property
    def mode(self) -> Mode:
        return self.track.system.mode

    @property
    def fingerprint(self) -> str:
        return _fingerprint(self.track.fingerprints, self.position, self.case)

    @property
    def key(self) -> str:
        """Unique in a run, and the same in the next."""
        system = self.system.name if self.track.has_rivals else None
        return job_key(self.dataset.name, self.case.group, self.case.id, self.mode, system)

    def __repr__(self) -> str:
        return f"Job({self.key})"


def _fingerprint(known: dict[int, str], position: int, case: Case) -> str:
    return known.get(position) or known.setdefault(position, case.fingerprint)


def job_key(dataset: str, group: str, case_id: str, mode: str, system: str | None = None) -> str:
    """What stands between the brackets of a test's id. `system` is given where it has rivals."""
    names = (
        [dataset, case_id, mode] if case_id.startswith(group) else [dataset, group, case_id, mode]
    )
    return "/".join(map(_safe, [*names, system] if system else names))


@lru_cache(maxsize=1024)
def _safe(name: str) -> str:
    return _UNSAFE.sub(lambda found: quote(found[0], safe=""), name)


def active_modes(settings: Settings, extensions: Extensions) -> list[Mode]:
    cascades = extensions.cascades
    has_model = bool(settings.model_names) or any(each.is_fallback for each in cascades)
    for mode in settings.mode:
        if mode is not Mode.RULE_ONLY and not has_model:
            hint = "give a cascade a ModelTier" if cascades else MODEL_HINT
            raise InputError(f"the mode {mode} needs a model: {hint}")
    chosen = settings.mode or (Mode if has_model else [Mode.RULE_ONLY])
    return [mode for mode in Mode if mode in chosen]


class Schedule:
    """All that a run could do. Its caller may narrow that, as `pytest -k` does."""

    def __init__(self, settings: Settings, extensions: Extensions) -> None:
        self.settings, self.extensions = settings, extensions
        # Those of any dataset, as one may bring a model of its own.
        self.modes: list[Mode] = []
        self.sources: dict[str, Dataset] = {}
        self.datasets: dict[str, Dataset] = {}
        self.tracks: list[Track] = []
        self.jobs: list[Job] = []
        self._own: dict[str, Systems | None] = {}
        # The cascades that each dataset brings, under the run's thresholds.
        self._brought: dict[str, tuple[Cascade, ...]] = {}
        self._fingerprints: dict[str, dict[int, str]] = defaultdict(dict)

    @property
    def cascades(self) -> tuple[Cascade, ...]:
        brought = (cascade for some in self._brought.values() for cascade in some)
        return *self.extensions.cascades, *brought

    def check_thresholds(self) -> None:
        """Where the run names no cascade, they must fit one that a dataset brings."""
        if self.settings.thresholds and not self.extensions.cascades:
            written = (own(self.extensions).cascades for own in self._own.values() if own)
            tuned((cascade for some in written for cascade in some), self.settings.thresholds)

    def add(self, sources: Iterable[Dataset], own: Systems | None = None) -> list[Job]:
        """The new jobs, rules first, so that their tables are whole even if the model is down.

        `own` is for datasets that bring their own systems.
        """
        jobs = []
        shard, shards = self.settings.shard or (1, 1)
        for source in sources:
            self.sources[source.name] = source
            sampled = {case.id for case in sample(source, self.settings).cases}
            for dataset in [source, *variants(source, self.settings)]:
                if dataset.name in self.datasets:
                    raise InputError(f"two datasets are named {dataset.name!r}; rename one")
                self.datasets[dataset.name], self._own[dataset.name] = dataset, own
                chosen = [pair for pair in enumerate(dataset.cases) if pair[1].id in sampled]
                for track in self._tracks(dataset):
                    self.tracks.append(track)
                    jobs += [
                        Job(track, case, position)
                        for position, case in chosen[shard - 1 :: shards]
                        if track.takes(case)
                    ]
        jobs.sort(key=lambda job: self.modes.index(job.mode))
        self.jobs += jobs
        return jobs

    def use(self, extensions: Extensions) -> None:
        """Take hooks that were found after the jobs were made, such as a subfolder's engine."""
        self.extensions = extensions
        anew = [track for dataset in self.datasets.values() for track in self._tracks(dataset)]
        if [track.key for track in anew] != [track.key for track in self.tracks]:
            raise InputError(
                "a hook that changes the run's systems must be in the root conftest.py"
            )
        for track, new in zip(self.tracks, anew, strict=True):
            track.kind, track.system = new.kind, new.system

    def outlines(self, selected: Sequence[Job]) -> list[Outline]:
        counts: dict[Track, Counter[str]] = defaultdict(Counter)
        for job in selected:
            counts[job.track][job.case.group] += 1
        return [self._outline(track).with_selected(counts[track]) for track in self.tracks]

    def fingerprints(self) -> dict[str, str]:
        found = {}
        for name, source in self.sources.items():
            known = self._fingerprints[name]
            cases = [(c.id, c.group, _fingerprint(known, n, c)) for n, c in enumerate(source.cases)]
            found[name] = digest([source.details, cases])
        return found

    def _outline(self, track: Track) -> Outline:
        labels, checklist = track.dataset.labels, track.kind.checklist
        cases = [case for case in track.dataset.cases if track.takes(case)]
        checks = checklist.names if checklist else {}
        judged = tuple(name for name, is_judged in checks.items() if is_judged)
        metrics = self.extensions.metrics
        return replace(
            track.outline(),
            labels=labels,
            fields=tuple(field_names([case.expected for case in cases if case.expected])),
            checks=tuple(checks),
            tags=tuple(dict.fromkeys(tag for case in cases for tag in case.tags)),
            judged=judged,
            judge=self.settings.judge_model if judged else None,
            metrics=tuple(name for name in metrics if labels or not needs_labels(metrics[name])),
            skipped=dict(Counter(case.group for case in cases if case.skip)),
        )

    def _tracks(self, dataset: Dataset) -> list[Track]:
        own = self._own[dataset.name]
        extensions = own(self.extensions) if own else self.extensions
        if extensions is not self.extensions:
            if path := self.settings.thresholds:
                cascades = tuned(extensions.cascades, path, must_fit=False)
                extensions = replace(extensions, cascades=tuple(cascades))
            self._brought[dataset.name] = extensions.cascades
        kind, modes = (
            make_kind(dataset, self.settings, extensions),
            active_modes(self.settings, extensions),
        )
        self.modes = [mode for mode in Mode if mode in (*self.modes, *modes)]
        tracks, known = [], self._fingerprints[dataset.name]
        for mode in modes:
            systems = [system for system in kind.systems if system.mode is mode]
            for system in systems:
                is_steady = mode is Mode.RULE_ONLY and all(t.deterministic for t in system.tiers)
                is_repeated = not is_steady and dataset.kind == "question" and not dataset.variant
                repeats = self.settings.repeats if is_repeated else 1
                if dataset.repeat == 1 or not is_steady:
                    tracks.append(Track(dataset, kind, system, len(systems) > 1, repeats, known))
        return tracks
