"""Case files of `kind: bridge`: a message, what the model replies, and what must come of it."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from heartflow.bridge import Stance
from heartflow.engine import TOKEN_BUDGET
from heartflow.session import Intent
from heartflow_evals.cases import Case, Dataset
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import Document, Spec
from heartflow_evals.sources.kinds.dialogue import Texts

_AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
SCRIPT = {"id", "group", "remembered", "earlier", "say", "reply", "cut_off", "token_budget"}


class Earlier(Spec):
    say: str
    reply: str = "Understood."


class Exchange(Spec):
    id: str = ""
    group: str = ""
    remembered: Texts = Field([], description="Said in past conversations with the same memory.")
    earlier: list[Earlier] = Field([], description="This conversation's turns so far.")
    say: str = Field(description="The user's message.")
    reply: Texts = Field([], description="The model's replies in turn. None: no model is set.")
    cut_off: bool = Field(False, description="Those replies end at the token limit.")
    token_budget: int = Field(TOKEN_BUDGET, ge=1)
    intent: Annotated[Intent | None, _AnyCase] = None
    stance: Annotated[Stance | None, _AnyCase] = None
    model_calls: int | None = Field(None, ge=0)
    sent: Texts = Field([], description="Text that the model must be sent.")
    not_sent: Texts = Field([], description="Text that the model must not be sent.")
    shown: Texts = Field([], description="Text that must be in the final response.")
    not_shown: Texts = Field([], description="Text that must not be in the final response.")
    unchanged: bool = Field(False, description="The final response is the last reply, exactly.")
    result: dict[str, str] = Field(
        {}, description="Paths in `to_dict()`, such as `judgment.tone.emotion`, and their values."
    )

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not self.model_dump(exclude_defaults=True).keys() - SCRIPT:
            raise ValueError("the case expects nothing; add a stance, `shown` or `sent`")
        if not self.reply and (self.sent or self.not_sent or self.unchanged):
            raise ValueError("`sent`, `not_sent` and `unchanged` need a `reply`")
        return self


class File(Spec):
    kind: Annotated[Literal["bridge"], _AnyCase]
    format: Literal["1"] = "1"
    description: str = ""
    benchmark: bool = False
    cases: list[Exchange] = Field(min_length=1)


def read(document: Document, settings: Settings) -> Dataset:
    file = document.validate(File)
    cases = tuple(
        Case(
            exchange.id,
            exchange.group,
            exchange.say,
            answers=("every check holds",),
            details=exchange.model_dump(
                mode="json", exclude_defaults=True, exclude={"id", "group"}
            ),
            place=document.place("cases", position),
        )
        for position, exchange in enumerate(file.cases)
    )
    return Dataset("", cases, kind="bridge", benchmark=file.benchmark)
