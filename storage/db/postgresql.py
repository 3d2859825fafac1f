"""What is particular to PostgreSQL: libpq's options, the lock, poolers, encoding and rights."""

import os
import secrets
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode
from uuid import uuid4

import certifi
from sqlalchemy import URL, Connection, NullPool, event, func, select, text
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.db.errors import InUse, StorageError
from storage.db.schema import metadata

WAIT_SECONDS = 10
NO_CHANNEL_BINDING = (
    "DATABASE_URL asks for channel_binding, which the driver lacks. The connection is encrypted. "
    "To be sure of the server too, put sslrootcert=system, or your provider's file, in its place."
)

_LOCK = 0x7A6A68  # "zjh"
_TLS_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_CHOICES = {
    "ssl": _TLS_MODES,
    "channel_binding": ("disable", "prefer", "require"),
    "sslnegotiation": ("postgres", "direct"),
}
_AS_ARGUMENTS = ("host", "port", "user", "password", "passfile", "target_session_attrs")
_AS_DSN = (  # asyncpg reads these only from an address of its own.
    "sslrootcert",
    "sslcert",
    "sslkey",
    "sslpassword",
    "sslcrl",
    "sslnegotiation",
    "application_name",
    "options",
)
OPTIONS = frozenset({*_CHOICES, *_AS_ARGUMENTS, *_AS_DSN, "connect_timeout"})

# A schema that we may not use is left out of the search path, and so there may be no current one.
_OUR_PLACE = text("""
    SELECT current_database(), quote_ident(current_user),
        quote_ident(coalesce(current_schema(), 'public')),
        has_schema_privilege(current_schema(), 'CREATE'),
        pg_is_in_recovery() OR current_setting('default_transaction_read_only')::boolean
""")
_OUR_TABLES = text("""
    SELECT relname AS name, pg_has_role(relowner, 'USAGE') AS is_ours,
        CASE relname WHEN 'alembic_version' THEN has_table_privilege(t.oid, 'SELECT') ELSE (
            SELECT bool_and(has_table_privilege(t.oid, verb))
            FROM unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS verb
        ) AND (
            SELECT bool_and(has_sequence_privilege(seqrelid, 'USAGE, UPDATE')) IS NOT FALSE
            FROM pg_sequence JOIN pg_depend ON objid = seqrelid WHERE refobjid = t.oid
        ) END AS is_usable
    FROM pg_class t WHERE relname = ANY(:names) AND pg_table_is_visible(t.oid) ORDER BY relname
""")


def check_options(url: URL) -> None:
    """Raise `ValueError` for an option's value that cannot be used."""
    options = _options(url)
    for name, choices in _CHOICES.items():
        if options.get(name, choices[0]) not in choices:
            written = "sslmode" if name == "ssl" else name
            raise ValueError(f"must have one of these as {written}: {', '.join(choices)}")
    if not options.get("connect_timeout", "0").isdecimal():
        raise ValueError("must have a whole number of seconds as connect_timeout")


def lacks_channel_binding(url: URL) -> bool:
    return _options(url).get("channel_binding") == "require"


def create_engine(url: URL, arguments: dict[str, Any], **options: Any) -> AsyncEngine:
    """An engine that connects as libpq would for this address, with the driver's `arguments`."""
    plain = url.difference_update_query(OPTIONS.difference(_AS_ARGUMENTS))
    try:
        return create_async_engine(plain, connect_args=_arguments(url) | arguments, **options)
    except ImportError:
        raise StorageError('PostgreSQL needs its driver: pip install ".[postgres]"') from None


def hold_lock(engine: AsyncEngine, wait_seconds: float) -> None:
    """Have each connection of `engine` hold the lock that keeps a second bot out."""
    # A second lock, which only this engine takes, tells our own old connection from a rival's.
    ours = secrets.randbits(31)

    @event.listens_for(engine.sync_engine, "connect")
    def claim(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        # The server must notice a connection that died silently, or its lock would stay.
        for setting in ("idle = 10", "interval = 5", "count = 3"):
            cursor.execute(f"SET tcp_keepalives_{setting}")
        cursor.execute(f"SET lock_timeout = '{wait_seconds}s'")
        cursor.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory' "
            f"AND (classid, objid, objsubid) = ({_LOCK}, {ours}, 2) AND pid <> pg_backend_pid()"
        )
        if cursor.fetchone():
            cursor.execute(f"SELECT pg_advisory_lock({_LOCK})")  # It is free once that has gone.
        cursor.execute(f"SELECT pg_try_advisory_lock({_LOCK}), pg_advisory_lock({_LOCK}, {ours})")
        claimed, _ = cursor.fetchone()
        connection.commit()
        if not claimed:
            raise InUse


