"""Logging that holds no token, no cards and no chat."""

import logging
import sys
from collections.abc import Sequence


class RedactingFormatter(logging.Formatter):
    """Blanks out secrets in the finished line, so that tracebacks are covered too."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._secrets)


def redact(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "[secret]")
    return text


def configure(level: str, secrets: Sequence[str]) -> None:
    """Log to standard error.

    `level` is for our own loggers alone. Below WARNING, the libraries log whole messages and rows.
    """
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    # It logs any response that is not JSON whole. The error that follows is logged anyway.
    logging.getLogger("telegram.request").setLevel(logging.CRITICAL)
    sys.excepthook = lambda kind, error, _: logging.critical("The bot failed.", exc_info=error)
    for package in ("bot", "storage"):
        logging.getLogger(package).setLevel(level)
