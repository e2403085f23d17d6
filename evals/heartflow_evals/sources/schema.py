"""The JSON Schema of a case file, for editors. case-file.schema.json is this, written out."""

from typing import Any

from heartflow_evals.sources.fields import Pick
from heartflow_evals.sources.header import Header
from heartflow_evals.sources.rows import Question
from heartflow_evals.sources.spelling import SPELLINGS

_Schema = dict[str, Any]


def _ref(name: str) -> _Schema:
    return {"$ref": f"#/definitions/{name}"}


def _list(items: _Schema) -> _Schema:
    return {"type": "array", "items": items}


def _any(*shapes: _Schema) -> _Schema:
    return {"anyOf": list(shapes)}


# An editor's YAML parser types scalars, where ours keeps each as text.
_SCALAR = {"type": ["string", "number", "boolean"]}
_TEXTS = _any(_SCALAR, _list(_SCALAR))
_FLAG = {"type": "boolean"}
_SHARE = {"type": "number", "minimum": 0, "maximum": 1}
_CHECK = _ref("check")
# Other keys are for the checks that hooks add.
_CHECK_KEYS: dict[str, tuple[_Schema, str]] = {
    "name": (_SCALAR, "Its row in the table, and its name in a gate."),
    "equals": ({}, "The whole output is this text or JSON value."),
    "contains": (_TEXTS, "The output has all of these."),
    "not_contains": (_TEXTS, "The output has none of these."),
    "ignore_case": (_FLAG, "For equals, contains and not_contains."),
    "regex": (_TEXTS, "Each matches somewhere in the output."),
    "json_schema": ({"type": ["object", "string"]}, "A JSON Schema, or the file of one."),
    "math": (_TEXTS, "The output comes to this value."),
    "token_f1": (_TEXTS, "A reference that the output shares enough words with."),
    "threshold": (_SHARE, "For token_f1: from 0 to 1, and 0.5 by default."),
    "rubric": ({"type": "string"}, "What a good output does, for a model to judge."),
    "reference": ({}, "For rubric: a good answer."),
    "python": ({"type": "string", "pattern": ":"}, "Your own function, as MODULE:ATTR."),
}
_BY_KEY = {"type": "object", "additionalProperties": _SCALAR}
_SHARED: _Schema = {
    "tags": _TEXTS,
    "checks": _any(_list(_CHECK), _CHECK),
    "tolerance": _any(_SCALAR, _BY_KEY),
}
_CASE: _Schema = _SHARED | {
    "input": {},
    "expected": {},
    "choices": _any(_list(_SCALAR) | {"minItems": 2}, _BY_KEY),
    "answer": _TEXTS,
    "all_of": _TEXTS,
    "abstain": _FLAG,
    "out_of_scope": _FLAG,
}
_HEADER: _Schema = _SHARED | {
    "format": {"enum": [1, "1"]},
    "kind": {"const": "question"},
    "answer_format": {"enum": ["text", "letter", "index0", "index1"]},
    "benchmark": _FLAG,
    "skip_bad_rows": _FLAG,
    "labels": _TEXTS,
    "out_of_scope": _any(_TEXTS, {"type": "null"}),
    "source": _TEXTS,
    "ignore": _TEXTS,
    "examples": _any(_TEXTS, _list(_ref("case"))),
    "cases": _list(_ref("case")) | {"minItems": 1},
    "read": {"type": "string", "pattern": r"^(auto|whole|json|boxed|last_number)$|^(json|regex):."},
    "fields": {
        "type": "object",
        "propertyNames": {"pattern": rf"^({'|'.join(SPELLINGS)}|(input|expected)\..+)$"},
        "additionalProperties": _ref("pick"),
    },
}
_PICK: _Schema = {"from": _ref("pick"), "map": _BY_KEY, "shuffle": _FLAG}


def case_file_schema() -> _Schema:
    described = _properties(Question, _CASE)
    spellings = SPELLINGS | {"question": (*SPELLINGS["question"], "text")}
    fields = {
        spelling: described[name] if spelling == name else _ref(f"case/properties/{name}")
        for name in described
        for spelling in spellings[name]
    }
    case = _mapping(fields) | _one_of(*spellings["question"], "input")
    answered = _one_of(
        *SPELLINGS["answer"], "expected", "all_of", "checks", "abstain", "out_of_scope"
    )
    keys = {key: shape | {"description": text} for key, (shape, text) in _CHECK_KEYS.items()}
    check = {"type": "object", "minProperties": 1, "properties": keys}
    pick = _any(_SCALAR, _list(_ref("pick")), _mapping(_properties(Pick, _PICK)))
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "HeartFlow question cases",
        **_mapping(_properties(Header, _HEADER)),
        "oneOf": [{"required": ["cases"]}, {"required": ["source"]}],
        # With checks for every case, a case needs no answer.
        "if": {"required": ["checks"]},
        "else": {"properties": {"cases": _list(answered)}},
        "definitions": {"case": case, "pick": pick, "check": check},
    }


def _properties(model: type[Question | Header | Pick], shapes: _Schema) -> _Schema:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    return {
        name: shapes.get(name, _SCALAR) | {"description": field.description or name}
        for name, field in fields.items()
    }


def _mapping(properties: _Schema) -> _Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _one_of(*keys: str) -> _Schema:
    return _any(*({"required": [key]} for key in keys))
