"""An input and its choices -> what a named model is sent.

The default wording is part of every stored cache key, so it must not change.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from heartflow.models import Message
from heartflow.models.reading import option_label
from heartflow.reasoning.layout import split_options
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
    ("label", "en"): "the one label that fits, exactly as it is written",
    ("label", "zh"): "最合适的一个标签（照原样写）",
    ("labels", "en"): 'all the labels that fit, separated by commas, or "none"',
    ("labels", "zh"): "所有合适的标签（用逗号分隔，没有则写 none）",
    ("items", "en"): 'all the answers, separated by commas, or "none"',
    ("items", "zh"): "所有答案（用逗号分隔，没有则写 none）",
}
_LABELS = {"en": "Labels:", "zh": "标签："}
_DECLINE = {"en": 'If no answer fits, reply "{}".', "zh": "如果没有合适的答案，请回答“{}”。"}
_JSON = {"en": "Reply with only JSON.", "zh": "只回答 JSON。"}
_FIELD = {"en": ' Put the answer in its field "{}".', "zh": "把答案放在字段 {} 中。"}
_SCHEMA = {"en": "It must fit this JSON Schema:", "zh": "它必须符合这个 JSON Schema："}
_SEVERAL = {"en": "Choose all the options that are right.", "zh": "请选出所有正确的选项。"}
_PLACEHOLDER = re.compile(r"\{(question|choices|labels)\}")


def list_options(choices: Sequence[str], *, lettered: bool = True) -> str:
    if lettered:
        return "\n".join(f"({option_label(index)}) {text}" for index, text in enumerate(choices))
    return "\n".join(f"- {text}" for text in choices)


def is_chat(input: Any) -> bool:
    return (
        isinstance(input, list)
        and bool(input)
        and all(isinstance(each, Mapping) and "role" in each for each in input)
        and any("content" in each for each in input)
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
    # The classes to choose from, which have no letters.
    labels: Sequence[str] = ()
    # What to reply where the question is out of scope, if it may be.
    decline: str | None = None
    # Where it is no short answer: `json`, or `prose`, which needs no instruction.
    form: str | None = None
    # The path in that JSON at which the answer is read.
    field: str = ""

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
    # A JSON Schema that the reply is asked to fit.
    schema: Mapping[str, Any] | None = None

    def __post_init__(self) -> None:
        if self.style not in ("direct", "cot"):
            raise ValueError(f"the prompt is 'direct' or 'cot', not {self.style!r}")
        if self.template is not None and "{question}" not in self.template:
            raise ValueError("a prompt template needs {question}")

    def for_input(self, input: Any, choices: Sequence[str] | None) -> list[Message]:
        """Chat messages are sent as they are."""
        if is_chat(input):
            return self.for_chat(input, Question(text_of(input[-1].get("content"))))
        text = text_of(input)
        inline = bool(choices) and "\n" in text and split_options(text)[1] == tuple(choices or ())
        return self.messages(Question(text, choices or (), inline))

    def for_chat(self, chat: Sequence[Message], question: Question) -> list[Message]:
        """What the model must know of the answer's form is added to the system message."""
        messages = self._after_system(list(chat))
        if not (notes := self._notes(question, asks=True)):
            return messages
        if messages[0]["role"] == "system" and isinstance(messages[0].get("content"), str):
            notes = f"{messages.pop(0)['content']}\n\n{notes}"
        return [{"role": "system", "content": notes}, *messages]

    def messages(self, question: Question, examples: str | None = None) -> list[Message]:
        if self.template:
            listed = replace(question, labels=()) if "{labels}" in self.template else question
            text = _joined(self.filled(question), self._notes(listed, asks=False))
        elif examples:
            text = f"Q: {question.with_options}\nA:" + (f" {THINK}" if self.style == "cot" else "")
            text = _joined(self._notes(question, asks=False), text)
        else:
            notes = self._notes(question, asks=False)
            text = _joined(question.with_options, notes, self._instruction(question))
        if question.several and question.choices and (self.template or examples):
            text = f"{_SEVERAL[language_of(question.text)]}\n{text}"
        content = f"{examples}\n\n{text}" if examples else text
        return self._after_system([{"role": "user", "content": content}])

    def filled(self, question: Question) -> str:
        template = self.template or "{question}"
        values = {
            "question": question.text if "{choices}" in template else question.with_options,
            "choices": "" if question.inline else list_options(question.choices),
            "labels": ", ".join(question.labels) or "{labels}",
        }
        return _PLACEHOLDER.sub(lambda found: values[found[1]], template)

    def _after_system(self, messages: list[Message]) -> list[Message]:
        return [{"role": "system", "content": self.system}, *messages] if self.system else messages

    def _notes(self, question: Question, *, asks: bool) -> str:
        """Empty unless there are labels, a way to decline or a schema."""
        if not (question.labels or question.decline or self.schema):
            return ""
        language, notes = language_of(question.text), []
        if question.labels:
            notes.append(f"{_LABELS[language]}\n{list_options(question.labels, lettered=False)}")
        if question.decline:
            notes.append(_DECLINE[language].format(question.decline))
        if self.schema:
            notes.append(f"{_JSON[language]} {_SCHEMA[language]}\n{text_of(self.schema)}")
        return _joined(*notes, self._instruction(question) if asks and question.labels else "")

    def _instruction(self, question: Question) -> str:
        language = language_of(question.text)
        if self.schema or question.form == "prose":
            return ""
        if question.form:
            where = _FIELD[language].format(question.field) if question.field else ""
            return _JSON[language] + where
        is_bulleted = question.with_options.rpartition("\n")[2].startswith("- ")
        what = "letter" if question.choices and not is_bulleted else "text"
        if question.labels:
            what = "labels" if question.several else "label"
        elif question.several:
            what = "letters" if question.choices else "items"
        return _INSTRUCTIONS[self.style, language].format(what=_WHAT[what, language])


def _joined(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
