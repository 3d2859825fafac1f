"""The buttons of a table and its settings."""

from enum import StrEnum, auto


class Verb(StrEnum):
    """The comments give the arguments."""

    # table, the amount on the label
    JOIN = auto()
    REFILL = auto()
    REBUY = auto()
    BUY = auto()
    # table, the number of hands on the label
    LAST = auto()
    # table
    SIT = auto()
    HELP = auto()
    MENU = auto()
    HOST = auto()
    END = auto()
    WHOM = auto()
    LEAVE = auto()
    AWAY = auto()
    BACK = auto()
    CARDS = auto()
    PAUSE = auto()
    RESUME = auto()
    MORE_SEATS = auto()
    # table, the number of computer players seated, level
    COMPUTER = auto()
    # table, player
    KICK = auto()
    UNKICK = auto()
    # table, hand, turns taken; only on the buttons of release 1.1
    TIME = auto()
    # table, hand
    LONGER = auto()
    DEAL = auto()
    LOOK = auto()
    FOLD = auto()
    MANUAL = auto()
    SHOW = auto()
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
    SETTINGS = auto()
    DONE = auto()
    # setting
    MORE = auto()
    LESS = auto()
    ABOUT = auto()
    # setting, one of its steps
    CHOOSE = auto()
    # section of the settings
    SECTION = auto()
    # preset
    PRESET = auto()
