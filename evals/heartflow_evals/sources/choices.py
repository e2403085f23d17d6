"""A case's choices, from the shapes that spreadsheets, pandas and hub datasets give them."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from heartflow_evals.sources.spelling import plain

_NAMED_COLUMN = re.compile(r"(?:choices?|options?|选项)_?([a-z]|[0-9]{1,2})")
_BARE_LETTERS = "abcdefghij"
_QUOTED_ITEM = re.compile(r"'([^']*)'")


def choice_columns(keys: Iterable[str]) -> dict[str, str]:
    """The columns, such as `B`, `choice 2` or `option_b`, that each hold a choice; with labels."""
    names = {key: plain(key) for key in keys}
    named = {
        key: found[1] for key, name in names.items() if (found := _NAMED_COLUMN.fullmatch(name))
    }
    # One such letter alone is some other column.
    bare = {key: name for key, name in names.items() if len(name) == 1 and name in _BARE_LETTERS}
    return named | (bare if len(set(bare.values())) > 1 else {})


def in_label_order(labelled: Mapping[str, Any]) -> list[Any]:
    """Raises ValueError for a gap, which would make a letter name another choice."""
    if not all(label.isdecimal() or len(label) == 1 for label in labelled):
        raise ValueError("choices must be a list, or be labelled A, B, ... or 1, 2, ...")
    ranked = {
        int(label) if label.isdecimal() else ord(label.lower()) - ord("a") + 1: choice
        for label, choice in labelled.items()
    }
    first = 0 if 0 in ranked else 1
    if sorted(ranked) != list(range(first, first + len(labelled))):
        raise ValueError(f"there is a gap in the choices {', '.join(labelled).upper()}")
    return [ranked[rank] for rank in sorted(ranked)]


def choice_list(value: Any) -> Any:
    """Anything that isn't a known shape is returned as it is, for validation to refuse."""
    if isinstance(value, dict):
        if "text" not in value:
            return in_label_order(value)
        texts, labels = value["text"], value.get("label")
        if isinstance(texts, list) and isinstance(labels, list):
            return in_label_order(dict(zip(map(str, labels), texts, strict=True)))
        return texts
    if not isinstance(value, str):
        return value
    if value.startswith("['") and not _QUOTED_ITEM.sub("", value).strip("[], \n"):
        return _QUOTED_ITEM.findall(value)  # As pandas writes a list.
    if value.startswith("[") and value.endswith("]"):
        try:
            return json.loads(value, parse_int=str, parse_float=str)
        except (ValueError, RecursionError):
            pass  # Then it is plain text, such as [0, 1] | [1, 2].
    return value.split(next((mark for mark in "\n|;" if mark in value), "|"))
