"""Leaving calls to be made. One that cannot go in private joins a queue of mentions."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.core.context import Context, Due
from storage.core import due
from storage.core.due import Item

GATHER_SECONDS = 3
"""A mention waits so long for others that can share its message."""


class Call(NamedTuple):
    """A kind of call. The key of a private one is its person."""

    private: Due
    mention: Due

    @classmethod
    def named(cls, name: str, subject: str, late_seconds: float) -> "Call":
        return cls(Due(name, subject, late_seconds), Due(f"{name}_mention", subject, late_seconds))


def call(
    context: Context,
    kind: Call,
    subject_id: int,
    group_id: int,
    topic: int | None,
    people: Iterable[int],
    **data: int | None,
) -> None:
    """It replaces any call of this kind about the subject that has not gone out yet."""
    due.cancel(context.tx, kind.mention.name, subject_id=subject_id)
    told = {**data, "topic": topic}
    for person in people:
        context.schedule(
            kind.private, subject_id, group_id, key=person, person_id=person, about=told
        )


def queue_mention(context: Context, kind: Call, refused: Item) -> None:
    waiting = due.find(context.tx, kind.mention.name, refused.subject_id)
    people = dict.fromkeys([*(waiting.data["people"] if waiting else ()), refused.key])
    at = waiting.at if waiting else context.now + GATHER_SECONDS
    _queue(context, kind, refused, list(people), at or None)


def go_on_mentioning(context: Context, kind: Call, sent: Item) -> None:
    """More may have joined the queue while its first were being mentioned."""
    queue = due.find(context.tx, kind.mention.name, sent.subject_id) or sent
    if rest := [person for person in queue.data["people"] if person not in sent.data["covers"]]:
        _queue(context, kind, queue, rest, None)
    else:
        due.cancel(context.tx, kind.mention.name, subject_id=sent.subject_id)


def _queue(context: Context, kind: Call, like: Item, people: list[int], at: float | None) -> None:
    about, place = like.data.get("about", {}), (like.subject_id, like.group_id)
    context.schedule(
        kind.mention, *place, at=at, topic=about.get("topic"), about=about, people=people
    )
