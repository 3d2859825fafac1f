"""The strong player of release 1.0, kept as a yardstick. It is never changed."""
