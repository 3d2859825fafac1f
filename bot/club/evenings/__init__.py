"""An evening's standings, its scorecard, and the history of past ones."""
