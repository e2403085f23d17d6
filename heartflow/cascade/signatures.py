"""Which arguments a tier's function takes."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
_NAMED = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
_CHOICES = ("choices", "options")


@dataclass(frozen=True, slots=True)
class Signature:
    takes_choices: bool = False
    # The parameters after the input and the choices, and those of them that have no default.
    keywords: tuple[str, ...] = ()
    required: tuple[str, ...] = ()
    # A second parameter that gets the choices, unless there is a keyword or fixture of its name.
    undecided: str | None = None

    @classmethod
    def of(cls, function: Callable[..., Any], *, second_is_choices: bool = False) -> Self:
        try:
            parameters = list(inspect.signature(function).parameters.values())
        except ValueError:  # Many built-ins don't say.
            return cls(second_is_choices)
        if any(each.kind is each.VAR_POSITIONAL for each in parameters[:2]):
            return cls(takes_choices=True)
        if not parameters or parameters[0].kind not in _POSITIONAL:
            raise TypeError("its function must take (input) or (input, choices)")
        rest, takes_choices, undecided = parameters[1:], False, None
        if rest and rest[0].kind in _POSITIONAL:
            second = rest[0]
            is_choices = second_is_choices or second.name in _CHOICES or second.name[0] == "_"
            takes_choices = is_choices or second.default is second.empty or second.default is None
            if takes_choices:
                rest = rest[1:]
                undecided = None if is_choices or second.kind not in _NAMED else second.name
        named = [each for each in rest if each.kind in _NAMED]
        required = [each.name for each in named if each.default is each.empty]
        return cls(
            takes_choices,
            tuple(each.name for each in named),
            tuple(name for name in required if name != "choices"),
            undecided,
        )

    def call(
        self,
        function: Callable[..., Any],
        input: Any,
        choices: Sequence[str] | None,
        given: Mapping[str, Any],
    ) -> Any:
        keywords = {name: given[name] for name in self.keywords if name in given}
        # Each tier gets its own list, so that one can't change what the next is offered.
        offered = list(choices) if choices else None
        if "choices" in self.keywords:
            keywords["choices"] = offered
        if self.undecided and self.undecided in given:
            return function(input, given[self.undecided], **keywords)
        if self.takes_choices:
            return function(input, offered, **keywords)
        return function(input, **keywords)
