"""Faults that a test can inject through `Telegram.interceptor`."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Self

from bot.sandbox import errors

NO_RESPONSE = 0
"""The status of a call that never reached Telegram."""


@dataclass(frozen=True, slots=True)
class Fault:
    """What befalls one call. ``Fault(403, "Forbidden: …")`` is any refusal that you like."""

    status: int
    description: str
    retry_after: int | None = None
    takes_effect: bool = False

    @classmethod
    def too_many_requests(cls, retry_after: int) -> Self:
        error = errors.too_many_requests(retry_after)
        return cls(error.status, error.description, retry_after)

    @classmethod
    def server_error(cls, status: int = 502) -> Self:
        return cls(status, HTTPStatus(status).phrase)

    @classmethod
    def timeout_before(cls) -> Self:
        """The request is lost: nothing happens, and the caller waits in vain."""
        return cls(NO_RESPONSE, "The request was lost")

    @classmethod
    def timeout_after(cls) -> Self:
        """The response is lost: the call takes effect, and the caller waits in vain."""
        return cls(NO_RESPONSE, "The response was lost", takes_effect=True)

    def as_error(self) -> errors.ApiError:
        parameters = {} if self.retry_after is None else {"retry_after": self.retry_after}
        return errors.ApiError(self.status, self.description, **parameters)
