"""The built-in checks. Each is a plain function of the output, as a user's is."""

import json
import re
from collections import Counter
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from types import MappingProxyType
from typing import Any
from unicodedata import normalize

from heartflow.models import Reply
from heartflow.models.reading import read_reply
from heartflow_evals.cases import Matcher
from heartflow_evals.plain import as_plain, as_text
from heartflow_evals.scoring.matchers import MATCHERS
from heartflow_evals.scoring.records import RecordComparison

Check = Callable[..., Any]
_Verdict = tuple[bool, str | None]

_TOKEN = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+")
_OTHER_KEYWORDS = (
    *("title", "description", "default", "example", "examples", "definitions", "deprecated"),
    *("then", "else", "minContains", "maxContains", "readOnly", "writeOnly"),
)
_ARTICLES = frozenset({"a", "an", "the"})


def equals(output: Any, wanted: Any, ignore_case: bool = False) -> _Verdict:
    if isinstance(wanted, str):
        given, target = (_comparable(text, ignore_case).strip() for text in (output, wanted))
        return given == target, f"is not {wanted!r}"
    compared = RecordComparison(wanted, json_of(output), {})
    return compared.is_same, compared.difference


def contains(output: Any, wanted: Any, ignore_case: bool = False) -> _Verdict:
    text = _comparable(_searched(output), ignore_case)
    absent = [one for one in _texts(wanted) if _comparable(one, ignore_case) not in text]
    return not absent, f"lacks {', '.join(map(repr, absent))}"


def not_contains(
    output: Any, banned: Any, reply: str | None = None, ignore_case: bool = True
) -> _Verdict:
    """It errs on the safe side: in any letter case, and in a model's thinking too."""
    text = _comparable(f"{_searched(output)}\n{reply or ''}", ignore_case)
    present = [one for one in _texts(banned) if _comparable(one, ignore_case) in text]
    return not present, f"contains {', '.join(map(repr, present))}"


def regex(output: Any, pattern: Any) -> _Verdict:
    text = as_text(output)
    absent = [one for one in _texts(pattern) if not re.search(one, text)]
    return not absent, f"has no match for {', '.join(absent)}"


def json_schema(output: Any, schema: Any) -> _Verdict:
    from jsonschema.exceptions import best_match

    value = json_of(output)
    if value is None:
        return False, "is not JSON"
    fault = best_match(_validator(json.dumps(schema)).iter_errors(value))
    return fault is None, fault and f"{fault.json_path}: {fault.message[:300]}"


def math(output: Any, wanted: Any) -> _Verdict:
    given, matcher = as_text(output), Matcher("math")
    is_equal = any(MATCHERS["math"](given, one, matcher) for one in _texts(wanted))
    return is_equal, f"does not come to {' or '.join(_texts(wanted))}"


def token_f1(output: Any, references: Any, threshold: float = 0.5) -> dict[str, Any]:
    given, score = _tokens(as_text(output)), 0.0
    for wanted in map(_tokens, _texts(references)):
        size = given.total() + wanted.total()
        score = max(score, 2 * (given & wanted).total() / size if size else 1.0)
    reason = f"its token F1 is {score:.3g}, under {threshold:g}"
    return {
        "passed": score >= threshold,
        "score": score,
        "reason": None if score >= threshold else reason,
    }


CHECKS: Mapping[str, Check] = MappingProxyType(
    {
        check.__name__: check
        for check in (equals, contains, not_contains, regex, json_schema, math, token_f1)
    }
)


def json_of(output: Any) -> Any:
    """A value as JSON has it. In text it may be fenced or stand among prose. None if absent."""
    if isinstance(output, str):
        return read_reply(Reply(output), (), "json").value
    return as_plain(output)


def validate(check: Check, value: Any, options: Mapping[str, Any]) -> None:
    """Raises ValueError for what a built-in check can't work with."""
    if check not in CHECKS.values() or check is equals:
        return
    if check is json_schema:
        _validator(json.dumps(value))
        return
    texts = value if isinstance(value, list) else [value]
    if not texts or not all(isinstance(text, str | int | float) and text != "" for text in texts):
        raise ValueError("give it text, or a list of texts")
    try:
        for text in texts if check is regex else ():
            re.compile(str(text))
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None
    if not isinstance(options.get("ignore_case", False), bool):
        raise ValueError("ignore_case is true or false")
    threshold = options.get("threshold", 0)
    if type(threshold) not in (int, float) or not 0 <= threshold <= 1:
        raise ValueError("its threshold is a number from 0 to 1")


@lru_cache(maxsize=256)
def _validator(text: str) -> Any:
    from jsonschema import SchemaError
    from jsonschema.validators import validator_for
    from referencing import Registry

    schema = json.loads(text)
    if not isinstance(schema, dict):
        raise ValueError("a schema is a mapping, or the path of a file that holds one")
    try:
        validator = validator_for(schema)
        validator.check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"not a JSON Schema: {error.message}") from None
    _check_keywords(schema, [*validator.VALIDATORS, *_OTHER_KEYWORDS])
    # With a registry of its own, it fetches no `$ref` from the network.
    return validator(schema, registry=Registry(), format_checker=validator.FORMAT_CHECKER)


def _check_keywords(schema: Any, known: list[str]) -> None:
    """JSON Schema ignores a keyword that it doesn't know, so with a slip anything would fit."""
    if not isinstance(schema, dict):
        return
    unknown = [key for key in schema if key not in known and not key.startswith(("$", "x-"))]
    for key in unknown:
        if close := get_close_matches(key, known, n=1, cutoff=0.85):
            raise ValueError(f"{key!r} is no keyword of JSON Schema; did you mean {close[0]!r}?")
    if unknown and len(unknown) == len(schema):
        raise ValueError(f"{unknown[0]!r} is no keyword of JSON Schema; put it under 'properties'")
    for part in (schema.get("items"), *schema.get("properties", {}).values()):
        _check_keywords(part, known)


def _texts(value: Any) -> list[str]:
    return [str(one) for one in value] if isinstance(value, list) else [str(value)]


def _searched(output: Any) -> str:
    """A record is searched as JSON and in each of its texts, as JSON escapes quotes in them."""
    if isinstance(output, str):
        return output
    texts, values = [as_text(output)], [as_plain(output)]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        elif isinstance(value, str):
            texts.append(value)
    return "\n".join(texts)


def _comparable(value: Any, ignore_case: bool) -> str:
    text = normalize("NFC", value if isinstance(value, str) else as_text(value))
    return text.casefold() if ignore_case else text


def _tokens(text: str) -> Counter[str]:
    """Words without articles, and each Chinese character."""
    words = _TOKEN.findall(normalize("NFKC", text).casefold())
    return Counter([word for word in words if word not in _ARTICLES] or words)
