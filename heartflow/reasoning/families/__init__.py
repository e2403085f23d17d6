"""Language front ends: one package for each kind of problem, with its words and corpus."""
