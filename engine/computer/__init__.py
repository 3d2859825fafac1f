"""Computer players. Each gets its own view and its own random generator, and nothing more."""

from engine.computer.levels import STRATEGIES, Level, decide, shows
from engine.computer.match import STACK_ANTES, Score, play_deals, scores

__all__ = ["STACK_ANTES", "STRATEGIES", "Level", "Score", "decide", "play_deals", "scores", "shows"]
