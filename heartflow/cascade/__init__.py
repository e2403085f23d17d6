"""Tiers in order, of which the first accepted attempt wins: in production, and under test."""

from heartflow.cascade.attempts import Attempt, Call, Decision, TierError
from heartflow.cascade.cascade import Cascade
from heartflow.cascade.model_tier import ModelTier
from heartflow.cascade.tier import Tier

__all__ = ["Attempt", "Call", "Cascade", "Decision", "ModelTier", "Tier", "TierError"]
