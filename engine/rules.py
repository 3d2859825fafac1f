"""The rules that a table may choose. The defaults are the rule sheet's game."""

from dataclasses import dataclass

from engine.ranking import A23, Ranking, Special

MIN_PLAYERS = 2
MAX_PLAYERS = 6
MAX_SEATS = 12
MAX_ANTE = 1_000_000
MAX_BET_LIMIT = 50
MIN_CAP_ANTES = 2
DEFAULT_CAP_ANTES = 20
MAX_CAP_ANTES = 1_000


class RuleOutOfRange(ValueError):
    """A rule whose value is not a whole number from `low` to `high`."""

    def __init__(self, rule: str, low: int, high: int) -> None:
        super().__init__(f"{rule} must be a whole number from {low:,} to {high:,}")
        self.rule = rule
        self.low = low
        self.high = high


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """The rules of one hand. A `cap` that is left out is 20 antes."""

    ante: int
    """底注: what each player pays at the deal."""
    cap: int
    """单注封顶: the most that one call or raise may cost."""
    bet_limit: int
    """手数封顶: the rounds in which a player may call or raise."""
    compare_from: int
    """The first round in which three or more live players may compare."""
    blind_rounds: int
    """必闷: the turns that a player must take before looking."""
    a23: bool
    """Whether A23 is the lowest straight."""
    bonus: bool
    """Whether 喜金 is paid."""
    seats: int
    """The most players in a hand."""
    a23_high: bool
    """Whether A23 is the straight just below QKA, whatever `a23` says."""
    straight_over_flush: bool
    """顺子大于金花: whether those two kinds change places."""
    special: str
    """What 235 beats: "trips", "aces" or, as a plain high card, nothing: "off"."""
    suit_ties: bool
    """比花色: whether suits settle a tie in a compare or an all in."""
    compare_fee: int
    """How many calls a compare costs."""

    def __init__(
        self,
        *,
        ante: int = 10,
        cap: int | None = None,
        bet_limit: int = 10,
        compare_from: int = 1,
        blind_rounds: int = 0,
        a23: bool = False,
        bonus: bool = True,
        seats: int = 6,
        a23_high: bool = False,
        straight_over_flush: bool = False,
        special: str = "trips",
        suit_ties: bool = False,
        compare_fee: int = 2,
    ) -> None:
        self._number("ante", ante, 1, MAX_ANTE)
        cap = DEFAULT_CAP_ANTES * ante if cap is None else cap
        self._number("cap", cap, MIN_CAP_ANTES * ante, MAX_CAP_ANTES * ante)
        self._number("bet_limit", bet_limit, 1, MAX_BET_LIMIT)
        self._number("compare_from", compare_from, 1, bet_limit)
        self._number("blind_rounds", blind_rounds, 0, bet_limit)
        self._switch("a23", a23)
        self._switch("bonus", bonus)
        self._number("seats", seats, MIN_PLAYERS, MAX_SEATS)
        self._switch("a23_high", a23_high)
        self._switch("straight_over_flush", straight_over_flush)
        if special not in list(Special):
            raise ValueError(f"special must be one of {', '.join(Special)}")
        object.__setattr__(self, "special", str(special))
        self._switch("suit_ties", suit_ties)
        self._number("compare_fee", compare_fee, 1, 2)

    @property
    def ranking(self) -> Ranking:
        """The order of hands under these rules."""
        a23 = A23.HIGH if self.a23_high else A23.LOW if self.a23 else A23.OFF
        return Ranking(a23, self.straight_over_flush, Special(self.special), self.suit_ties)

    @property
    def min_bet(self) -> int:
        """Half the ante, rounded up: the opening stake, and the smallest step of a raise."""
        return (self.ante + 1) // 2

    @property
    def max_stake(self) -> int:
        """The stake at which a seen call costs the cap."""
        return self.cap // 2

    def _number(self, rule: str, value: int, low: int, high: int) -> None:
        if type(value) is not int or not low <= value <= high:
            raise RuleOutOfRange(rule, low, high)
        object.__setattr__(self, rule, value)

    def _switch(self, rule: str, value: bool) -> None:
        if type(value) is not bool:
            raise ValueError(f"{rule} must be true or false")
        object.__setattr__(self, rule, value)
