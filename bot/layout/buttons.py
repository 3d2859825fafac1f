"""What a button carries: a verb and its arguments, as in ``raise:7:12:3:5:20``.

Buttons outlive releases. A verb never changes its meaning, and one that is unknown or
lacks an argument is out of date.
"""

from enum import StrEnum, auto


class Verb(StrEnum):
    """What a tap asks for. The comments give the arguments."""

    # table, the amount on the label
    JOIN = auto()
    REFILL = auto()
    REBUY = auto()
    # table
    LEAVE = auto()
    AWAY = auto()
    BACK = auto()
    CARDS = auto()
    PAUSE = auto()
    RESUME = auto()
    MORE_SEATS = auto()
    SCORE = auto()
    HANDS = auto()
    CHART = auto()
    # table, the number of computer players seated, level
    COMPUTER = auto()
    # table, player
    KICK = auto()
    UNKICK = auto()
    # table, hand, turns taken
    TIME = auto()
    # table, hand
    DEAL = auto()
    LOOK = auto()
    FOLD = auto()
    MANUAL = auto()
    SHOW = auto()
    REVIEW = auto()
    # table, the newest hand to list, or 0
    EVENING = auto()
    # the table before which to list evenings
    EVENINGS = auto()
    # table, why there is no call
    WHY = auto()
    # table, hand, the price on the label
    AUTOCALL = auto()
    # table, hand, turns taken, the move's operand, the price on the label
    CALL = auto()
    RAISE = auto()
    COMPARE = auto()
    ALLIN = auto()
    # nothing
    NEW = auto()
    PRACTICE = auto()
    SETTINGS = auto()
    DONE = auto()
    HISTORY = auto()
    NEXTGAME = auto()
    # language, the message to redraw
    LANGUAGE = auto()
    # choice
    MORE = auto()
    LESS = auto()
    ABOUT = auto()
    # choice, one of its steps
    CHOOSE = auto()
    # section of the settings
    SECTION = auto()
    # preset
    PRESET = auto()
    # stored hand
    HAND = auto()
    # group
    STATS = auto()
    # person
    FORGET = auto()
    CANCEL = auto()


def pack(verb: Verb, *arguments: int | str) -> str:
    return ":".join(map(str, (verb, *arguments)))


def unpack(data: str) -> tuple[str, list[str]]:
    verb, *arguments = data.split(":")
    return verb, arguments
