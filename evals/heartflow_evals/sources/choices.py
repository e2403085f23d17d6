"""A case's choices, from the shapes that spreadsheets, pandas and hub datasets give them."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from heartflow_evals.sources.spelling import plain

_NAMED_COLUMN = re.compile(r"(?:choices?|options?|选项)_?([a-z]|[0-9]{1,2})")
_BARE_LETTERS = "abcdefghij"
_QUOTED_ITEM = re.compile(r"""'((?:[^'\\]|\\.)*+)'|"((?:[^"\\]|\\.)*+)["]""")
_RUN_MARK = re.compile(r"(?:^|,? )\(?([A-Ja-j]) ?[).、] ?")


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


def read_choices(value: Any) -> tuple[Any, list[str]]:
    """The choices, and the labels that they carry, if any. Raises ValueError.

    Anything that isn't a known shape is returned as it is, for validation to refuse.
    """
    if isinstance(value, str):
        value = cell_list(value)
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        texts = [_first_of(item, "text", "content", "value") for item in value]
        value = {"text": texts, "label": [_first_of(item, "label", "key", "id") for item in value]}
    if not isinstance(value, dict):
        return value, []
    if "text" not in value:
        value = {label: text for label, text in value.items() if text != ""}
        return in_label_order(value), in_label_order({label: label for label in value})
    texts, labels = value["text"], value.get("label")
    if not isinstance(texts, list) or not isinstance(labels, list) or None in labels:
        return texts, []
    labels = [str(label) for label in labels]
    if len(set(labels)) != len(texts) or len(labels) != len(texts):
        raise ValueError("each choice needs a label of its own")
    try:
        order = in_label_order({label: at for at, label in enumerate(labels)})
    except ValueError:
        return texts, labels  # Such as F, G, H, J. The answer names a label, so none is misread.
    return [texts[at] for at in order], [labels[at] for at in order]


def cell_list(text: str, separators: str = "\n|;") -> Any:
    """The list that one cell holds."""
    if text.startswith(("[", "{")) and text.endswith(("]", "}")):
        try:
            return json.loads(text, parse_int=str, parse_float=str)
        except (ValueError, RecursionError):
            # Either a list as pandas writes it, or plain text such as [0, 1] | [1, 2].
            if text[1] in "'\"" and not _QUOTED_ITEM.sub("", text).strip("[], \n"):
                items = (single or double for single, double in _QUOTED_ITEM.findall(text))
                return [item.replace("\\'", "'") for item in items]
    if separator := next((mark for mark in separators if mark in text), None):
        return text.split(separator)
    head, *parts = _RUN_MARK.split(text)
    in_order = len(parts) > 2 and _BARE_LETTERS.startswith("".join(parts[::2]).lower())
    return parts[1::2] if in_order and not head else [text]


def _first_of(item: Mapping[str, Any], *keys: str) -> Any:
    return next((item[key] for key in keys if key in item), None)
