"""A recipe's `fields`: how each field of a case is taken from someone else's row."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from heartflow_evals.cases import digest
from heartflow_evals.sources.choices import cell_list
from heartflow_evals.sources.document import Record, Spec, suggest
from heartflow_evals.sources.spelling import SPELLINGS, plain

_PLACEHOLDER = re.compile(r"\{([\w .-]+)\}")
_BOX = re.compile(r"\\(?:boxed|fbox)\s*(?:\{|([^\s${]+))")
_BRACE = re.compile(r"\\.|[{}]")


class Pick(Spec):
    """The steps run in the order of the attributes."""

    from_: "str | list[Pick]" = Field("", alias="from", description="A dotted path, or a list.")
    template: str = Field("", description="Text with {PATH} for each value, in place of `from`.")
    keys: Literal["all", "marked"] | None = Field(None, description="Of text -> 0 or 1.")
    regex: re.Pattern[str] | None = Field(None, description="Keeps its first group.")
    read: Literal["boxed", "list"] | None = Field(None, description="A \\boxed{} or a list.")
    split: str = Field("", description="Makes a list of the parts between this separator.")
    map: dict[str, str] = Field({}, description="Replaces these values.")
    shuffle: bool = Field(False, description="For choices that always start with the right one.")

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, value: Any) -> Any:
        return {"from": value} if isinstance(value, str | list) else value

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if bool(self.from_) == bool(self.template):
            raise ValueError("give either 'from' or 'template'")
        return self

    def paths(self) -> Iterator[str]:
        yield from _PLACEHOLDER.findall(self.template)
        if isinstance(self.from_, list):
            for part in self.from_:
                yield from part.paths()
        elif self.from_:
            yield self.from_

    def take(self, row: Record) -> Any:
        """None if the row has no such value. Raises ValueError if it has one that doesn't fit."""
        value = self._gather(row)
        if self.keys and isinstance(value, dict):
            value = [text for text in value if self.keys == "all" or value[text] in ("1", "1.0")]
        if isinstance(value, str):
            value = self._edit(value)
        elif isinstance(value, list):
            value = _flat([self._edit(item) if isinstance(item, str) else item for item in value])
        if self.shuffle and isinstance(value, list):
            texts = list(dict.fromkeys(str(text).strip() for text in value if text))
            order = digest(sorted(texts))
            value = sorted(texts, key=lambda text: digest([order, text]))
        return value

    def _gather(self, row: Record) -> Any:
        if self.template:
            return _PLACEHOLDER.sub(lambda path: joined(look_up(row, path[1])), self.template)
        if isinstance(self.from_, str):
            return look_up(row, self.from_)
        # A gap is kept, since closing it would make a letter name another choice.
        parts = _flat([part.take(row) for part in self.from_])
        while parts and parts[-1] in (None, ""):
            parts.pop()
        return parts or None

    def _edit(self, text: str) -> Any:
        if self.regex:
            if not (found := self.regex.search(text)):
                raise ValueError(f"nothing matches the pattern {self.regex.pattern!r}")
            text = found[min(self.regex.groups, 1)] or ""
        if self.read == "list":
            return [self.map.get(str(item), item) for item in cell_list(text, separators="")]
        if self.read:
            text = _last_box(text)
        if self.split:
            parts = filter(None, map(str.strip, text.split(self.split)))
            return [self.map.get(part, part) for part in parts]
        return self.map.get(text, text)


def check_names(fields: dict[str, Pick]) -> dict[str, Pick]:
    for field in fields:
        if field not in SPELLINGS and not field.startswith(("input.", "expected.")):
            raise ValueError(f"{field!r} is no field of a case; {suggest(field, list(SPELLINGS))}")
    return fields


Fields = Annotated[dict[str, Pick], AfterValidator(check_names)]


def look_up(value: Any, path: str) -> Any:
    """The value at a dotted path. In a list, a step is an index, or applies to every item."""
    step, _, rest = path.partition(".")
    if isinstance(value, list):
        if not re.fullmatch(r"-?[0-9]{1,9}", step):
            found = [item for item in (look_up(item, path) for item in value) if item is not None]
            return found or None
        value = value[int(step)] if -len(value) <= int(step) < len(value) else None
    elif not isinstance(value, dict) or (key := key_for(value, path)) is None:
        return None
    else:
        value, rest = value[key], "" if plain(key) == plain(path) else rest
    return look_up(value, rest) if rest else value


def key_for(keys: Mapping[str, Any], path: str) -> str | None:
    """The key at which a path starts, in any letter case. A key may itself hold dots."""
    if path in keys:
        return path
    wanted = plain(path), plain(path.partition(".")[0])
    return next((key for name in wanted for key in keys if plain(key) == name), None)


def joined(value: Any) -> str:
    """A text, or a list of texts as lines. Raises ValueError."""
    if isinstance(value, list):
        return "\n".join(filter(None, map(joined, value)))
    if value is not None and not isinstance(value, str):
        raise ValueError("expected text, and found a mapping; name its part with a dotted path")
    return (value or "").strip()


def _flat(values: list[Any]) -> list[Any]:
    return [item for value in values for item in (value if isinstance(value, list) else [value])]


def _last_box(text: str) -> str:
    for box in list(_BOX.finditer(text))[-1:]:
        if box[1]:
            return box[1]
        depth = 1
        for brace in _BRACE.finditer(text, box.end()):
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
            if not depth:
                return text[box.end() : brace.start()]
    raise ValueError("there is no \\boxed{...} to take the answer from")
