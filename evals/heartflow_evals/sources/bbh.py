"""BIG-Bench Hard. A question stays exactly as published, with its options inside it."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from heartflow_evals.cases import Case

TASKS = (
    "boolean_expressions",
    "causal_judgement",
    "date_understanding",
    "disambiguation_qa",
    "dyck_languages",
    "formal_fallacies",
    "geometric_shapes",
    "hyperbaton",
    "logical_deduction_five_objects",
    "logical_deduction_seven_objects",
    "logical_deduction_three_objects",
    "movie_recommendation",
    "multistep_arithmetic_two",
    "navigate",
    "object_counting",
    "penguins_in_a_table",
    "reasoning_about_colored_objects",
    "ruin_names",
    "salient_translation_error_detection",
    "snarks",
    "sports_understanding",
    "temporal_sequences",
    "tracking_shuffled_objects_five_objects",
    "tracking_shuffled_objects_seven_objects",
    "tracking_shuffled_objects_three_objects",
    "web_of_lies",
    "word_sorting",
)

_OPTION = re.compile(r"^(\([A-Z]\)|-) (.*)", re.MULTILINE)


def is_bbh(content: Mapping[str, Any]) -> bool:
    return content.keys() <= {"canary", "examples"} and all(
        isinstance(row, dict)
        and row.keys() == {"input", "target"}
        and all(isinstance(text, str) for text in row.values())
        for row in content["examples"]
    )


def bbh_cases(task: str, rows: Iterable[Mapping[str, str]]) -> list[Case]:
    cases = []
    for number, row in enumerate(rows):
        options = _OPTION.findall(row["input"].partition("\nOptions:\n")[2])
        choices = tuple(text.strip() for _, text in options)
        # A few targets are no option at all. They stay as published, and can't be got right.
        answer = dict(options).get(row["target"], row["target"]).strip()
        case_id = f"{task}-{number}"
        cases.append(
            Case(case_id, task, row["input"], choices, (answer,), choices_inline=bool(choices))
        )
    return cases
