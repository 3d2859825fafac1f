"""Computes everything that the strong computer player knows: `make solution`."""
