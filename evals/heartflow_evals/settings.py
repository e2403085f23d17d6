"""Everything that a user can set. Each field is also a pytest option and an ini key."""

import json
import os
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from heartflow.models.headers import parse_headers
from heartflow_evals.errors import InputError
from heartflow_evals.results import Mode

AnswerFormat = Literal["text", "letter", "index0", "index1"]
_Positive = Annotated[int, Field(ge=1)]
_Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
_Seconds = Annotated[float, Field(gt=0, le=86_400)]

_FROM_ENVIRONMENT = ("model", "base_url", "data_dir")
_MODEL_FIELDS = ("base_url", "max_tokens", "temperature", "stream", "timeout", "retries")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # The project: where datasets/, the cache and reports/ are.
    root: Path = Field(default_factory=Path.cwd)

    dataset: tuple[str, ...] = ()
    data_dir: Path | None = None
    encoding: str = "utf-8"
    answer_format: AnswerFormat | None = None
    column: dict[str, str] = {}
    # The labels themselves, or one text: a file's path, or labels separated by commas.
    labels: str | Path | tuple[str, ...] | None = None
    skip_bad_rows: bool = False
    skills: Path | None = None
    library: Path | None = None
    semantic: bool = False

    mode: tuple[Mode, ...] = ()
    limit: _Positive | None = None
    smoke: bool = False
    seed: int | None = None
    shard: tuple[int, int] | None = None
    shuffle: bool = False
    repeats: Annotated[int, Field(ge=1, le=100)] = 1

    engine: str | None = None
    engine_timeout: _Seconds = 10
    cascade: tuple[str, ...] = ()
    thresholds: Path | None = None

    model: str | None = None
    models: tuple[str, ...] = ()
    replies: Path | None = None
    system: str | None = None
    read: str | None = None
    json_schema: Path | None = None
    base_url: str | None = None
    prompt: Literal["direct", "cot"] = "direct"
    scoring: Literal["generate", "loglikelihood"] = "generate"
    few_shot: Path | None = None
    shots: Annotated[int, Field(ge=0, le=1000)] = 0
    template: Path | None = None
    max_tokens: _Positive | None = None
    temperature: _Amount | None = None
    stream: bool = False
    extra_body: dict[str, Any] = {}
    header: dict[str, str] = Field(default={}, repr=False, exclude=True)  # As secret as a key.
    timeout: _Seconds | None = None
    retries: Annotated[int, Field(ge=0)] | None = None
    concurrency: Annotated[int, Field(ge=1, le=1024)] = 8
    cache_dir: Path | None = None
    no_cache: bool = False
    offline: bool = False
    prices: tuple[_Amount, _Amount] | None = None
    max_cost: _Amount | None = None
    max_calls: Annotated[int, Field(ge=0)] | None = None
    dry_run: bool = False

    judge_model: str | None = None
    judge_base_url: str | None = None
    judge_prices: tuple[_Amount, _Amount] | None = None
    judge_structured: bool = False

    gate: tuple[str, ...] = ()
    baseline: Path | None = None
    require_gates: bool = False
    strict: bool = False
    report_dir: Path | None = None

    @classmethod
    def of(cls, **values: Any) -> Self:
        """Validate `values`, filling gaps from the environment. Raises InputError."""
        found = {name: os.environ.get(f"HEARTFLOW_{name.upper()}") for name in _FROM_ENVIRONMENT}
        if values.get("models") or values.get("replies"):
            del found["model"]
        if unknown := values.keys() - cls.model_fields.keys():
            close = get_close_matches(min(unknown), cls.model_fields, n=1)
            hint = f"; did you mean {close[0]!r}?" if close else ""
            raise InputError(f"unknown option {min(unknown)!r}{hint}")
        try:
            return cls.model_validate({name: text for name, text in found.items() if text} | values)
        except ValidationError as error:
            problems = (
                f"{flag(str(problem['loc'][0]))}: {problem['msg'].removeprefix('Value error, ')}"
                for problem in error.errors()
            )
            raise InputError(*problems) from None

    @property
    def model_names(self) -> tuple[str, ...]:
        """The models behind the engine. Recorded replies go by their file's name."""
        names = tuple(dict.fromkeys([self.model, *self.models] if self.model else self.models))
        return names or ((self.replies.stem,) if self.replies else ())

    def model_options(self) -> dict[str, Any]:
        """Those that are set, as a ModelTier takes them."""
        given = {name: getattr(self, name) for name in _MODEL_FIELDS}
        chosen = {name: value for name, value in given.items() if value is not None}
        return chosen | {"extra_body": self.extra_body, "headers": self.header}

    @field_validator("models", mode="before")
    @classmethod
    def _names(cls, value: Any) -> Any:
        lists = [value] if isinstance(value, str) else value
        return [name.strip() for text in lists for name in str(text).split(",") if name.strip()]

    @field_validator("read")
    @classmethod
    def _known_reading(cls, how: str | None) -> str | None:
        from heartflow.models.reading import check_read

        check_read(how or "auto")
        return how

    @field_validator("dataset", "mode", "gate", "cascade", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any) -> Any:
        values = [value] if isinstance(value, str | Path) else value
        return tuple(dict.fromkeys(map(str, values)))

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "".encode(name)
        except LookupError:
            raise ValueError(f"{name!r} is no encoding; try gb18030, cp1252 or utf-16") from None
        return name

    @field_validator("column", mode="before")
    @classmethod
    def _column_pairs(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return value
        if not all("=" in pair for pair in value):
            raise ValueError("write FIELD=COLUMN, such as question=prompt_text")
        return dict(pair.split("=", 1) for pair in value)

    @field_validator("shard", mode="before")
    @classmethod
    def _shard(cls, value: Any) -> Any:
        if value is None:
            return None
        parts = value.split("/") if isinstance(value, str) else [str(part) for part in value]
        numbers = [int(part) if part.isdecimal() else 0 for part in parts]
        if len(numbers) != 2 or not 1 <= numbers[0] <= numbers[1]:
            raise ValueError("write I/N with I from 1 to N, such as 2/3")
        return numbers

    @field_validator("prices", "judge_prices", mode="before")
    @classmethod
    def _prices(cls, value: Any) -> Any:
        if isinstance(value, str) and value.count(",") != 1:
            raise ValueError("write IN,OUT per million tokens, such as 0.15,0.60")
        return value.split(",") if isinstance(value, str) else value

    @field_validator("header", mode="before")
    @classmethod
    def _header_lines(cls, value: Any) -> Any:
        text = "\n".join(map(str, value)) if isinstance(value, list | tuple) else value
        return parse_headers(text) if isinstance(text, str) else text

    @field_validator("extra_body", mode="before")
    @classmethod
    def _json_object(cls, value: Any) -> Any:
        return json.loads(value) if isinstance(value, str) else value


def flag(name: str) -> str:
    return f"--heartflow-{name.replace('_', '-')}"
