import logging
import sys

import pytest
from telegram.error import TelegramError
from telegram.request import BaseRequest

from bot.config import logs


@pytest.fixture
def logged(own_logging, capsys):
    """Run something under the bot's logging at DEBUG, and give what it wrote."""

    def run(work):
        logs.configure("DEBUG", ["hunter2"])
        work()
        return capsys.readouterr().err

    return run


def failure():
    try:
        raise ValueError("The token `1:hunter2` was rejected")
    except ValueError as error:
        return error


def test_a_secret_is_blanked_in_arguments_and_tracebacks(logged):
    log = logging.getLogger("bot.anything")
    text = logged(lambda: log.debug("Calling %s", "/bot1:hunter2/getMe", exc_info=failure()))
    assert "DEBUG Calling /bot1:[secret]/getMe" in text
    assert "ValueError: The token `1:[secret]` was rejected" in text
    assert "hunter2" not in text


def test_a_secret_is_blanked_when_the_program_dies_of_an_error(logged):
    text = logged(lambda: sys.excepthook(ValueError, failure(), None))
    assert "ValueError: The token `1:[secret]` was rejected" in text
    assert "hunter2" not in text


@pytest.mark.parametrize("library", ["httpx", "telegram.Bot", "aiosqlite", "sqlalchemy.engine"])
def test_libraries_log_no_payloads_even_at_debug(logged, library):
    assert logged(lambda: logging.getLogger(library).info("A♠ K♦ 10♣")) == ""


def test_a_response_that_was_cut_short_is_not_logged(logged):
    def parse():
        with pytest.raises(TelegramError):
            BaseRequest.parse_json_payload(b'{"result": [{"message": {"text": "private ta')

    assert logged(parse) == ""
