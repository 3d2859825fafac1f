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
    held_seconds: float = 0
    """How long Telegram waits before it acts. A caller who hangs up meanwhile cancels nothing."""
    late_seconds: float = 0
    """How long it waits between acting and answering."""

    @classmethod
    def too_many_requests(cls, retry_after: int) -> Self:
        error = errors.too_many_requests(retry_after)
        return cls(error.status, error.description, retry_after)

    @classmethod
    def server_error(cls, status: int = 502) -> Self:
        return cls(status, HTTPStatus(status).phrase)

    @classmethod
    def bad_request(cls, reason: str = "SOMETHING_NEW") -> Self:
        """Errors that the Bot API server does not know itself arrive as 400."""
        error = errors.bad_request(reason)
        return cls(error.status, error.description)

    @classmethod
    def flood_wait(cls, seconds: float) -> Self:
        """Telegram waits in silence, and then carries the call out."""
        return cls(HTTPStatus.OK, "The call was held", takes_effect=True, held_seconds=seconds)

    @classmethod
    def late_answer(cls, seconds: float) -> Self:
        """The call takes effect at once, and is answered late."""
        return cls(HTTPStatus.OK, "The answer was late", takes_effect=True, late_seconds=seconds)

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
