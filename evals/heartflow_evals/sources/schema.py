"""The JSON Schema of a case file, for editors. case-file.schema.json is this, written out."""

from typing import Any

from heartflow_evals.sources.kinds.question import Header, Question
from heartflow_evals.sources.spelling import SPELLINGS

# An editor's YAML parser types scalars, where ours keeps each as text.
_SCALAR = {"type": ["string", "number", "boolean"]}
_SCALARS = {"type": "array", "items": _SCALAR}


def case_file_schema() -> dict[str, Any]:
    shapes: dict[str, dict[str, Any]] = {
        "choices": _SCALARS | {"minItems": 2},
        "answer": {"anyOf": [_SCALAR, _SCALARS]},
        "abstain": {"type": "boolean"},
    }
    fields = {
        spelling: shapes.get(name, _SCALAR) | {"description": field.description or name}
        for name, field in Question.model_fields.items()
        for spelling in SPELLINGS[name]
    }
    case = {
        "type": "object",
        "properties": fields,
        "additionalProperties": False,
        "allOf": [_one_of(*SPELLINGS["question"]), _one_of(*SPELLINGS["answer"], "abstain")],
    }
    schema = Header.model_json_schema()
    schema["properties"] |= {
        "cases": {"type": "array", "items": case},
        "format": {"enum": [1, "1"]},
    }
    draft = "http://json-schema.org/draft-07/schema#"
    return {"$schema": draft, **schema, "title": "HeartFlow question cases"}


def _one_of(*keys: str) -> dict[str, Any]:
    return {"anyOf": [{"required": [key]} for key in keys]}
