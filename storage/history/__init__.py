"""Finished hands, and the running figures that are counted from them."""
