"""Pure functions from what a viewer may know of a table to what that viewer reads."""
