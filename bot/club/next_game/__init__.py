"""/nextgame: one private message when the group's next table opens."""
