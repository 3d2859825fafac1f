"""`zhajinhua simulate`: computer players and plain strategies meet in a duplicate match."""

import json
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer
from rich.console import Console
from rich.progress import track

from engine.computer import STACK_ANTES, STRATEGIES, Score, play_deals, scores
from engine.record import rules_from_json
from engine.rules import MIN_PLAYERS, Rules

DEFAULT_HANDS = 10_000
MIN_DEALS = 2
"""One deal is one sample, and an interval needs two."""
_EXAMPLE = """'{"seats": 9, "special": "aces"}'"""
_NAMES = ", ".join(STRATEGIES)


def simulate(
    players: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PLAYER PLAYER...",
            help=f"{MIN_PLAYERS} or more, one to a seat, of: {_NAMES}. A name may be repeated.",
            show_default=False,
        ),
    ] = None,
    hands: Annotated[
        int, typer.Option(metavar="N", help="Hands to play, rounded up to whole deals.")
    ] = DEFAULT_HANDS,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed plays the same match.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    rules: Annotated[
        str,
        typer.Option(
            metavar="JSON", help=f"Rules as in a hand record: {_EXAMPLE}", show_default=False
        ),
    ] = "{}",
) -> None:
    """Measure computer players against each other.

    Each deal is replayed with the seats rotated and with fresh stacks.
    """
    names, chosen = players or [], _read_rules(rules)
    _check(names, hands, chosen.seats)
    deals = -(-hands // len(names))
    gains = play_deals([STRATEGIES[name] for name in names], deals, seed, chosen)
    if sys.stderr.isatty():
        gains = iter(track(gains, "Playing", deals, console=Console(stderr=True), transient=True))
    results = list(zip(names, scores(gains), strict=True))
    typer.echo(_json(results) if as_json else _table(results, deals, seed))


def _read_rules(text: str) -> Rules:
    try:
        return rules_from_json(json.loads(text))
    except (json.JSONDecodeError, RecursionError):
        _refuse(f"--rules must be JSON, as in {_EXAMPLE}")
    except ValueError as error:
        _refuse(f"in --rules, {error}")


def _check(names: Sequence[str], hands: int, seats: int) -> None:
    for name in names:
        if name not in STRATEGIES:
            _refuse(f"{name[:40]!r} is no player: choose from {_NAMES}")
    if not MIN_PLAYERS <= len(names) <= seats:
        hint = 'or set "seats" in --rules' if len(names) > seats else f"from {_NAMES}"
        _refuse(f"name {MIN_PLAYERS} to {seats} players, not {len(names)}, {hint}")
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
