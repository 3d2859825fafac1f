"""A table in the private chat, against computer players, and its coach."""
