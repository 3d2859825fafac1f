"""The live table: its actions, handlers, clocks, display and screens."""
