"""YAML as a Document. Built from the parser's events, so that limits apply before any expansion."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from heartflow_evals.errors import InputError
from heartflow_evals.sources.document import MAX_DEPTH, Document, Record, excerpt, too_deep
from heartflow_evals.sources.scalars import Bare

# What aliases may add to a file, in characters; each value counts as ten more.
MAX_ALIAS_EXPANSION = 50_000_000
_VALUE_WEIGHT = 10

# Valid YAML that loses what was meant: `issue #5` has a comment, and `[1,000, 2]` three items.
_CUT_SHORT = re.compile(r" #[0-9]+|(?<=[0-9]),0[0-9]{2}(?![0-9])")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse_yaml(path: Path, text: str) -> Document:
    try:
        builder = _Builder(path, text)
        return Document(path, builder.document(), tuple(builder.problems))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        begun = (
            f" ({error.context}, line {error.context_mark.line + 1})" if error.context_mark else ""
        )
        raise InputError(
            f"{path}:{line}: not valid YAML: {error.problem}{begun}{excerpt(text, line)}"
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise InputError(f"{path}:{line}: not valid YAML: {error.reason}") from None


class _Builder:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self.events: Iterator[Any] = yaml.parse(text, _Loader)
        self.problems: list[str] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.weight = self.expansion = 0

    def document(self) -> Any:
        content = None
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            value = self._value(next(self.events), 1)
            if content is not None and value is not None:
                raise self._error(event, "a second YAML document; keep the cases in one list")
            content = content if value is None else value
        return content

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if depth > MAX_DEPTH:
            raise too_deep(self.path, event.start_mark.line + 1)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self._error(event, f"the tag {event.tag!r} isn't supported; quote the text")
        before = self.weight
        self.weight += _VALUE_WEIGHT
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self.weight += len(event.value)
            value = event.value if event.value or event.style else None
            if not event.style:
                value = Bare(value) if value and not event.tag else value
                self._check_ending(event.end_mark)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._children()]
        else:
            value = self._mapping(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.weight - before
        return value

    def _check_ending(self, end: Any) -> None:
        if cut := _CUT_SHORT.match(self.text, end.index):
            problem = f"YAML ends the text at {cut[0]!r}; quote it"
            self.problems.append(f"{self.path}:{end.line + 1}: {problem}")

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, start: Any, depth: int) -> Record:
        record, inherited, nulls = Record(start.start_mark.line + 1), [], []
        for event in self._children():
            key, line = self._value(event, depth + 1), event.start_mark.line + 1
            value = self._value(next(self.events), depth + 1)
            if not isinstance(key, str):
                raise self._error(event, "a key must be text; quote text that starts with [ or {")
            key = str(key)
            if key == "<<":
                inherited = value if isinstance(value, list) else [value]
                if not all(isinstance(other, dict) for other in inherited):
                    raise self._error(event, "'<<' needs a mapping")
            elif key in record.lines:
                first = record.lines[key]
                self.problems.append(
                    f"{self.path}:{line}: repeated key {key!r}, first on line {first}"
                )
            else:
                record.lines[key] = line
                if value is None:
                    nulls.append(key)
                else:
                    record[key] = value
        for other in inherited:
            record.update({key: value for key, value in other.items() if key not in record})
        record.nulls = tuple(key for key in nulls if key not in record)
        return record

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self._error(
                event, f"unknown alias *{event.anchor}; quote text that starts with *"
            )
        value, weight = self.anchors[event.anchor]
        self.weight += weight
        self.expansion += weight
        if self.expansion > MAX_ALIAS_EXPANSION:
            raise self._error(
                event, f"aliases expand past the limit of {MAX_ALIAS_EXPANSION:,} characters"
            )
        return value

    def _error(self, event: Any, problem: str) -> InputError:
        return InputError(f"{self.path}:{event.start_mark.line + 1}: {problem}")
