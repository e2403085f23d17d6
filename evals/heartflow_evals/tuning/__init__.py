"""Where to put a cascade's thresholds, from what one run recorded. No model is asked."""

from heartflow_evals.tuning.frontier import frontier_of

__all__ = ["frontier_of"]
