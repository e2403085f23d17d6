"""Prove an answer or abstain."""

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.reasoner import Verdict, reason

__all__ = ["Abstain", "Problem", "Solution", "Unreadable", "Verdict", "reason"]
