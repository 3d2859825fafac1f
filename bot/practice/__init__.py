"""Learning the game in the private chat: the lesson, the practice table, and its coach."""
