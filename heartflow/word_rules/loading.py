"""Read a rules file. Its YAML is read as text, so that `no` and `007` stay what was typed."""

import math
import re
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from heartflow.text import printable
from heartflow.word_rules.matching import Answer, Rule, Rules
from heartflow.word_rules.words import words_of

FORMAT = 1
MAX_BYTES = 16 * 2**20

_MAX_DEPTH = 8
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOP_KEYS = ("format", "rules", "suggested", "note")
_RULE_KEYS = ("name", "answer", "when", "unless", "confidence")
_NOTES = ("support", "precision", "held_out", "example", "calls_saved", "saves", "note")


class _Problem(Exception):
    def __init__(self, at: Node | yaml.Event, message: str) -> None:
        super().__init__(f"{at.start_mark.line + 1 if at.start_mark else 1}: {message}")


def load_rules(file: str | Path) -> Rules:
    """The rules in a file, as a tier's function. Raises ValueError, naming the line, or OSError."""
    path = Path(file)
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path}: a rules file may have at most {MAX_BYTES // 2**20} MiB")
    try:
        return Rules(_rules(_parsed(path.read_bytes())))
    except _Problem as problem:
        message = str(problem)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        message = f"{line}: not valid YAML ({error.problem})"
    except yaml.YAMLError:
        message = " not text in UTF-8; save it again as UTF-8"
    raise ValueError(printable(f"{path}:{message}"))


def _parsed(content: bytes) -> Node:
    depth = 0
    for event in yaml.parse(content, _LOADER):  # The C parser crashes on what is nested too deep.
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise _Problem(event, f"nested more than {_MAX_DEPTH} deep")
    top: Node | None = yaml.compose(content, _LOADER)
    return top or ScalarNode("", "")


def _rules(document: Node) -> list[Rule]:
    top = _fields(document, _TOP_KEYS, ("format", "rules"))
    if _text(top["format"], "format") != str(FORMAT):
        raise _Problem(
            top["format"], f"this version reads format {FORMAT}; upgrade pytest-heartflow"
        )
    if top["rules"].value and not isinstance(top["rules"], SequenceNode):
        raise _Problem(top["rules"], "`rules` must be a list, with a dash before each rule")
    rules: dict[str, Rule] = {}
    for node in top["rules"].value:
        rule = _rule(node)
        if rules.setdefault(rule.name, rule) is not rule:
            raise _Problem(node, f"a second rule is named {rule.name!r}")
    return list(rules.values())


def _rule(node: Node) -> Rule:
    fields = _fields(node, _RULE_KEYS + _NOTES, ("name", "answer", "when"))
    if not (when := _phrases(fields["when"], "when")):
        raise _Problem(fields["when"], "`when` needs a word or a phrase")
    return Rule(
        _text(fields["name"], "name"),
        _answer(fields["answer"]),
        when,
        _phrases(fields["unless"], "unless") if "unless" in fields else (),
        _confidence(fields["confidence"]) if "confidence" in fields else 1.0,
    )


def _fields(node: Node, known: tuple[str, ...], needed: tuple[str, ...]) -> dict[str, Node]:
    if not isinstance(node, MappingNode):
        raise _Problem(node, f"expected the keys {', '.join(needed)}")
    fields: dict[str, Node] = {}
    for key, value in node.value:
        name = _text(key, "a key").lower()
        if name not in known:
            raise _Problem(key, f"unknown key {name!r}; the keys are {', '.join(known)}")
        if name in fields:
            raise _Problem(key, f"`{name}` is given twice")
        fields[name] = value
    if missing := [name for name in needed if name not in fields]:
        raise _Problem(node, f"`{missing[0]}` is missing")
    return fields


def _text(node: Node, name: str) -> str:
    if not isinstance(node, ScalarNode) or not node.value.strip():
        raise _Problem(node, f"`{name}` must be one piece of text")
    return str(node.value.strip())


def _answer(node: Node) -> Answer:
    text = _text(node, "answer")
    if isinstance(node, ScalarNode) and node.style:  # In quotes.
        return text
    if text in ("null", "~"):
        raise _Problem(node, "`answer` can't be null; to keep a rule from answering, use `unless`")
    if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text):
        return int(text)
    return {"true": True, "false": False}.get(text, text)


def _phrases(node: Node, name: str) -> tuple[str, ...]:
    phrases = []
    for item in node.value if isinstance(node, SequenceNode) or not node.value else [node]:
        phrase = _text(item, name)
        if not words_of(phrase):
            raise _Problem(item, f"{phrase!r} holds no word, and only words are matched")
        if isinstance(item, ScalarNode) and not item.style and re.search("[,，、;；|]", phrase):
            raise _Problem(item, f"write several phrases as [one, another], or quote {phrase!r}")
        phrases.append(phrase)
    return tuple(phrases)


def _confidence(node: Node) -> float:
    try:
        value = float(_text(node, "confidence"))
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1:
        raise _Problem(node, "`confidence` must be a number from 0 to 1, such as 0.95")
    return value
