"""Trains the network that plays in a crowd, and searches for ways to beat a table of players."""
