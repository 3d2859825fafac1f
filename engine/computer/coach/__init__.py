"""Judges a player's decisions in a hand, with only what they could know at the time."""

from engine.computer.coach.facts import Facts, Sign
from engine.computer.coach.lessons import Lesson, Review, review
from engine.computer.coach.verdicts import Tip, Verdict, Why

__all__ = ["Facts", "Lesson", "Review", "Sign", "Tip", "Verdict", "Why", "review"]
