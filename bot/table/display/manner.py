"""Ways to show a table, for when Telegram refuses it and does not say why."""

from typing import NamedTuple


class Manner(NamedTuple):
    is_plain: bool
    may_edit: bool = True
    may_post: bool = True


MANNERS = (
    Manner(is_plain=False),
    Manner(is_plain=True),
    Manner(is_plain=True, may_edit=False),
    Manner(is_plain=True, may_post=False),
)
"""Each refusal moves on to the next. A new hand begins with the first."""
