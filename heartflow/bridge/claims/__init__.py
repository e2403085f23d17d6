"""Statements in a text that can be proved right or wrong."""

from heartflow.bridge.claims.claim import Claim
from heartflow.bridge.claims.equalities import check_equalities
from heartflow.bridge.claims.statements import check_statements
from heartflow.text import Language

__all__ = ["Claim", "check_claims"]


def check_claims(text: str, language: Language) -> tuple[Claim, ...]:
    """Each claim once. One that could be meant in a way that makes it true is left out."""
    found = [*check_equalities(text), *check_statements(text, language)]
    return tuple({claim.statement: claim for claim in found}.values())
