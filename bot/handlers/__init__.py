"""What each command, tap and event does: parse, ask the croupier, answer. `router` lists them."""
