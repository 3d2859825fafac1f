"""`zhajinhua simulate`: computer players and plain strategies meet in a duplicate match."""

import json
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer
from rich.console import Console
from rich.progress import track

from engine.computer import STACK_ANTES, STRATEGIES, Score, play_deals, scores
from engine.rules import MAX_PLAYERS, MIN_PLAYERS

DEFAULT_HANDS = 10_000
MIN_DEALS = 2
"""One deal is one sample, and an interval needs two."""
_NAMES = ", ".join(STRATEGIES)


def simulate(
    players: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PLAYER PLAYER...",
            help=f"{MIN_PLAYERS} to {MAX_PLAYERS} of: {_NAMES}. A name may be repeated.",
            show_default=False,
        ),
    ] = None,
    hands: Annotated[
        int, typer.Option(metavar="N", help="Hands to play, rounded up to whole deals.")
    ] = DEFAULT_HANDS,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed plays the same match.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Measure computer players against each other.

    Each deal is replayed with the seats rotated, under the default rules and with fresh stacks.
    """
    names = players or []
    _check(names, hands)
    deals = -(-hands // len(names))
    gains = play_deals([STRATEGIES[name] for name in names], deals, seed)
    if sys.stderr.isatty():
        gains = iter(track(gains, "Playing", deals, console=Console(stderr=True), transient=True))
    results = list(zip(names, scores(gains), strict=True))
    typer.echo(_json(results) if as_json else _table(results, deals, seed))


def _check(names: Sequence[str], hands: int) -> None:
    for name in names:
        if name not in STRATEGIES:
            _refuse(f"{name[:40]!r} is no player: choose from {_NAMES}")
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        _refuse(f"name {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(names)}, from {_NAMES}")
    if hands < (least := MIN_DEALS * len(names)):
        _refuse(f"--hands must be at least {least} for {len(names)} players, not {hands}")


def _refuse(reason: str) -> NoReturn:
    typer.echo(f"Error: {reason}.", err=True)
    raise typer.Exit(2)


def _json(results: Sequence[tuple[str, Score]]) -> str:
    return json.dumps({"players": [{"name": name, **score._asdict()} for name, score in results]})


def _table(results: Sequence[tuple[str, Score]], deals: int, seed: int) -> str:
    return "\n".join(
        [
            f"{deals * len(results):,} hands ({deals:,} deals), "
            f"stacks of {STACK_ANTES} antes, seed {seed}",
            f"{'player':<8}{'antes per hand':>16}{'95% interval':>14}",
            *(
                f"{name:<8}{score.antes_per_hand:>+16.3f}{f'± {score.ci95:.3f}':>14}"
                for name, score in results
            ),
        ]
    )
