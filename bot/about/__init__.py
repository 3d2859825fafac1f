"""The bot itself: its greeting, help, rules and privacy."""
