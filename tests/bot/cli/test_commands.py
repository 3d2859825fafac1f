import socket
from importlib.metadata import version
from pathlib import Path

import pytest

TOKEN = "1:abcdef"


def refusal(finished):
    assert finished.exit_code == 1
    (line,) = finished.output.splitlines()
    return line


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield str(server.getsockname()[1])


def test_the_version(zhajinhua):
    assert zhajinhua("--version").stdout == f"zhajinhua {version('zhajinhua')}\n"


@pytest.mark.parametrize("command", [[], ["run"]])
def test_a_wrong_setting_starts_neither_the_bot_nor_the_demo(zhajinhua, command):
    assert refusal(zhajinhua(*command, BOT_TOKEN="abcdef")).startswith("BOT_TOKEN must look like")


def test_a_health_port_that_is_taken(zhajinhua, busy_port):
    assert refusal(zhajinhua("run", BOT_TOKEN=TOKEN, HEALTH_PORT=busy_port)) == (
        f"Cannot listen on 127.0.0.1:{busy_port}: Address already in use. "
        "Change HEALTH_HOST or HEALTH_PORT."
    )


def test_a_health_host_that_is_no_name(zhajinhua):
    finished = zhajinhua("run", BOT_TOKEN=TOKEN, HEALTH_PORT="8081", HEALTH_HOST="127..1")
    assert refusal(finished).startswith("Cannot listen on 127..1:8081: No such address")


def test_a_demo_port_that_is_taken(zhajinhua, busy_port):
    assert "Address already in use" in refusal(zhajinhua("demo", "--port", busy_port))


@pytest.mark.parametrize("command", [["status"], ["audit"], ["export"], ["backup", "copy.db"]])
def test_the_books_need_no_token_and_create_no_database(zhajinhua, command):
    assert refusal(zhajinhua(*command)).startswith("There is no database at zhajinhua.db")
    assert list(Path().iterdir()) == []


def test_postgresql_is_backed_up_by_its_own_tool(zhajinhua):
    finished = zhajinhua("backup", "copy.db", DATABASE_URL="postgresql://127.0.0.1:1/bot")
    assert "use pg_dump" in refusal(finished)
