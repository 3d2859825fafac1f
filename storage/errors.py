"""How storage fails. Each message is one line that the operator can act on."""


class StorageError(Exception):
    """The database cannot be used."""


class Unavailable(StorageError):
    """The database is locked, full or out of reach. The same work may succeed later."""


class InUse(StorageError):
    """Another bot is running on this database."""

    def __init__(self) -> None:
        super().__init__("Another zhajinhua is already running on this database. Stop it first.")
