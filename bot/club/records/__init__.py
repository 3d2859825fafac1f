"""The group's ranking, and each member's statistics."""
