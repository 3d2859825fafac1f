"""Carrying out what actions have left to be done, after a restart too."""
