"""The pytest plugin. Thin: all scoring is in heartflow_evals."""
