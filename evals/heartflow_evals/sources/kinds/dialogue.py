"""Case files of `kind: dialogue`: a user's messages, and what must hold after each."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from heartflow.session import Action, Intent, MessageKind, ResponseMode, SessionError, load_topics
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import Document, Spec, suggest

NO_TOPIC = "none"

Texts = Annotated[
    list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
]
_AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class Turn(Spec):
    say: str = Field(description="The user's message.")
    restart: bool = Field(False, description="It opens a new conversation with the same memory.")
    reply: str | None = Field(None, description="The assistant's reply, recorded after the checks.")
    cut_off: bool = Field(False, description="That reply was cut off.")
    topic: str | None = Field(None, description=f"The topic in force, or `{NO_TOPIC}`.")
    intent: Annotated[Intent | None, _AnyCase] = None
    mode: Annotated[ResponseMode | None, _AnyCase] = None
    kind: Annotated[MessageKind | None, _AnyCase] = None
    action: Annotated[Action | None, _AnyCase] = None
    present: Texts = Field([], description="Text that must be in the model's context.")
    absent: Texts = Field([], description="Text that must not be in the model's context.")
    unstored: Texts = Field([], description="Text that must not be in the memory file's bytes.")
    blocks: Texts = Field([], description="Drafts that the privacy check must refuse.")
    passes: Texts = Field([], description="Drafts that the privacy check must accept.")

    def expects_something(self) -> bool:
        return bool(self.model_dump(exclude_defaults=True).keys() - _SCRIPT)


_SCRIPT = {"say", "restart", "reply", "cut_off"}


class Dialogue(Spec):
    id: str = ""
    group: str = ""
    turns: list[Turn] = Field(min_length=1)

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not any(turn.expects_something() for turn in self.turns):
            raise ValueError("no turn expects anything; add a topic, intent, mode or `absent`")
        return self


class File(Spec):
    kind: Annotated[Literal["dialogue"], _AnyCase]
    format: Literal["1"] = "1"
    description: str = ""
    benchmark: bool = False
    topics: dict[str, Texts] | None = Field(None, description="In place of the built-in topics.")
    cases: list[Dialogue] = Field(min_length=1)


def read(document: Document, settings: Settings) -> Dataset:
    file = document.validate(File)
    _check_topics(file, document)
    cases = tuple(
        Case(
            dialogue.id,
            dialogue.group,
            "\n".join(turn.say for turn in dialogue.turns),
            answers=("every check holds",),
            # Topics go with the case, since each file of a folder may have its own.
            details={
                "topics": file.topics,
                "turns": [
                    turn.model_dump(mode="json", exclude_defaults=True) for turn in dialogue.turns
                ],
            },
            place=document.place("cases", position),
        )
        for position, dialogue in enumerate(file.cases)
    )
    return Dataset("", cases, kind="dialogue", benchmark=file.benchmark)


def _check_topics(file: File, document: Document) -> None:
    try:
        known = [*load_topics(file.topics).names, NO_TOPIC]
    except SessionError as error:
        raise InputError(f"{document.place('topics')}: {error}") from None
    problems = [
        f"{document.place('cases', case, 'turns', position, 'topic')}: "
        f"unknown topic {turn.topic!r}; {suggest(turn.topic, known)}"
        for case, dialogue in enumerate(file.cases)
        for position, turn in enumerate(dialogue.turns)
        if turn.topic is not None and turn.topic not in known
    ]
    if problems:
        raise InputError(*problems)
