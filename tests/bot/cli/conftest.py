import pytest
from typer.testing import CliRunner

from bot.cli.commands import app


@pytest.fixture
def zhajinhua(bare_folder, own_logging):
    """Run a command in this process. Keywords are its environment."""

    def run(*arguments, stdin=None, **settings):
        environment = {"BOT_API_URL": "http://127.0.0.1:1"} | settings
        return CliRunner().invoke(app, arguments, stdin, environment, catch_exceptions=False)

    return run
