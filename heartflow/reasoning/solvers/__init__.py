"""General solvers for small formal problems. They know no language."""
