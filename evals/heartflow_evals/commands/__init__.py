"""The commands of `heartflow-eval` that have a module of their own."""
