"""What lasts between tables, a folder for each feature."""
