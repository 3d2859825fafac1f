"""`status`: whom the bot serves, and who is playing. It shows no card and no player's name."""

import json
import time
from importlib.metadata import version
from typing import Any

from bot.cli.books import read
from bot.cli.output import printing
from bot.config.settings import ServingSettings, load
from bot.layout.names import title_of
from bot.locales import DEFAULT_LANGUAGE, words
from storage.core import groups
from storage.core.groups import Group
from storage.db.database import Transaction
from storage.history import activity
from storage.history.activity import Activity
from storage.tables import rooms
from storage.tables.rooms import Room

DAYS = 7


def show_status(*, as_json: bool) -> None:
    settings = load(ServingSettings)
    found = read(lambda tx: _status(tx, settings.allowed_chats))
    with printing():
        print(json.dumps(found) if as_json else _readable(found, settings.whom_it_serves))


def _status(tx: Transaction, allowed: frozenset[int]) -> dict[str, Any]:
    lately = activity.by_group(tx, since=time.time() - DAYS * 24 * 3600)
    open_rooms = [room for room in rooms.every(tx) if not room.table.closed]

    def of_group(group: Group) -> dict[str, Any]:
        hands, players = lately.get(group.id, Activity())
        return {
            "chat": group.chat_id,
            "title": title_of(group, words(DEFAULT_LANGUAGE)),
            "served": not allowed or any(map(group.is_chat, allowed)),
            "tables": [_table(room) for room in open_rooms if room.group.id == group.id],
            "players": players,
            "hands": hands,
        }

    listed = [of_group(group) for group in groups.every(tx).values() if not group.is_private]
    return {
        "version": version("zhajinhua"),
        "allowed_chats": sorted(allowed) or None,
        "days": DAYS,
        "groups": sorted(listed, key=lambda group: (not group["tables"], -group["hands"])),
        "practice_tables": sum(room.group.is_private for room in open_rooms),
    }


def _table(room: Room) -> dict[str, Any]:
    table = room.table
    state = "paused" if table.pause else "playing" if table.running else "waiting"
    return {
        "topic": room.topic,
        "state": state,
        "seated": len(table.seats),
        "hand": table.hands_dealt,
    }


def _readable(status: dict[str, Any], whom_it_serves: str) -> str:
    lines = [f"zhajinhua {status['version']} serves {whom_it_serves}."]
    for group in status["groups"]:
        mark = "" if group["served"] else ", not served"
        lines += ["", f"{group['title']} ({group['chat']}{mark})"]
        for table in group["tables"]:
            place = f" in topic {table['topic']}" if table["topic"] else ""
            hand = f", hand {table['hand']}" if table["hand"] else ""
            lines.append(f"  Table{place}: {table['state']}, {table['seated']} seated{hand}")
        if not group["tables"]:
            lines.append("  No table is open.")
        lines.append(f"  Last {DAYS} days: players {group['players']:,}, hands {group['hands']:,}")
    totals = f"Groups: {len(status['groups']):,}. Practice tables: {status['practice_tables']}."
    return "\n".join([*lines, "", totals])
