"""A case -> what the model is sent. The fallback and the bare model send the same."""

import re
from collections.abc import Sequence
from pathlib import Path

from heartflow.models import Message
from heartflow.models.reading import option_label
from heartflow.text import language_of
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import read_text

_INSTRUCTIONS = {
    ("direct", "en"): "Reply with only {what}.",
    ("direct", "zh"): "只回答{what}，不要解释。",
    ("cot", "en"): 'Think step by step, then end with "So the answer is X.", where X is {what}.',
    ("cot", "zh"): "请一步一步思考，最后一句写“所以答案是 X”，X 是{what}。",
}
_WHAT = {
    ("letter", "en"): "the letter of the right option",
    ("letter", "zh"): "正确选项的字母",
    ("text", "en"): "the final answer",
    ("text", "zh"): "最终答案",
}
_THINK = "Let's think step by step."
_CONCLUSION = "So the answer is "
_PLACEHOLDER = re.compile(r"\{(question|choices)\}")


def list_options(choices: Sequence[str], *, lettered: bool = True) -> str:
    if lettered:
        return "\n".join(f"({option_label(index)}) {text}" for index, text in enumerate(choices))
    return "\n".join(f"- {text}" for text in choices)


class Prompter:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self.style = settings.prompt
        self.template = _read_template(settings.template) if settings.template else None
        self.examples = {}
        if settings.few_shot:
            for group in dict.fromkeys(case.group for case in dataset.cases):
                self.examples[group] = self._read_examples(settings.few_shot, group)

    def messages(self, case: Case) -> list[Message]:
        examples = self.examples.get(case.group)
        if self.template:
            text = self._fill(self.template, case)
        elif examples:
            text = f"Q: {_with_options(case)}\nA:" + (f" {_THINK}" if self.style == "cot" else "")
        else:
            text = f"{_with_options(case)}\n\n{self._instruction(case)}"
        return [{"role": "user", "content": f"{examples}\n\n{text}" if examples else text}]

    def context(self, case: Case) -> str:
        """What each choice is scored as a continuation of."""
        if self.template:
            text = self._fill(self.template, case).rstrip()
        else:
            text = case.lead_in or f"Q: {case.question}\nA:"
        examples = self.examples.get(case.group)
        return f"{examples}\n\n{text}" if examples else text

    def _instruction(self, case: Case) -> str:
        language = language_of(case.question)
        is_bulleted = _with_options(case).rpartition("\n")[2].startswith("- ")
        what = "letter" if case.choices and not is_bulleted else "text"
        return _INSTRUCTIONS[self.style, language].format(what=_WHAT[what, language])

    def _fill(self, template: str, case: Case) -> str:
        values = {
            "question": case.question if "{choices}" in template else _with_options(case),
            "choices": "" if case.choices_inline else list_options(case.choices),
        }
        return _PLACEHOLDER.sub(lambda found: values[found[1]], template)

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
        return text if self.style == "cot" else _without_working(text)


def _with_options(case: Case) -> str:
    if case.choices_inline or not case.choices:
        return case.question
    label = "选项：" if language_of(case.question) == "zh" else "Options:"
    return f"{case.question}\n{label}\n{list_options(case.choices)}"


def _without_working(examples: str) -> str:
    """Worked examples with their answers alone, which is how BBH's direct prompts are made."""
    shortened = []
    for example in examples.split("\n\nQ: "):
        question, think, working = example.partition(_THINK)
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
