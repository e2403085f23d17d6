"""Find the labels that an output names. What is no label is never taken for one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from heartflow.models import Reply
from heartflow.models.reading import Reading, read_reply, read_text, without_thinking
from heartflow.models.reading.literals import parse_literal
from heartflow.models.reading.markup import plain
from heartflow.models.reading.reader import why_unfinished
from heartflow.models.reading.result import REFUSED, SEVERAL
from heartflow.models.reading.second_thoughts import second_thoughts
from heartflow.models.reading.values import fold
from heartflow.models.reading.words import any_of
from heartflow_evals.plain import as_text

_NOTHING = (
    "none",
    "none of them",
    "none of these",
    "none of the above",
    "no label",
    "no labels",
    "无",
)
_SEPARATOR = re.compile(r"[\n,;|，、；]")
_CONJUNCTION = re.compile(r"(?:\A| )and |和")
_BULLET = re.compile(r"\A\s*(?:[-*•]|[0-9]+[.)])\s+")
_JOINT = re.compile(r"(?<=\w)[_-](?=\w)")
_EXPLANATION = re.compile(r" [-–—] | \(|,? because |，因为")
_HEADING = re.compile(r"\A(?:\w{1,20}: ?|(?:标签|类别|分类|意图)[是为])")
_NOUN = "labels?|intents?|category|categories|class|classification|sentiment|标签|类别|分类|意图"
_NAMES_A_LABEL = re.compile(_NOUN, re.IGNORECASE)
_HEADED = re.compile(
    rf"(?:^(?:{_NOUN})[:：] ?|<(?:{_NOUN})>)([^<\n]+)", re.IGNORECASE | re.MULTILINE
)
_ALTERNATIVE = re.compile(r"\b(?:or|no|not|maybe)\b|n't|或|不", re.IGNORECASE)
_OFFERED = re.compile(
    rf"(?:{any_of('hedging')}|Actually,|\?) \**([\w -]{{1,60}}?)\**(?=[.)?!\n]|\Z)"
)
# As in "I can't be sure, but it is billing".
_ANYWAY = re.compile(rf".*{any_of('copulas', 'fillers')} ([\w -]+)\.?\Z")
_LONGEST_STATEMENT = 20_000


@dataclass(frozen=True, slots=True)
class Named:
    labels: tuple[str, ...] = ()
    # What stood where a label should.
    others: tuple[str, ...] = ()
    # It says that no label fits.
    declines: bool = False

    def __str__(self) -> str:
        return ", ".join((*self.labels, *self.others)) or "none"


class Labels:
    """A label may be written in another letter case, or with spaces for its underscores."""

    def __init__(self, labels: Iterable[str], out_of_scope: Sequence[str] = ()) -> None:
        self._exact = {label: Named((label,)) for label in labels}
        self._folded = defaultdict(list)
        for label in self._exact:
            self._folded[_key(label)].append(label)
        self._declining = set(map(_key, (*out_of_scope, *_NOTHING)))
        self._exact |= dict.fromkeys(out_of_scope, Named(declines=True))

    def in_value(self, value: Any) -> Named:
        """Of a function's answer or a JSON value: one label, a list, or text that lists them."""
        if isinstance(value, list):
            return self._of_all(map(as_text, value))
        text = value if isinstance(value, str) else as_text(value)
        if found := self._one(text):
            return found
        if not isinstance(value, str) or len(text) > _LONGEST_STATEMENT:
            return Named(others=(text,))
        parts = [_BULLET.sub("", part).strip() for part in _SEPARATOR.split(text)]
        items = (
            item
            for part in parts
            for item in ([part] if self._one(part) else _CONJUNCTION.split(part))
        )
        found = self._of_all(item for item in items if item.strip())
        return found if found.labels else Named(others=(text,))

    def in_reply(self, reply: Reply, how: str) -> Named | Reading:
        """A Reading says why the reply names nothing."""
        if how != "auto":
            reading = read_reply(reply, (), how)
            value = reading.answer if reading.value is None else reading.value
            return reading if value is None else self.in_value(value)
        if unfinished := why_unfinished(reply):
            return unfinished  # `card` may have gone on to be `card_arrival`.
        partly = None
        for statement in self._statements(reply):
            found = self.in_value(statement)
            if not found.others:
                return SEVERAL if self._is_hedged(found, reply.text) else found
            # A list with a made-up label is an answer, where a sentence with a comma is none.
            is_list = found.labels and all(" " not in other for other in found.others)
            if is_list and not any(map(_ALTERNATIVE.search, found.others)):
                partly = partly or found
        reading = read_text(reply)
        return partly or (Named(others=(reading.answer,)) if reading.answer else reading)

    def _is_hedged(self, found: Named, text: str) -> bool:
        offered = _OFFERED.findall(without_thinking(text)) if " " in text else ()
        others = filter(None, map(self._one, offered))
        return any(set(other.labels) - set(found.labels) for other in others)

    def _statements(self, reply: Reply) -> Iterator[Any]:
        text = without_thinking(reply.text)
        yield text
        if "{" in text or "[" in text:
            value = read_reply(reply, (), "json").value
            if value is None:
                value = parse_literal(text)
            if isinstance(value, dict) and len(value) > 1:
                named = {key: value[key] for key in value if _NAMES_A_LABEL.fullmatch(str(key))}
                value = named or value
            with suppress(ValueError):
                (value,) = value.values() if isinstance(value, dict) else (value,)
            if value is not None:
                yield value
        headed = set(_HEADED.findall(text.replace("**", "")))
        is_revised = any(one.doubts or one.retracts for one in second_thoughts(text))
        if len(headed) == 1 and not is_revised:
            yield headed.pop()
        reading = read_text(reply)
        if reading == REFUSED and (anyway := _ANYWAY.search(text[-200:])):
            yield anyway[1]
        if answer := reading.answer:
            lines = [self._one(_BULLET.sub("", line)) for line in text.splitlines()]
            if len(set(filter(None, lines))) > 1:
                return  # Reading would pick one line of a list.
            yield answer
            endings = (*reading.wordings, _HEADING.sub("", answer))
            yield from (ending for ending in endings if _ends(answer, ending))
            opening, *explained = _EXPLANATION.split(answer, maxsplit=1)
            if explained and not _ALTERNATIVE.match(explained[0]):
                yield opening

    def _one(self, text: str) -> Named | None:
        if found := self._exact.get(text):
            return found
        for key in (_key(text), _key(plain(text[:_LONGEST_STATEMENT]))):
            if len(alike := self._folded.get(key, [])) == 1:
                return self._exact[alike[0]]
            if key in self._declining:
                return Named(declines=True)
        return None

    def _of_all(self, items: Iterable[str]) -> Named:
        found = [self._one(item) or Named(others=(item.strip(),)) for item in items]
        labels = tuple(dict.fromkeys(label for one in found for label in one.labels))
        others = tuple(other for one in found for other in one.others)
        return Named(labels, others, declines=not labels and not others)


def _ends(statement: str, ending: str) -> bool:
    """As in "Label: billing", and unlike the subject of "Billing is not the issue"."""
    before = statement.removesuffix(ending)
    return before != statement and not _ALTERNATIVE.search(before)


def _key(text: str) -> str:
    return fold(_JOINT.sub(" ", text))
