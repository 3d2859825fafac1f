"""What the audit hands to each recount."""

from collections.abc import Sequence
from typing import TypeAlias

from engine.table.state import Deal
from storage.history.hands import StoredHand

Replayed: TypeAlias = Sequence[tuple[StoredHand, Deal | None]]
"""A page of hands. One without a deal has been reported, and what counts it is not judged."""
