"""Pure functions from what a viewer may know to what that viewer reads."""
