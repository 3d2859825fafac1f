"""/schedule: arranging a game, and opening its table when the time comes."""
