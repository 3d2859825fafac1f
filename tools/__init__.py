"""What builds the files that ship: the computer player's book, and the manual's pictures."""
