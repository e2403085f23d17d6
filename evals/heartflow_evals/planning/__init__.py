"""Which cases run, with which systems: the jobs of a run."""
