"""--heartflow-shots: which examples of the dev split go before a case, and their answers."""

import json
import re
from collections.abc import Sequence

from heartflow.models.reading import option_label
from heartflow.text import language_of
from heartflow_evals.cases import DEFAULT_GROUP, Case, Dataset
from heartflow_evals.errors import InputError

# GSM8K's solutions hold notes for a calculator, and MMLU-Pro's open with the speaker's mark.
_NOT_PROSE = re.compile(r"<<[^<>\n]{1,100}>>|\AA: ")


def shots_by_group(dataset: Dataset, count: int) -> dict[str, Sequence[Case]]:
    """The first `count` examples of each group's own or, where they have no groups, of all."""
    pools: dict[str, list[Case]] = {}
    for example in dataset.examples:
        if example.answers or example.all_of or example.expected is not None:
            pools.setdefault(example.group, []).append(example)
    if not pools:
        raise InputError(
            f"--heartflow-shots: {dataset.name} has no dev split to take examples from. Name one "
            "with `examples: FILE` in its file or recipe, or use --heartflow-few-shot"
        )
    groups = dict.fromkeys(case.group for case in dataset.cases)
    ungrouped = pools.get(DEFAULT_GROUP, []) if len(pools) == 1 else []
    if list(groups) == [DEFAULT_GROUP] and DEFAULT_GROUP not in pools:
        ungrouped = [example for pool in pools.values() for example in pool]
    shots: dict[str, Sequence[Case]] = {g: pools.get(g, ungrouped)[:count] for g in groups}
    for group, examples in shots.items():
        if len(examples) < count:
            raise InputError(
                f"--heartflow-shots={count}: {dataset.name} has {len(examples)} examples for the "
                f"group {group!r}, leaving out any that are also under test"
            )
    return shots


def model_answer(example: Case, *, is_worked: bool, read: str) -> str:
    """What an example shows the model to reply."""
    if example.expected is not None:
        return json.dumps(example.expected, ensure_ascii=False)
    texts = example.all_of or example.answers[:1]
    answer = ", ".join(
        option_label(example.choices.index(text)) if text in example.choices else text
        for text in texts
    )
    if read == "boxed":
        answer = f"\\boxed{{{answer}}}"
    if not is_worked:
        return answer
    is_chinese = language_of(example.question) == "zh"
    conclusion = f"所以答案是 {answer}" if is_chinese else f"So the answer is {answer}."
    return f"{_NOT_PROSE.sub('', example.working)}\n{conclusion}".strip()
