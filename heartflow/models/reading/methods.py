"""The ways to read a reply that a user can choose between."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.base import Reply
from heartflow.models.reading.choices import Choices
from heartflow.models.reading.free_text import Form, offers_two
from heartflow.models.reading.json_values import json_in, value_at
from heartflow.models.reading.numbers import last_number
from heartflow.models.reading.reader import read_choice, read_text, why_unfinished
from heartflow.models.reading.result import EMPTY, NO_ANSWER, NOT_OFFERED, SEVERAL, Reading
from heartflow.models.reading.run_on import before_run_on
from heartflow.models.reading.second_thoughts import second_thoughts
from heartflow.models.reading.statements import is_settled, last_box
from heartflow.models.reading.thinking import without_thinking

_ASKS_FOR_NUMBER = lazy_pattern(r"\bhow (?:many|much|old)\b|多少", re.IGNORECASE)
_METHODS = ("auto", "whole", "json", "json:PATH", "boxed", "last_number", "regex:PATTERN")


def check_read(how: str) -> None:
    """Raises ValueError unless `how` names a way to read a reply."""
    name, _, argument = how.partition(":")
    if name == "regex" and argument:
        try:
            re.compile(argument)
        except (re.error, OverflowError, RecursionError) as error:
            raise ValueError(f"{argument!r} is not a regular expression: {error}") from None
    elif name == "regex":
        raise ValueError("`regex` needs a pattern, as in 'regex:answer is (.+)'")
    elif how == "json:":
        raise ValueError("`json:` needs a path, as in json:result.label; `json` reads all of it")
    elif name != "json" and how not in _METHODS:
        raise ValueError(f"{how!r} is no way to read a reply; choose from {', '.join(_METHODS)}")


def read_reply(
    reply: Reply, choices: Sequence[str] | None = (), how: str = "auto", *, question: str = ""
) -> Reading:
    """The answer in a reply, or the reason that there is none. No expected answer is needed."""
    check_read(how)
    if how == "auto":
        return read_choice(reply, choices) if choices else _of_any_form(reply, question)
    unfinished, text = why_unfinished(reply), without_thinking(reply.text)
    if not text:
        return unfinished or (NO_ANSWER if reply.text.strip() or reply.reasoning else EMPTY)
    if how in ("boxed", "last_number") and (own := before_run_on(text)):
        text, unfinished = own, None
    found = _extract(text, how, is_cut_off=unfinished is not None)
    if found.answer is None:
        return unfinished or found
    if not choices or isinstance(found.value, dict | list):
        return found
    options = Choices(choices, letters_first=True)
    named = options.exactly(found.answer)
    if not named and options.is_labelled(found.answer):
        named = options.leading(found.answer)
    return replace(named, value=found.value) if named and named.answer else NOT_OFFERED


def _of_any_form(reply: Reply, question: str) -> Reading:
    if _ASKS_FOR_NUMBER.search(question):
        number = read_text(reply, Form.NUMBER, question)
        if number.answer is not None:
            return number
    as_text = read_text(reply)
    if as_text.answer is not None:
        return SEVERAL if offers_two(as_text.answer) else as_text
    readings = (read_text(reply, form, question) for form in Form if form is not Form.TEXT)
    return next((found for found in readings if found.answer is not None), as_text)


def _extract(text: str, how: str, is_cut_off: bool) -> Reading:
    name, _, argument = how.partition(":")
    if name == "json":
        return _json(text, argument, is_cut_off)
    if name == "regex":
        return _first_match(text, argument, is_cut_off)
    if name == "boxed":
        inside, rest = last_box(text)
        is_open = is_cut_off and _is_doubted(rest)
        return Reading(inside) if inside and not is_open else _lacks("\\boxed{} answer")
    if is_cut_off:
        return NO_ANSWER
    answer = text if name == "whole" else last_number(text)
    return Reading(answer) if answer else _lacks("number")


def _json(text: str, path: str, is_cut_off: bool) -> Reading:
    try:
        value = value_at(json_in(text, is_cut_off=is_cut_off), path)
    except ValueError:
        return _lacks("valid JSON")
    except LookupError:
        return _lacks(f"`{path}` in its JSON")
    if value is None:
        return NO_ANSWER
    answer = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return Reading(answer, value=value)


def _first_match(text: str, pattern: str, is_cut_off: bool) -> Reading:
    found = re.search(pattern, text)
    groups = range(1, found.re.groups + 1) if found else ()
    group = next((group for group in groups if found and found[group] is not None), 0)
    if not found or not found[group].strip() or (groups and not group):
        return _lacks(f"match for {pattern}")
    rest = text[found.end(group) :]
    is_complete = "\n" in rest or is_settled(found[group][-2:] + rest)
    if is_cut_off and (not rest or not is_complete or _is_doubted(rest)):
        return NO_ANSWER
    return Reading(found[group].strip())


def _is_doubted(rest: str) -> bool:
    return any(thought.doubts or thought.retracts for thought in second_thoughts(rest))


def _lacks(what: str) -> Reading:
    return Reading(reason=f"the reply has no {what}")
