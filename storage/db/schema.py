"""The tables that features share. One that a single feature keeps is in `storage.club`.

Times are Unix seconds, and every constraint has a name.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite numbers rows by itself only in a column that is called INTEGER, which has 64 bits there.
Id = BigInteger().with_variant(Integer, "sqlite")

groups = Table(
    "groups",
    metadata,
    Column("id", Id, primary_key=True),
    Column("chat_id", BigInteger, unique=True),
    Column("former_chat_id", BigInteger, unique=True),
    Column("title", Text, nullable=False),
    Column("language", Text),
    Column("choices", JSON, nullable=False),
    Column("refused", Boolean, nullable=False),
    Column("language_is_final", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

people = Table(
    "people",
    metadata,
    Column("id", Id, primary_key=True),
    Column("user_id", BigInteger, unique=True),
    Column("name", Text, nullable=False),
    Column("username", Text),
    Column("buzz", Text, nullable=False, server_default="late"),
    Column("language", Text),
    Column("app_language", Text),
)

members = Table(
    "members",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True, index=True),
    Column("refills", Integer, nullable=False),
    Column("daily_at", BigInteger),
)

accounts = Table(
    "accounts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("balance", BigInteger, nullable=False),
    CheckConstraint("balance >= 0 OR name = 'house'", name="no_debt"),
)

transfers = Table(
    "transfers",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("source", ForeignKey("accounts.name"), nullable=False),
    Column("target", ForeignKey("accounts.name"), nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("cause", Text, nullable=False),
    Column("table_id", BigInteger),
    Column("hand_number", Integer),
    CheckConstraint("amount > 0", name="positive"),
    Index(None, "table_id", "hand_number"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Id, primary_key=True),
    Column("group_id", ForeignKey("groups.id"), nullable=False),
    Column("topic", BigInteger),
    Column("state", JSON, nullable=False),
    Column("message_ids", JSON, nullable=False),
    Column("set_aside_for", Text),  # What is wrong with a table that is kept, but never played.
    # Old buttons and the ledger name a table by its id, so an id is never used twice.
    sqlite_autoincrement=True,
)

hands = Table(
    "hands",
    metadata,
    Column("id", Id, primary_key=True),
    Column("group_id", ForeignKey("groups.id"), nullable=False),
    Column("table_id", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("players", JSON, nullable=False),
    Column("record", JSON, nullable=False),
    # Whether its achievements were granted. Of the hands of older releases, that is not known.
    Column("is_judged", Boolean, nullable=False, server_default=false()),
    Index(None, "group_id", "id"),
    Index(None, "table_id", "number", unique=True),
)

# A member's play summed by the hour, and for all time under the hour -1, so that rankings and
# statistics do not slow down as the hands pile up.
tallies = Table(
    "tallies",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("hour", Integer, primary_key=True),
    Column("hands", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("blind", Integer, nullable=False),
    Column("net", BigInteger, nullable=False),
    Column("ranked_hands", Integer, nullable=False),
    Column("ranked_net", BigInteger, nullable=False),
    Column("biggest_pot", BigInteger, nullable=False),
    Column("best_shown", BigInteger, nullable=False),
    Index(None, "group_id", "hour"),
)

# A table's play, summed up hand by hand. It has the table's id, and outlives its room.
evenings = Table(
    "evenings",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),
    Column("group_id", ForeignKey("groups.id"), nullable=False),
    Column("began_at", BigInteger, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("last_hand_id", BigInteger, nullable=False),
    Column("pictured", Integer),
    Column("scores", JSON, nullable=False),
    Column("paused_seconds", Integer, nullable=False),
    Index(None, "group_id", "id"),
)

# Everyone's net after so many hands of an evening, in the order of the players in its scores.
evening_nets = Table(
    "evening_nets",
    metadata,
    Column("evening_id", ForeignKey("evenings.id"), primary_key=True),
    Column("hands", Integer, primary_key=True),
    Column("nets", JSON, nullable=False),
)

attendances = Table(
    "attendances",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("evening_id", ForeignKey("evenings.id"), primary_key=True),
)

# One row for each person in each hand.
gains = Table(
    "gains",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("hand_id", ForeignKey("hands.id"), primary_key=True),
    Column("net", BigInteger, nullable=False),
    Index(None, "person_id", "hand_id"),
)

# The tables whose hands after a number a running figure has not counted yet.
backlog = Table(
    "backlog",
    metadata,
    Column("table_id", BigInteger, primary_key=True),
    Column("figure", Text, primary_key=True),
    Column("counted", Integer, nullable=False),
)

# The columns are explained in `storage.core.due`.
due = Table(
    "due",
    metadata,
    Column("id", Id, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("subject_id", BigInteger, nullable=False),
    Column("key", BigInteger, nullable=False),
    Column("group_id", ForeignKey("groups.id"), nullable=False),
    Column("topic", BigInteger),
    Column("person_id", ForeignKey("people.id")),
    Column("at", BigInteger, index=True),
    Column("until", BigInteger, nullable=False),
    Column("data", JSON, nullable=False),
    Column("version", Integer, nullable=False),
    Column("message", JSON(none_as_null=True)),
    Index(None, "kind", "subject_id", "key", unique=True),
    sqlite_autoincrement=True,
)

updates = Table(
    "updates",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
)
