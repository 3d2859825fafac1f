"""The games that groups have arranged, and who is coming to each."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    delete,
    insert,
    select,
    update,
)

from storage.core import due
from storage.db import care
from storage.db.care import Forget
from storage.db.database import Transaction
from storage.db.engines import upsert
from storage.db.schema import Id, metadata

MESSAGE_KIND = "game_message"
"""The kind of due item that keeps up a game's message."""

# The columns are explained in `Game`.
games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    Column("group_id", ForeignKey("groups.id"), nullable=False, index=True),
    Column("topic", BigInteger),
    Column("person_id", ForeignKey("people.id")),
    Column("at", BigInteger, nullable=False),
    Column("zone", Text, nullable=False),
    Column("local_time", Text, nullable=False),
    Column("is_weekly", Boolean, nullable=False),
    Column("turn_seconds", Float, nullable=False),
    Column("stage", Text, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("opened_before_at", BigInteger),
    Column("idle_weeks", Integer, nullable=False),
    sqlite_autoincrement=True,  # Old buttons name a game by its id.
)

answers = Table(
    "answers",
    metadata,
    Column("id", Id, primary_key=True),
    Column("game_id", ForeignKey("games.id"), nullable=False),
    Column("person_id", ForeignKey("people.id"), nullable=False),
    Column("answer", Text, nullable=False),
    UniqueConstraint("game_id", "person_id"),
)


class Stage(StrEnum):
    """How far a game has come. The values are stored."""

    UNASKED = auto()
    """A weekly game's next date, of which the group has not been asked yet."""
    ASKED = auto()
    REMINDED = auto()
    BEGUN = auto()
    MISSED = auto()
    """The bot was down, or could open no table."""
    CANCELLED = auto()
    SKIPPED = auto()
    STOPPED = auto()
    """A weekly game at which nobody plays any more."""


class Answer(StrEnum):
    """The values are stored, and buttons carry them."""

    IN = auto()
    MAYBE = auto()
    OUT = auto()


_COMING = (Stage.UNASKED.value, Stage.ASKED.value, Stage.REMINDED.value)


class Game(NamedTuple):
    """One date. Each week of a weekly game is a game of its own."""

    id: int
    group_id: int
    topic: int | None
    person_id: int | None
    """The organiser, until they are forgotten."""
    at: int
    zone: str
    local_time: str
    """As the clocks of `zone` show it, in ISO form. The next week goes by this, and not by `at`."""
    is_weekly: bool
    turn_seconds: float
    """For a group that has chosen no length of a turn."""
    stage: str = Stage.ASKED
    moves: int = 0
    opened_before_at: int | None = None
    """When the week before began, until it is known whether anyone played then."""
    idle_weeks: int = 0

    @property
    def is_coming(self) -> bool:
        return self.stage in _COMING

    @property
    def awaits_review(self) -> bool:
        """Whether it is yet to be decided that the weekly game goes on."""
        return self.stage == Stage.UNASKED or self.opened_before_at is not None


def add(tx: Transaction, game: Game) -> Game:
    row = {name: value for name, value in game._asdict().items() if name != "id"}
    return game._replace(id=tx.execute(insert(games).returning(games.c.id), row).scalar_one())


def save(tx: Transaction, game: Game) -> None:
    tx.execute(update(games).filter_by(id=game.id).values(game._asdict()))


def get(tx: Transaction, game_id: int) -> Game | None:
    row = tx.execute(select(games).filter_by(id=game_id)).first()
    return Game(*row) if row else None


def coming(tx: Transaction, group_id: int) -> list[Game]:
    """In all of a group's topics, the soonest first."""
    query = select(games).filter_by(group_id=group_id).where(games.c.stage.in_(_COMING))
    return [Game(*row) for row in tx.execute(query.order_by(games.c.at, games.c.id))]


def of_group(tx: Transaction, group_id: int) -> list[Game]:
    """Those that are lately over too."""
    return [Game(*row) for row in tx.execute(select(games).filter_by(group_id=group_id))]


def remove(tx: Transaction, game_id: int) -> None:
    tx.execute(delete(answers).filter_by(game_id=game_id))
    tx.execute(delete(games).filter_by(id=game_id))


def answers_to(tx: Transaction, game_id: int) -> dict[int, Answer]:
    """By person, in the order in which they first answered."""
    rows = tx.execute(select(answers).filter_by(game_id=game_id).order_by(answers.c.id))
    return {row.person_id: Answer(row.answer) for row in rows}


def answer(tx: Transaction, game_id: int, person_id: int, given: Answer) -> None:
    key, changed = {"game_id": game_id, "person_id": person_id}, {"answer": given.value}
    new = upsert(tx, answers).values({**key, **changed})
    tx.execute(new.on_conflict_do_update(index_elements=list(key), set_=changed))


def withdraw(tx: Transaction, game_id: int, person_id: int) -> None:
    tx.execute(delete(answers).filter_by(game_id=game_id, person_id=person_id))


def _drop_answers(tx: Transaction, forget: Forget) -> None:
    dropped = delete(answers).filter_by(person_id=forget.person_id)
    _redraw(tx, tx.scalars(dropped.returning(answers.c.game_id)).all())


def _drop_organiser(tx: Transaction, forget: Forget) -> None:
    theirs = update(games).filter_by(person_id=forget.person_id).values(person_id=None)
    _redraw(tx, tx.scalars(theirs.returning(games.c.id)).all())


def _redraw(tx: Transaction, game_ids: Sequence[int]) -> None:
    """The name leaves these games' messages when the runner next looks, within a minute."""
    for game_id in game_ids:
        due.renew(tx, MESSAGE_KIND, game_id, 0)


care.declare(games, on_merge=care.moved(games), on_forget=_drop_organiser)
care.declare(answers, on_forget=_drop_answers)
