"""The fields of a chat request. Servers differ in which they take, and say so when they refuse."""

import re
from collections.abc import Mapping
from typing import Any

from heartflow.models.base import ModelSettings

_REASONING_MODEL = re.compile(r"(?:.*/)?(?:o[1-9]|gpt-5)\b")
_MUST_STREAM = re.compile(
    r"\bstream\w*\b.{0,40}\b(?:true|required|only|must)\b|\b(?:only|must|requires?)\b.{0,40}\bstream"
    r"|\bnon-?stream",
    re.IGNORECASE,
)


class Dialect:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        is_reasoning_model = bool(_REASONING_MODEL.match(settings.name))
        self._limit_field = "max_completion_tokens" if is_reasoning_model else "max_tokens"
        self._default_temperature = None if is_reasoning_model else 0
        self._streams = settings.stream
        self._takes_stream_options = True

    def fields(self) -> dict[str, Any]:
        settings = self._settings
        temperature = settings.temperature
        fields: dict[str, Any] = {
            "model": settings.name,
            self._limit_field: settings.max_tokens,
            "temperature": self._default_temperature if temperature is None else temperature,
        }
        if settings.logprobs:
            fields["logprobs"] = True
        if self._streams:
            fields["stream"] = True
            if self._takes_stream_options:
                fields["stream_options"] = {"include_usage": True}
        return with_extras(fields, settings.extra_body)

    def learn(self, complaint: str) -> None:
        """Each change is made once and never undone, so a request is resent only a few times."""
        if "max_completion_tokens" in complaint and "max_tokens" in complaint:
            if re.search("support|instead|deprecated", complaint):
                self._limit_field = "max_completion_tokens"
        elif "temperature" in complaint:
            self._default_temperature = None
        elif "stream_options" in complaint:
            self._takes_stream_options = False
        elif _MUST_STREAM.search(complaint):
            self._streams = True


def with_extras(fields: Mapping[str, Any], extras: Mapping[str, Any]) -> dict[str, Any]:
    """An extra field replaces ours, and one that is null removes it."""
    return {name: value for name, value in {**fields, **extras}.items() if value is not None}
