"""Datasets and settings -> the jobs of a run: one for each case and mode."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from heartflow_evals.cases import Case, Dataset, digest
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions
from heartflow_evals.judges import make_judge
from heartflow_evals.results import Mode
from heartflow_evals.selection import sample, variants
from heartflow_evals.settings import Settings
from heartflow_evals.tables import Outline

MODEL_HINT = "set --heartflow-model=NAME and --heartflow-base-url=URL, or --heartflow-model=hf:NAME"

# These would break a node id, or a terminal.
_UNSAFE = re.compile(r"[^\w.@+,=-]")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Job:
    dataset: Dataset
    case: Case
    mode: Mode
    position: int

    @property
    def key(self) -> str:
        """Unique in a run, and the same in the next."""
        case = self.case
        names = [self.dataset.name, case.group, case.id, self.mode]
        if case.id.startswith(case.group):
            del names[1]
        return "/".join(_UNSAFE.sub(lambda found: quote(found[0], safe=""), name) for name in names)

    def __repr__(self) -> str:
        return f"Job({self.key})"


def active_modes(settings: Settings) -> list[Mode]:
    for mode in settings.mode:
        if mode is not Mode.RULE_ONLY and not settings.model:
            raise InputError(f"the mode {mode} needs a model: {MODEL_HINT}")
    chosen = settings.mode or (Mode if settings.model else [Mode.RULE_ONLY])
    return [mode for mode in Mode if mode in chosen]


class Schedule:
    """All that a run could do. Its caller may narrow that, as `pytest -k` does."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.modes = active_modes(settings)
        self.sources: dict[str, Dataset] = {}
        self.datasets: dict[str, Dataset] = {}
        self.jobs: list[Job] = []
        self._outlines: list[Outline] = []

    def add(self, sources: Iterable[Dataset]) -> list[Job]:
        """The new jobs, rules first, so that their tables are whole even if the model is down."""
        jobs = []
        for source in sources:
            self.sources[source.name] = source
            sampled = {case.id for case in sample(source, self.settings).cases}
            for dataset in [source, *variants(source, self.settings)]:
                if dataset.name in self.datasets:
                    raise InputError(f"two datasets are named {dataset.name!r}; rename one")
                self.datasets[dataset.name] = dataset
                jobs += self._jobs(dataset, sampled)
        jobs.sort(key=lambda job: self.modes.index(job.mode))
        self.jobs += jobs
        return jobs

    def outlines(self, selected: Sequence[Job]) -> list[Outline]:
        counts: dict[tuple[str, Mode], Counter[str]] = {
            outline.key: Counter() for outline in self._outlines
        }
        for job in selected:
            counts[job.dataset.name, job.mode][job.case.group] += 1
        return [outline.with_selected(counts[outline.key]) for outline in self._outlines]

    def fingerprints(self) -> dict[str, str]:
        return {
            name: digest([source.details, [(c.id, c.group, c.fingerprint) for c in source.cases]])
            for name, source in self.sources.items()
        }

    def _jobs(self, dataset: Dataset, sampled: set[str]) -> list[Job]:
        judge = make_judge(dataset, self.settings, Extensions())
        shard, shards = self.settings.shard or (1, 1)
        chosen = [pair for pair in enumerate(dataset.cases) if pair[1].id in sampled]
        jobs = []
        for mode in self.modes:
            by_rules = mode is Mode.RULE_ONLY
            if mode not in judge.modes or (by_rules and dataset.repeat > 1):
                continue
            available = Counter(
                case.group for case in dataset.cases if by_rules or not case.abstain
            )
            self._outlines.append(
                Outline(
                    dataset.name,
                    mode,
                    dict(available),
                    {},
                    dataset.some_groups,
                    tuple(judge.scores),
                    tuple(judge.measures),
                )
            )
            jobs += [
                Job(dataset, case, mode, position)
                for position, case in chosen[shard - 1 :: shards]
                if by_rules or not case.abstain
            ]
        return jobs
