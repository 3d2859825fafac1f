"""How storage fails. Each message is one line that the operator can act on."""

from pathlib import Path


class StorageError(Exception):
    """The database cannot be used."""


class Unavailable(StorageError):
    """The database is locked, full or out of reach. The same work may succeed later."""


class InUse(StorageError):
    """Another bot is running on this database."""

    def __init__(self) -> None:
        super().__init__("Another zhajinhua is already running on this database. Stop it first.")


class LockLost(StorageError):
    """A file that we held is gone, so another bot may be running on the database."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} was deleted or replaced while the bot ran, so it has stopped. "
            "Start it again, unless another is running."
        )


class Corrupt(StorageError):
    """The database's own structure is broken. Trying again cannot help."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"The database is damaged ({cause}). Check DATABASE_URL, or keep a copy of it "
            "and restore your newest backup: see Backups in docs/hosting.md."
        )
