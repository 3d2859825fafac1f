"""Computer players. Each gets its own view and its own random generator, and nothing more."""

from engine.computer.levels import Level, decide

__all__ = ["Level", "decide"]
