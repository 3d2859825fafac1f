"""How the engine says no: with a code that can be translated, never with a sentence."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """Why something was refused."""

    # Moves
    HAND_OVER = auto()
    NO_SUCH_SEAT = auto()
    NOT_LIVE = auto()
    NOT_YOUR_TURN = auto()
    ALREADY_SEEN = auto()
    MUST_STAY_BLIND = auto()
    LAST_ROUND = auto()
    RAISE_TOO_SMALL = auto()
    OVER_CAP = auto()
    COMPARE_TOO_EARLY = auto()
    BAD_OPPONENT = auto()
    CANNOT_PAY = auto()
    CAN_STILL_PAY = auto()
    FOLDED_BLIND = auto()

    # The table
    OUT_OF_DATE = auto()
    NOT_DEALT_IN = auto()
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    ALREADY_WAITING = auto()
    ALREADY_LEAVING = auto()
    TABLE_FULL = auto()
    SEATS_TAKEN = auto()
    TOO_MANY_COMPUTERS = auto()
    TABLE_CLOSING = auto()
    WAITING_LIST_FULL = auto()
    BUY_IN_TOO_SMALL = auto()
    WALLET_TOO_SMALL = auto()
    BROKE = auto()
    HAND_RUNNING = auto()
    TOO_FEW_PLAYERS = auto()
    CANNOT_AUTO_CALL = auto()
    KICKED = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    ALREADY_PAUSED_ONCE = auto()
    TIME_ALREADY_ADDED = auto()


class Refusal(Exception):
    """An action that the rules do not allow. `figures` are the numbers that explain it."""

    def __init__(self, reason: Reason, **figures: int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.figures = figures
