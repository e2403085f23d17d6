"""Run a cascade over unlabelled traffic, and find the inputs that are worth labelling."""
