"""Telling several listeners the same news."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVar

_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Subscribers(Generic[_T]):
    """They hear in the order in which they subscribed. One that fails harms no other."""

    def __init__(self, *subscribers: Callable[[_T], object]) -> None:
        self._subscribers = list(subscribers)

    def add(self, *subscribers: Callable[[_T], object]) -> None:
        self._subscribers += subscribers

    def publish(self, news: _T) -> None:
        for subscriber in self._subscribers:
            try:
                subscriber(news)
            except Exception:
                log.exception("A subscriber failed.")
