"""A case -> what the run's own models are sent. The fallback and the bare model send the same."""

import re
from dataclasses import replace
from pathlib import Path
from typing import cast

from heartflow.cascade.prompts import THINK, Prompt, Question
from heartflow.models import Message
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import read_text
from heartflow_evals.systems.shots import model_answer, shots_by_group
from heartflow_evals.systems.system import read_schema

_CONCLUSION = "So the answer is "


class Prompter:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        template = _read_template(settings.template) if settings.template else None
        self.prompt = Prompt(settings.prompt, template, settings.system, read_schema(settings))
        self._dataset = dataset
        # Of the whole dataset, as a case's own number of labels is part of its answer.
        self._usual = next((c for c in dataset.cases if not c.out_of_scope), dataset.cases[0])
        self._has_sets = any(case.all_of is not None for case in dataset.cases)
        self.examples = {}
        if settings.shots and settings.few_shot:
            raise InputError("give either --heartflow-shots or --heartflow-few-shot")
        self.shots = shots_by_group(dataset, settings.shots) if settings.shots else {}
        self.read = settings.read or dataset.read or "auto"
        if settings.few_shot:
            for group in dict.fromkeys(case.group for case in dataset.cases):
                self.examples[group] = self._read_examples(settings.few_shot, group)

    def messages(self, case: Case) -> list[Message]:
        """Each example is an earlier turn of the conversation, after any system messages."""
        messages, turns = self._asking(case), list[Message]()
        for example in self.shots.get(case.group, ()):
            answer = model_answer(example, is_worked=self.prompt.style == "cot", read=self.read)
            asked = self._asking(replace(example, select_all=case.select_all))
            turns += [one for one in asked if one["role"] != "system"]
            turns.append({"role": "assistant", "content": answer})
        start = next((at for at, one in enumerate(messages) if one["role"] != "system"), 0)
        return [*messages[:start], *turns, *messages[start:]]

    def _asking(self, case: Case) -> list[Message]:
        if case.messages:
            return self.prompt.for_chat(cast(list[Message], case.messages), self._question(case))
        return self.prompt.messages(self._question(case), self.examples.get(case.group))

    def context(self, case: Case) -> str:
        """What each choice is scored as a continuation of."""
        shots = self.shots.get(case.group, ())
        solved = [f"{self._lead_in(shot)} {shot.answers[0]}" for shot in shots if shot.answers]
        examples = self.examples.get(case.group) or "\n\n".join(solved)
        return f"{examples}\n\n{self._lead_in(case)}" if examples else self._lead_in(case)

    def _lead_in(self, case: Case) -> str:
        if self.prompt.template:
            return self.prompt.filled(self._question(case)).rstrip()
        return case.lead_in or f"Q: {case.question}\nA:"

    def _read_examples(self, folder: Path, group: str) -> str:
        files = {path.stem: path for path in folder.glob("*.txt")}
        path = files.get(group, files.get("default"))
        if path is None:
            raise InputError(
                f"--heartflow-few-shot: {folder} has no {group}.txt and no default.txt"
            )
        text = read_text(path)
        # BBH's files open with a canary line above a rule, which is no part of the prompt.
        text = re.sub(r"\A[^\n]*canary[^\n]*\n-+\n", "", text).strip()
        return text if self.prompt.style == "cot" else _without_working(text)

    def _question(self, case: Case) -> Question:
        dataset = self._dataset
        # A case that is out of scope must be asked as the others are, or that would give it away.
        like = self._usual if case.out_of_scope and not case.choices else case
        is_class = like.expects and like.expected is None and not case.choices
        labels = dataset.labels if is_class else ()
        form = None if like.expects else "prose"
        if like.expected is not None or (self.read.startswith("json") and (labels or form)):
            form = "json"
        return Question(
            case.question,
            case.choices,
            case.choices_inline,
            self._has_sets if labels else like.select_all or like.all_of is not None,
            labels,
            dataset.out_of_scope[0] if dataset.out_of_scope else None,
            form,
            self.read.partition("json:")[2],
        )


def _without_working(examples: str) -> str:
    """Worked examples with their answers alone, which is how BBH's direct prompts are made."""
    shortened = []
    for example in examples.split("\n\nQ: "):
        question, think, working = example.partition(THINK)
        _, conclusion, answer = working.rpartition(_CONCLUSION)
        shortened.append(
            question + answer.strip().removesuffix(".") if think and conclusion else example
        )
    return "\n\nQ: ".join(shortened)


def _read_template(path: Path) -> str:
    template = read_text(path)
    if "{question}" not in template:
        raise InputError(f"{path}: a prompt template needs {{question}}")
    return template
