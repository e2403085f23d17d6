"""The other ways in which a run's model answers a question: by likelihood, or from a file."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

from heartflow.cascade import Attempt, Tier
from heartflow.cascade.attempts import call_of
from heartflow.models import ModelError, Reply, Usage
from heartflow.text import estimate_tokens
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import read_text
from heartflow_evals.systems.system import CachedModel, RunModel, replied

_LISTED_PROBLEMS = 10


class LikelihoodModel(RunModel):
    """Its answer is the log-likelihood of each choice."""

    def __init__(self, name: str, settings: Settings, context: Callable[[Case], str]) -> None:
        super().__init__(name, settings, lambda case: ())
        self._context = context

    def ask_about(self, model: CachedModel, case: Case) -> Attempt:
        endings = [f" {choice}" for choice in case.choices]
        found, cached = model.likelihoods(self._context(case), endings)
        call = call_of(found.usage, self.prices, cached=cached)
        return Attempt(self.name, list(found.values), calls=(call,), seconds=call.seconds)


class RecordedModel(RunModel):
    """The replies of --heartflow-replies. With repeats, an id's n-th line is its n-th reply."""

    def __init__(self, name: str, settings: Settings, dataset: Dataset) -> None:
        super().__init__(name, settings, lambda case: ())
        self._settings, self._dataset = settings, dataset
        self._replies: dict[str, list[Reply]] = {}
        self.source, self.by_id_alone = dataset.name, set[str]()

    def load(self, path: Path) -> None:
        settings, dataset = self._settings, self._dataset
        if settings.shuffle or settings.scoring != "generate" or len(settings.model_names) > 1:
            raise InputError(
                "--heartflow-replies holds one model's replies to the cases as they are, so it "
                "can't go with several models, shuffled options or likelihood scoring"
            )
        self.source = dataset.name.removesuffix(f"@{dataset.variant}")
        lines, ids = _read_replies(path, settings.repeats), {case.id for case in dataset.cases}
        unnamed = {key: each for (name, key), each in lines.items() if not name and key in ids}
        named = {key: each for (name, key), each in lines.items() if name == self.source}
        self._replies, self.by_id_alone = unnamed | named, unnamed.keys() - named.keys()
        if ids.isdisjoint(self._replies):
            raise InputError(
                f"{path}: no id is that of a case of {dataset.name}, whose first is "
                f"{dataset.cases[0].id!r}"
            )

    def ask_about(self, model: CachedModel, case: Case) -> Attempt:
        replies, number = self._replies.get(case.id, []), self._dataset.repeat
        if len(replies) < number:
            raise ModelError(f"--heartflow-replies has {len(replies) or 'no'} replies for this id")
        reply = replies[number - 1]
        return replied(
            self.name, reply, None if reply.usage.estimated else self.prices, cached=True
        )


def check_unambiguous(tiers: Iterable[Tier]) -> None:
    """A reply that names no dataset must not fit a case of two."""
    owners: dict[str, str] = {}
    for model in {tier.source: tier for tier in tiers if isinstance(tier, RecordedModel)}.values():
        for case_id in sorted(model.by_id_alone):
            if owners.setdefault(case_id, model.source) != model.source:
                raise InputError(
                    f"--heartflow-replies: both {owners[case_id]} and {model.source} have a case "
                    f'{case_id!r}; give each line a "dataset"'
                )


def _read_replies(path: Path, most: int) -> dict[tuple[str, str], list[Reply]]:
    """By dataset, which may be empty, and id."""
    replies: dict[tuple[str, str], list[Reply]] = {}
    problems = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            if line.strip():
                key, reply = _read_line(line)
                replies.setdefault(key, []).append(reply)
                if len(replies[key]) > most:
                    raise ValueError(
                        f"repeated id {key[1]!r}; for N replies a case, set --heartflow-repeats=N"
                    )
        except (ValueError, RecursionError) as error:
            problems.append(f"{path}:{number}: {error}")
    if len(problems) > _LISTED_PROBLEMS:
        raise InputError(problems[0], f"{path}: {len(problems)} lines can't be used")
    if problems:
        raise InputError(*problems)
    return replies


def _read_line(line: str) -> tuple[tuple[str, str], Reply]:
    try:
        row = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON: {error.msg}") from None
    fields = {key.strip().lower(): row[key] for key in row} if isinstance(row, dict) else {}
    match fields:
        case {"id": str() | int() as case_id, "reply": str(text)}:
            usage = Usage(0, estimate_tokens(text), estimated=True)
        case _:
            raise ValueError('expected {"id": ..., "reply": "the text"}')
    match fields.get("usage"):
        case {"prompt_tokens": int(sent), "completion_tokens": int(received)}:
            usage = Usage(sent, received)
    key = str(fields.get("dataset") or "").strip(), str(case_id).strip()
    return key, Reply(text, str(fields.get("finish_reason") or "stop"), usage=usage)
