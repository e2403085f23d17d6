"""Reading and checking the topics that users bring."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import yaml

from heartflow.session.errors import SessionError

Examples = tuple[tuple[str, tuple[str, ...]], ...]

MAX_TOPICS = 500
MAX_EXAMPLES = 50_000
MAX_FILE_BYTES = 10_000_000
_SHAPE = "each topic's name, with a list of example messages"


def checked_topics(topics: object) -> Examples:
    if not isinstance(topics, Mapping) or not topics:
        raise SessionError(f"Topics must be a mapping: {_SHAPE}.")
    if len(topics) > MAX_TOPICS:
        raise SessionError(f"There are {len(topics):,} topics; the limit is {MAX_TOPICS}.")
    examples = tuple(_checked_topic(name, texts) for name, texts in topics.items())
    if sum(len(texts) for _, texts in examples) > MAX_EXAMPLES:
        raise SessionError(f"There are more than {MAX_EXAMPLES:,} examples, which is the limit.")
    return examples


def read_topics(path: Path) -> Examples:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SessionError(f"{path}: larger than the limit of {MAX_FILE_BYTES:,} bytes.")
        root = yaml.compose(path.read_text(encoding="utf-8-sig"), yaml.BaseLoader)
    except OSError as error:
        raise SessionError(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise SessionError(f"{path}: not UTF-8 text. Save it as UTF-8.") from error
    except RecursionError as error:
        raise SessionError(f"{path}: nested too deeply. Expected {_SHAPE}.") from error
    except yaml.YAMLError as error:
        raise SessionError(f"{path}: not valid YAML: {error}") from error
    if not isinstance(root, yaml.MappingNode):
        raise SessionError(f"{path}:1: expected {_SHAPE}.")
    topics: dict[str, tuple[str, ...]] = {}
    for key, value in root.value:
        name = _text(key, path)
        items = value.value if isinstance(value, yaml.SequenceNode) else [value]
        texts = [_text(item, path) for item in items]
        try:
            if name in topics:
                raise SessionError(f"The topic {name!r} is given twice.")
            topics[name] = _checked_topic(name, texts)[1]
        except SessionError as error:
            raise SessionError(f"{path}:{key.start_mark.line + 1}: {error}") from None
    return checked_topics(topics)


def _text(node: yaml.Node, path: Path) -> str:
    if not isinstance(node, yaml.ScalarNode):
        line = node.start_mark.line + 1
        raise SessionError(f"{path}:{line}: expected text. Put quotes around text with a colon.")
    return str(node.value).strip()


def _checked_topic(name: object, texts: object) -> tuple[str, tuple[str, ...]]:
    if not isinstance(name, str) or not name.strip():
        raise SessionError(f"A topic's name must be text, not {name!r}.")
    listed = list(texts) if isinstance(texts, Iterable) and not isinstance(texts, str) else [texts]
    examples = tuple(text for text in listed if isinstance(text, str))
    if len(examples) < len(listed) or not any(text.strip() for text in examples):
        raise SessionError(f"The topic {name!r} needs a list of example messages, as text.")
    return name, tuple(text for text in examples if text.strip())
