"""Rules on the words of a message, kept in a file that people edit, as a tier's function."""

from heartflow.word_rules.loading import load_rules
from heartflow.word_rules.matching import Match, Rule, Rules

__all__ = ["Match", "Rule", "Rules", "load_rules"]
