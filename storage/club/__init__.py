"""What one feature alone keeps: a module for each, with its table."""
