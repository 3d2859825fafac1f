"""The strong player of release 1.1, kept as a yardstick. It shares the book with today's."""
