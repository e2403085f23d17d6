"""The rules in shared.yaml, which any clause grammar may use."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from heartflow.resources import load_data
from heartflow.text import Language

_USED = re.compile(r"<(?:[a-z_]+:)?([a-z_]+)>")


@cache
def _rules(language: Language) -> dict[str, str]:
    shared = load_data(__package__, "shared.yaml")
    return {**shared["both"], **shared[language]}


def with_shared_rules(file: Mapping[str, Any], language: Language) -> dict[str, Any]:
    """A grammar's rules, and those that it uses but doesn't define."""
    joined, shared = dict(file), _rules(language)
    classes = "/".join(file.get("lexicon", {})).split("/")
    unread = [*file.get("clauses", {}).values(), *(v for v in file.values() if isinstance(v, str))]
    if "lexicon" in file:
        classes.append("number")
    else:
        unread.append("<comma>")  # `Phrase.each` reads lists with it.
    while unread:
        for name in _USED.findall(unread.pop()):
            if name in shared and name not in joined and name not in classes:
                joined[name] = shared[name]
                unread.append(shared[name])
    return joined
