"""Propose rules on words for what a model is being paid to answer."""
