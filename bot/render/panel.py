"""/settings: a panel of buttons, each of which changes one choice in one tap."""

from bot.buttons import Verb, pack
from bot.locales import Words
from bot.render.keyboards import button, language_row
from bot.render.screen import Button, Row, Screen
from engine.table.setup import PRESETS, Setup

_ROUNDS = (1, 2, 3, 4, 5, 8, 10, 15, 20, 30, 50)
SWITCHES = ("a23", "bonus")
STEPS: dict[str, tuple[int, ...]] = {
    "ante": (1, 2, 5, 10, 20, 50, 100, 200, 500),  # A full wallet is the smallest buy-in at 500.
    "cap": (2, 5, 10, 20, 50, 100, 200, 500, 1000),
    "bet_limit": _ROUNDS,
    "compare_from": _ROUNDS,
    "blind_rounds": (0, *_ROUNDS),
    "turn_seconds": (15, 20, 30, 45, 60, 90, 120, 300),
    "rotate_every": (0, 2, 3, 5, 10),
    **dict.fromkeys(SWITCHES, (0, 1)),
}
"""The values through which each choice steps."""


def panel_screen(words: Words, setup: Setup) -> Screen:
    presets = [Button(words.text(f"preset.{name}"), pack(Verb.PRESET, name)) for name in PRESETS]
    steppers = [_stepper(words, setup, choice) for choice in STEPS if choice not in SWITCHES]
    switches = [
        Button(label(words, setup, choice), pack(Verb.LESS if on else Verb.MORE, choice))
        for choice, on in setup.choices.items()
        if choice in SWITCHES
    ]
    rows = [presets, *steppers, switches, language_row(words, "settings")]
    return Screen(words.html("settings-heading"), [*rows, [button(words, Verb.DONE)]])


def label(words: Words, setup: Setup, choice: str) -> str:
    """A choice and its present value."""
    value = setup.rules.cap if choice == "cap" else setup.choices[choice]
    if choice in SWITCHES:
        return f"{'✅' if value else '⬜'} {words.text(f'choice.{choice}')}"
    return words.text(f"choice.{choice}", value=value if value else words.text("choice.off"))


def _stepper(words: Words, setup: Setup, choice: str) -> Row:
    return [
        Button("−", pack(Verb.LESS, choice)),
        Button(label(words, setup, choice), pack(Verb.ABOUT, choice)),
        Button("+", pack(Verb.MORE, choice)),
    ]
