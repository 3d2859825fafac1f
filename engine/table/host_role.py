"""The host's role, which never stays with someone who has gone."""

from dataclasses import replace

from engine.table.money import PlayerId
from engine.table.state import Table


def step_down(table: Table, player: PlayerId, *, for_good: bool) -> Table:
    """If `player` is the host, pass that on. One who may come back keeps it while nobody sits."""
    if player != table.host:
        return table
    return appoint(replace(table, host=None if for_good else player, host_wanted=True))


def appoint(table: Table) -> Table:
    """Make the longest-seated person in play the host, if one is wanted."""
    if not (table.host_wanted and table.staying):
        return table
    host = (table.in_play or table.staying)[0]
    told = table if host == table.host else table.tell(host, None)
    return replace(told, host=host, host_wanted=False)
