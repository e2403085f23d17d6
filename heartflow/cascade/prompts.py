"""An input and its choices -> what a named model is sent.

The default wording is part of every stored cache key, so it must not change.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from heartflow.models import Message
from heartflow.models.reading import option_label
from heartflow.text import language_of

Style = Literal["direct", "cot"]

THINK = "Let's think step by step."

_INSTRUCTIONS = {
    ("direct", "en"): "Reply with only {what}.",
    ("direct", "zh"): "只回答{what}，不要解释。",
    ("cot", "en"): 'Think step by step, then end with "So the answer is X.", where X is {what}.',
    ("cot", "zh"): "请一步一步思考，最后一句写“所以答案是 X”，X 是{what}。",
}
_WHAT = {
    ("letter", "en"): "the letter of the right option",
    ("letter", "zh"): "正确选项的字母",
    ("letters", "en"): "the letters of all the right options, of which there may be several",
    ("letters", "zh"): "所有正确选项的字母（可能有多个）",
    ("text", "en"): "the final answer",
    ("text", "zh"): "最终答案",
}
_SEVERAL = {"en": "Choose all the options that are right.", "zh": "请选出所有正确的选项。"}
_PLACEHOLDER = re.compile(r"\{(question|choices)\}")


def list_options(choices: Sequence[str], *, lettered: bool = True) -> str:
    if lettered:
        return "\n".join(f"({option_label(index)}) {text}" for index, text in enumerate(choices))
    return "\n".join(f"- {text}" for text in choices)


def is_chat(input: Any) -> bool:
    return (
        isinstance(input, list)
        and bool(input)
        and all(isinstance(each, Mapping) and "role" in each for each in input)
    )


def text_of(input: Any) -> str:
    return input if isinstance(input, str) else json.dumps(input, ensure_ascii=False, default=str)


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    choices: Sequence[str] = ()
    # The text already lists the choices.
    inline: bool = False
    # Several of the choices must all be chosen.
    several: bool = False

    @property
    def with_options(self) -> str:
        if self.inline or not self.choices:
            return self.text
        label = "选项：" if language_of(self.text) == "zh" else "Options:"
        return f"{self.text}\n{label}\n{list_options(self.choices)}"


@dataclass(frozen=True, slots=True)
class Prompt:
    style: Style = "direct"
    template: str | None = None
    system: str | None = None

    def __post_init__(self) -> None:
        if self.style not in ("direct", "cot"):
            raise ValueError(f"the prompt is 'direct' or 'cot', not {self.style!r}")
        if self.template is not None and "{question}" not in self.template:
            raise ValueError("a prompt template needs {question}")

    def for_input(self, input: Any, choices: Sequence[str] | None) -> list[Message]:
        """Chat messages are sent as they are."""
        if is_chat(input):
            return self._after_system(list(input))
        text = text_of(input)
        inline = bool(choices) and "\n" in text and _listed_in(text) == tuple(choices or ())
        return self.messages(Question(text, choices or (), inline))

    def messages(self, question: Question, examples: str | None = None) -> list[Message]:
        if self.template:
            text = self.filled(question)
        elif examples:
            text = f"Q: {question.with_options}\nA:" + (f" {THINK}" if self.style == "cot" else "")
        else:
            text = f"{question.with_options}\n\n{self._instruction(question)}"
        if question.several and (self.template or examples):
            text = f"{_SEVERAL[language_of(question.text)]}\n{text}"
        content = f"{examples}\n\n{text}" if examples else text
        return self._after_system([{"role": "user", "content": content}])

    def filled(self, question: Question) -> str:
        template = self.template or "{question}"
        values = {
            "question": question.text if "{choices}" in template else question.with_options,
            "choices": "" if question.inline else list_options(question.choices),
        }
        return _PLACEHOLDER.sub(lambda found: values[found[1]], template)

    def _after_system(self, messages: list[Message]) -> list[Message]:
        return [{"role": "system", "content": self.system}, *messages] if self.system else messages

    def _instruction(self, question: Question) -> str:
        language = language_of(question.text)
        is_bulleted = question.with_options.rpartition("\n")[2].startswith("- ")
        what = "letter" if question.choices and not is_bulleted else "text"
        what = "letters" if question.several else what
        return _INSTRUCTIONS[self.style, language].format(what=_WHAT[what, language])


def _listed_in(text: str) -> tuple[str, ...]:
    from heartflow.reasoning.layout import split_options  # Brings the reasoner with it.

    return split_options(text)[1]
