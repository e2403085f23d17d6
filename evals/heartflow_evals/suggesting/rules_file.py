"""Write the rules as YAML that is pleasant to edit, and never over somebody's edits."""

import hashlib
from pathlib import Path
from typing import Any

import yaml

from heartflow.text import printable
from heartflow.word_rules import Rule
from heartflow.word_rules.loading import FORMAT
from heartflow_evals import output
from heartflow_evals.suggesting.proposal import Evidence, Proposal

_GUIDE = """\
# A rule answers a message that has every word or phrase of `when` and none of `unless`.
# Where rules disagree, none answers. Edit freely: only name, answer and when are required.
"""
_SEAL = "# As suggested. Once this file is edited, `suggest` will not replace it: "
_LONGEST_EXAMPLE = 160
_WIDTH = 10_000


def check_replaceable(path: Path) -> None:
    output.check_replaceable(path, _is_sealed, "was edited, or is not from `suggest`")


def write_rules(path: Path, proposal: Proposal, origin: dict[str, Any]) -> None:
    has_costs = proposal.cost is not None
    entries = [_entry(rule, evidence, has_costs) for rule, evidence in proposal.rules.items()]
    top = _yaml({"format": FORMAT, "suggested": origin}, flow=False)
    text = _GUIDE + top + "rules:\n" + "\n".join(_yaml([entry], flow=None) for entry in entries)
    check_replaceable(path)
    with output.replacing(path) as draft:
        draft.write_text(_sealed(text + "\n"), "utf-8", newline="\n")


def _entry(rule: Rule, evidence: Evidence, has_costs: bool) -> dict[str, Any]:
    held_out, example = evidence.held_out, printable(" ".join(evidence.example.split()))
    return {
        "name": rule.name,
        "answer": rule.answer,
        "when": list(rule.when),
        "confidence": rule.confidence,
        "support": evidence.mined.answered,
        "held_out": held_out.answered,
        "precision": round(held_out.right / held_out.answered, 3) if held_out.answered else None,
        "calls_saved": evidence.calls_saved,
        **({"saves": float(f"{evidence.saves:.4g}")} if has_costs else {}),
        "example": example[:_LONGEST_EXAMPLE] + ("..." if example[_LONGEST_EXAMPLE:] else ""),
    }


def _yaml(value: Any, flow: bool | None) -> str:
    return yaml.safe_dump(
        value, allow_unicode=True, sort_keys=False, default_flow_style=flow, width=_WIDTH
    )


def _is_sealed(path: Path) -> bool:
    text = path.read_text("utf-8", errors="replace")
    return text == _sealed(text.rpartition(_SEAL)[0])


def _sealed(text: str) -> str:
    return f"{text}{_SEAL}{hashlib.sha256(text.encode()).hexdigest()[:12]}\n"
