"""Tables -> verdicts: thresholds on metrics, and regressions against a baseline."""
