"""A model as judge of `rubric` checks, and a measure of how far to trust it."""
