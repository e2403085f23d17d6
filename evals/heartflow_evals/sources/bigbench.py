"""The original BIG-bench format: a task.json for each task or subtask."""

from typing import Self

from pydantic import BaseModel, model_validator

from heartflow_evals.cases import Case
from heartflow_evals.sources.document import Document


class _Example(BaseModel, defer_build=True):
    input: str
    target: str | list[str] = []
    target_scores: dict[str, float] = {}

    @model_validator(mode="after")
    def _has_answer(self) -> Self:
        if not self.target and not self.target_scores:
            raise ValueError("an example needs 'target' or 'target_scores'")
        return self


class _Task(BaseModel, defer_build=True):
    task_prefix: str = ""
    # BIG-bench's own defaults are Q: and A:, which belong to a prompt and not to the question.
    example_input_prefix: str = "\n"
    example_output_prefix: str = ""
    examples: list[_Example] = []


def bigbench_cases(group: str, document: Document) -> list[Case]:
    task = document.validate(_Task)
    cases = []
    for number, example in enumerate(task.examples):
        text = task.task_prefix + task.example_input_prefix + example.input
        question = (text + task.example_output_prefix).strip()
        scores = example.target_scores
        if (best := max(scores.values(), default=0)) > 0:
            answers = [choice for choice, score in scores.items() if score == best]
        else:
            answers = [example.target] if isinstance(example.target, str) else example.target
        place = document.place("examples", number)
        cases.append(
            Case(f"{group}-{number}", group, question, tuple(scores), tuple(answers), place=place)
        )
    return cases
