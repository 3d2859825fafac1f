"""The commands of the command line, one job to a module."""
