"""What each of a table's commands and buttons does: parse, ask the croupier, answer."""
