"""Fixtures that keep the developer's settings out of a test, and its logging out of the others."""

import logging
import os
import sys

import pytest

from bot.config.settings import NAMES


@pytest.fixture
def bare_folder(tmp_path, monkeypatch):
    """The working folder, with no `.env` in it and no setting in the environment."""
    for name in list(os.environ):
        if name.upper() in NAMES or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def own_logging(monkeypatch):
    """Undo `logs.configure` afterwards."""
    loggers = [logging.getLogger(name) for name in ("", "bot", "storage", "telegram.request")]
    levels = [logger.level for logger in loggers]
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    yield
    logging.captureWarnings(False)
    for logger, level in zip(loggers, levels, strict=True):
        logger.setLevel(level)
