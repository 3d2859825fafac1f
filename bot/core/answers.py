"""What an action answers when it does not act. Each `key` names a sentence in the catalogues."""

from dataclasses import dataclass


class Declined(Exception):
    """A request that is turned down for a reason outside the game."""

    def __init__(self, key: str, **values: str | float) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


class NotInCharge(Declined):
    """Only the people with these names, and the chat's admins, may do that."""

    def __init__(self, hosts: list[str]) -> None:
        super().__init__("host-or-admin" if hosts else "admin-only")
        self.hosts = hosts


@dataclass(init=False)
class Question:
    """The result of an action that needs a second tap.

    The second tap passes it back as `confirmed`. If a figure has changed, it is asked anew.
    """

    key: str
    values: dict[str, int]

    def __init__(self, key: str, **values: int) -> None:
        self.key = key
        self.values = values
