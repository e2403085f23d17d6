"""Compare an answer, a reply or a set of likelihoods with what a case expects."""

from heartflow_evals.scoring.answers import score_answer, score_reply
from heartflow_evals.scoring.likelihoods import score_likelihoods
from heartflow_evals.scoring.matchers import MATCHERS, Match, check_matcher

__all__ = [
    "MATCHERS",
    "Match",
    "check_matcher",
    "score_answer",
    "score_likelihoods",
    "score_reply",
]
