"""A table's rules in short: how they differ from the usual ones, or from those before."""

from bot.locales import Words
from engine.settings import Switch
from engine.table.setup import CHOICES, STANDARD, Setup

HOUSE_RULES = tuple(STANDARD)


def house_rules(words: Words, setup: Setup) -> list[str]:
    """The ways in which a table's rules differ from the standard ones."""
    choices, values = setup.choices, setup.values
    return [
        words.text(f"house-rule.{rule}", value=values[rule], count=choices[rule])
        for rule in HOUSE_RULES
        if choices[rule] != STANDARD[rule]
    ]


def choice_label(words: Words, setup: Setup, choice: str) -> str:
    """A setting and its value, as on its button."""
    value = setup.values[choice]
    text = words.text(f"choice.{choice}", value=value, count=setup.choices[choice])
    return f"{'✅' if value else '⬜'} {text}" if isinstance(CHOICES[choice], Switch) else text


def changes(words: Words, before: Setup, after: Setup) -> list[str]:
    """Each setting that differs. A cap that only follows the ante is no change."""
    if before == after:
        return []
    old, new = before.choices, after.choices
    return [choice_label(words, after, name) for name in CHOICES if old[name] != new[name]]
