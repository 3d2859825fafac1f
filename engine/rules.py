"""The rules that a table may choose. The defaults are the standard game."""

from dataclasses import dataclass
from typing import Annotated

from engine.ranking import A23, Ranking, Special
from engine.settings import Number, OneOf, Section, Switch, check

MIN_PLAYERS = 2
MAX_SEATS = 12
MIN_CAP_ANTES = 2
DEFAULT_CAP_ANTES = 20

_ANTES = (1, 2, 5, 10, 20, 50, 100, 200, 500)  # A full wallet is the smallest buy-in at 500.
_CAPS = (2, 5, 10, 20, 50, 100, 200, 500, 1000)
_ROUNDS = (1, 2, 3, 4, 5, 8, 10, 15, 20, 30, 50)
_SEATS = range(MIN_PLAYERS, MAX_SEATS + 1)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules of one hand. A `cap` that is left out is 20 antes."""

    ante: Annotated[int, Number(Section.MAIN, 1, 1_000_000, _ANTES)] = 10
    """底注: what each player pays at the deal."""
    cap: Annotated[int, Number(Section.BETTING, MIN_CAP_ANTES, 1000, _CAPS, per="ante")] = None  # type: ignore[assignment]
    """单注封顶: the most that one call or raise may cost."""
    bet_limit: Annotated[int, Number(Section.BETTING, 1, 50, _ROUNDS)] = 10
    """手数封顶: the rounds in which a player may call or raise."""
    compare_from: Annotated[int, Number(Section.BETTING, 1, "bet_limit", _ROUNDS)] = 1
    """The first round in which three or more live players may compare."""
    blind_rounds: Annotated[int, Number(Section.BETTING, 0, "bet_limit", (0, *_ROUNDS))] = 0
    """必闷: the turns that a player must take before looking."""
    a23: Annotated[bool, Switch(Section.HANDS)] = False
    """Whether A23 is the lowest straight."""
    bonus: Annotated[bool, Switch(Section.HANDS)] = True
    """Whether 喜金 is paid."""
    seats: Annotated[int, Number(Section.MAIN, MIN_PLAYERS, MAX_SEATS, _SEATS)] = 6
    """The most players in a hand."""
    a23_high: Annotated[bool, Switch(Section.HANDS)] = False
    """Whether A23 is the straight just below QKA, whatever `a23` says."""
    straight_over_flush: Annotated[bool, Switch(Section.HANDS)] = False
    """顺子大于金花: whether those two kinds change places."""
    special: Annotated[str, OneOf(Section.HANDS, tuple(Special))] = "trips"
    """What 235 beats: "trips", "aces" or, as a plain high card, nothing: "off"."""
    suit_ties: Annotated[bool, Switch(Section.HANDS)] = False
    """比花色: whether suits settle a tie in a compare or an all in."""
    compare_fee: Annotated[int, Number(Section.BETTING, 1, 2, (1, 2))] = 2
    """How many calls a compare costs."""
    open_showdown: Annotated[bool, Switch(Section.HANDS)] = False
    """开牌亮牌: whether everyone sees all the hands of the comparison that ends a hand."""

    def __post_init__(self) -> None:
        if self.cap is None and isinstance(self.ante, int):
            object.__setattr__(self, "cap", DEFAULT_CAP_ANTES * self.ante)
        check(self)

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
