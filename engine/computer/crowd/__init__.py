"""Hands dealt to three or more: a small network, trained by self-play, chooses the move."""
