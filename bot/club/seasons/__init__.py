"""Seasons: their beginning and their end, and how they stand on a scorecard."""