async def refuse_transaction_pooler(url: URL) -> None:
    """Raise unless each of two connections keeps a server process of its own.

    A pooler that lends the latest process gives both the same one, and a pooler that takes turns
    gives one connection several.
    """
    arguments = {
        "command_timeout": WAIT_SECONDS,
        # Behind such a pooler, statements of the usual names are left over from other clients.
        "prepared_statement_name_func": lambda: f"probe_{uuid4().hex}",
        "prepared_statement_cache_size": 0,
        "statement_cache_size": 0,
    }
    engine = create_engine(url, arguments, poolclass=NullPool)
    seen: list[int | None] = []
    async with engine.connect() as first, engine.connect() as second:
        for connection in (first, first, second, second, first):
            async with connection.begin():
                seen.append(await connection.scalar(select(func.pg_backend_pid())))
    if not seen[0] == seen[1] == seen[4] != seen[2] == seen[3]:
        raise StorageError(
            "DATABASE_URL leads to a pooler in transaction mode, through which the bot cannot hold "
            "its lock. Use the database's direct address, or a pooler in session mode."
        )


def check_encoding(tx: Connection) -> None:
    """Raise unless the database can hold any name. SQL_ASCII stores whatever bytes it is given."""
    encoding = tx.scalar(select(func.current_setting("server_encoding")))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StorageError(
            f"The database's encoding is {encoding}, which cannot hold every player's name. "
            "Make another with `createdb --encoding=UTF8 --locale=C --template=template0 NAME`, "
            "and move any games into it with pg_dump."
        )


def check_rights(tx: Connection, *, to_migrate: bool) -> None:
    """Raise, with the statements that mend it, if our role cannot do what the bot will."""
    database, role, schema, may_create, is_read_only = tx.execute(_OUR_PLACE).one()
    if is_read_only:
        raise StorageError("The database is read-only. Point DATABASE_URL at the primary server.")
    tables = tx.execute(_OUR_TABLES, {"names": [*metadata.tables, "alembic_version"]}).all()
    mending = []
    if to_migrate and not may_create:
        mending.append(f"GRANT USAGE, CREATE ON SCHEMA {schema} TO {role};")
    if to_migrate:  # Only its owner may alter a table.
        mending += [f"ALTER TABLE {t.name} OWNER TO {role};" for t in tables if not t.is_ours]
    elif not all(table.is_usable for table in tables):
        kinds = ("TABLES", "SEQUENCES")
        mending += [f"GRANT ALL ON ALL {kind} IN SCHEMA {schema} TO {role};" for kind in kinds]
    if mending:
        raise StorageError(
            f"The database's role lacks rights. As an administrator, connect to {database} "
            f"and run: {' '.join(mending)}"
        )


def _options(url: URL) -> dict[str, str]:
    return {name: values[-1] for name, values in url.normalized_query.items()}


def _arguments(url: URL) -> dict[str, Any]:
    """The options as asyncpg takes them. Where it would check less than libpq, TLS is stricter."""
    options = _options(url)
    mode, authority = options.get("ssl", os.environ.get("PGSSLMODE")), options.get("sslrootcert")
    if authority == "system":
        mode = "verify-full"  # Anyone can get some certificate from a public authority.
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
    is_demanding = lacks_channel_binding(url) or (authority and mode != "disable")
    if is_demanding and mode not in ("verify-ca", "verify-full"):
        mode = "require"
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        _check_readable(name, options.get(name))
    rest = urlencode({name: options[name] for name in _AS_DSN if name in options}, quote_via=quote)
    seconds = int(options.get("connect_timeout", 0)) or WAIT_SECONDS
    return {"dsn": f"postgresql://?{rest}", "ssl": mode, "timeout": seconds}


def _check_readable(option: str, file: str | None) -> None:
    try:
        if file:
            Path(file).open("rb").close()
    except OSError as error:
        raise StorageError(
            f"Cannot read {file}, the {option} in DATABASE_URL: {error.strerror}."
        ) from None
