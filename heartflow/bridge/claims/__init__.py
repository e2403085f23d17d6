"""Statements in a text that can be proved right or wrong."""

from itertools import islice

from heartflow.bridge.claims.claim import MOST, Claim
from heartflow.bridge.claims.equalities import check_equalities
from heartflow.bridge.claims.statements import check_statements
from heartflow.bridge.claims.worded import check_worded
from heartflow.text import Language

__all__ = ["Claim", "check_claims"]


def check_claims(text: str, language: Language) -> tuple[Claim, ...]:
    """Each claim once. One that could be meant in a way that makes it true is left out."""
    found = [
        *islice(check_equalities(text), MOST),
        *check_worded(text),
        *check_statements(text, language),
    ]
    return tuple({claim.statement: claim for claim in found}.values())
