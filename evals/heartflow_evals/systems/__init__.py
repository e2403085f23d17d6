"""What is under test: the cascades of a run, in each mode."""
