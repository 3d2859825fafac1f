"""/settings: a short first page, and one for each other section. Any change is one tap."""

from typing import NamedTuple

from bot.about.buttons import language_row
from bot.layout.buttons import button, pack
from bot.layout.screen import Button, Row, Screen, bold, dotted, lines, paragraphs
from bot.locales import Words
from bot.table.buttons import Verb
from bot.table.screens.rules import choice_label, house_rules
from engine.settings import Section, Setting, Switch
from engine.table.setup import CHOICES, PRESETS, Setup

MOST_OPTIONS = 3
"""A setting with more steps than fit side by side is stepped through with − and +."""


class Chosen(NamedTuple):
    """What the panel shows."""

    setup: Setup
    last_hand: int
    """Of the open table, or of a new one. 0 is none."""


def panel_screen(words: Words, chosen: Chosen, section: Section = Section.MAIN) -> Screen:
    """Each page ends with the same two rows, so a double tap that turns one changes nothing."""
    choices = [name for name, setting in CHOICES.items() if setting.section is section]
    rows = [_row(words, chosen, choice) for choice in choices]
    pages = [
        Button(words.text(f"section.{page}"), pack(Verb.SECTION, page), _style(page is section))
        for page in Section
    ]
    if section is Section.MAIN:
        presets = [
            Button(words.text(f"preset.{name}"), pack(Verb.PRESET, name)) for name in PRESETS
        ]
        rows = [presets, *rows, language_row(words, "settings")]
        differences = dotted(*house_rules(words, chosen.setup))
        summary = words.html("settings-house-rules", rules=differences) if differences else None
        text = paragraphs(words.html("settings-heading"), summary)
    else:
        explained = (
            lines(bold(label(words, chosen, c)), words.text(f"about.{c}")) for c in choices
        )
        text = paragraphs("⚙️ " + bold(words.text(f"section.{section}")), *explained)
    return Screen(text, [*rows, pages, [button(words, Verb.DONE)]])


def label(words: Words, chosen: Chosen, choice: str) -> str:
    """A choice and its present value."""
    if choice == "match_hands":
        return words.text("choice.match_hands", value=chosen.last_hand, count=chosen.last_hand)
    return choice_label(words, chosen.setup, choice)


def has_options(setting: Setting) -> bool:
    """Whether a setting's buttons name its values."""
    return len(setting.steps) <= MOST_OPTIONS


def _row(words: Words, chosen: Chosen, choice: str) -> Row:
    setup = chosen.setup
    setting, now = CHOICES[choice], setup.choices[choice]
    if isinstance(setting, Switch):
        return [Button(label(words, chosen, choice), pack(Verb.CHOOSE, choice, int(not now)))]
    if has_options(setting):
        return [
            Button(
                "✓ " * (step == now) + choice_label(words, setup.choose({choice: step}), choice),
                pack(Verb.CHOOSE, choice, step),
                _style(step == now),
            )
            for step in setting.steps
        ]
    return [
        Button("−", pack(Verb.LESS, choice)),
        Button(label(words, chosen, choice), pack(Verb.ABOUT, choice)),
        Button("+", pack(Verb.MORE, choice)),
    ]


def _style(is_chosen: bool) -> str | None:
    return "primary" if is_chosen else None
