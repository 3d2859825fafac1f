"""The solved game for two players. `tests/solver` computes it, and this package plays it."""
