"""The solved game for two players. `tools/solver` computes it, and this package plays it."""
