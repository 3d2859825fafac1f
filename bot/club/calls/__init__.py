"""Calling people: in private where that works, and otherwise by a mention in the group."""
