"""What every feature builds on: groups, people, handled updates, and what is due."""
