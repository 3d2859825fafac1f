import re
from pathlib import Path

import pytest

from bot.config.errors import CannotRun, MissingToken
from bot.config.settings import NAMES, Settings, StorageSettings, load

pytestmark = pytest.mark.usefixtures("bare_folder")

EXAMPLE = (Path(__file__).parents[3] / ".env.example").read_text()
TOKEN = "123456:ABC-def_secret"
CLEAN = f"BOT_TOKEN={TOKEN}\nTURN_SECONDS=30\nALLOWED_CHATS=-1001,-1002\nLOG_LEVEL=DEBUG\n"


def saved(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load(Settings)


def refusal(content):
    with pytest.raises(CannotRun) as refused:
        saved(content)
    (line,) = str(refused.value).splitlines()
    assert "secret" not in line
    return line


def test_the_example_lists_exactly_the_settings_and_explains_each():
    assert sorted(re.findall(r"^#?(\w+)=", EXAMPLE, re.MULTILINE)) == sorted(NAMES)
    assert sorted(re.findall(r"^# .+\n#?(\w+)=", EXAMPLE, re.MULTILINE)) == sorted(NAMES)


def test_the_example_shows_the_defaults():
    filled = EXAMPLE.replace("\nBOT_TOKEN=", f"\nBOT_TOKEN={TOKEN}")
    assert saved(re.sub(r"#(\w+=)", r"\1", filled)) == saved(f"BOT_TOKEN={TOKEN}")


def test_the_example_as_it_stands_lacks_only_the_token():
    with pytest.raises(MissingToken):
        saved(EXAMPLE)
    assert load(StorageSettings).database_url == "sqlite+aiosqlite:///zhajinhua.db"


VARIANTS = {
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "PowerShell's UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
    "blank lines and comments": "\n# 炸金花\n" + CLEAN.replace("\n", "  # mine\n\n \t\n"),
    "double quotes": re.sub("=(.*)", r'="\1"', CLEAN),
    "single quotes": re.sub("=(.*)", r"='\1'", CLEAN),
    "curly quotes": re.sub("=(.*)", r"=“\1”", CLEAN),
    "spaces": re.sub("(.*)=(.*)", r"  \1 = \2 ", CLEAN).replace(",", " , "),
    "export": re.sub("(?m)^(?=.)", "export ", CLEAN),
    "lower case": CLEAN.lower().replace(TOKEN.lower(), TOKEN),
    "full-width": CLEAN.replace("30", "３０").replace(",", "，").replace(":", "："),
    "invisible marks": re.sub("=(.*)", "=\u2068\\1\u2069\u200b", CLEAN),
    "minus signs": CLEAN.replace("-100", "−100"),
    "a list": CLEAN.replace("-1001,-1002", '["-1001", "-1002"]'),
    "empty values": CLEAN + "PROXY_URL=\nHEALTH_PORT=''\nDATABASE_URL=\" \"\n",
    "another program's settings": CLEAN + "POSTGRES_PASSWORD=x\nDATABASE_USER=x\nPORT=80\n",
}


@pytest.mark.parametrize("content", VARIANTS.values(), ids=VARIANTS)
def test_a_file_reads_as_it_was_meant(content):
    settings = saved(content)
    assert settings == saved(CLEAN)
    assert (settings.bot_token, settings.allowed_chats) == (TOKEN, {-1001, -1002})


def test_the_environment_wins_and_may_keep_its_quotes_as_in_docker(monkeypatch):
    monkeypatch.setenv("TURN_SECONDS", '"20"')
    monkeypatch.setenv("PROXY_URL", '""')
    settings = saved(CLEAN)
    assert (settings.turn_seconds, settings.proxy_url) == (20, None)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("BOT_TOKEN=secret", "BOT_TOKEN must look like"),
        (f"BOT_TOKEN=<{TOKEN}>", "BOT_TOKEN must look like"),
        ("TURN_SECONDS=0", "TURN_SECONDS should be greater than or equal to 1"),
        ("TURN_SECONDS=45s", "TURN_SECONDS should be a valid number"),
        ("TURN_SECONDS=nan", "TURN_SECONDS should be"),
        ("NEXT_HAND_SECONDS=-1", "NEXT_HAND_SECONDS should be"),
        ("LOG_LEVEL=loud", "LOG_LEVEL should be 'DEBUG', 'INFO', 'WARNING' or 'ERROR'"),
        ("ALLOWED_CHATS=@friends", "ALLOWED_CHATS must be chat ids"),
        ("HEALTH_PORT=70000", "HEALTH_PORT should be less than"),
        ("WEBHOOK_URL=example.org", "WEBHOOK_URL must be an address that starts with https://"),
        ("PROXY_URL=socks4://mei:secret@127.0.0.1:1", "PROXY_URL must be an address"),
        ("PROXY_URL=http://127.0.0.1:port", "PROXY_URL must be an address"),
        ("BOT_API_URL=http://127.0.0.1/bot", "BOT_API_URL must be the server alone"),
        (f"BOT_API_URL=http://127.0.0.1/bot{TOKEN}/", "BOT_API_URL must be the server alone"),
        ("DATABASE_URL=mysql://mei:secret@127.0.0.1/x", "DATABASE_URL must start with"),
        ("DATABASE_URL=postgresql://mei:my@secret@127.0.0.1/x", "DATABASE_URL has a bad host"),
        ("DATABASE_URL=postgresql://127.0.0.1:99999/x", "DATABASE_URL has a bad host or port"),
        ("DATABASE_URL=postgresql://127.0.0.1/x?schema=a", "DATABASE_URL has an option, schema,"),
        ('DATABASE_URL="sqlite:///C:\\temp\\bot.db"', "DATABASE_URL holds a line break or a tab"),
    ],
)
def test_a_wrong_setting_is_named_and_not_quoted(line, fault):
    assert refusal(CLEAN + line).startswith(fault)


@pytest.mark.parametrize(
    "line", ["ALLOWED_CHATS: -1001", "ALLOWED_CHATS＝-1001", 'ALLOWED_CHATS="-1001', TOKEN]
)
def test_a_line_that_cannot_be_read_is_not_passed_over(line):
    content = f"BOT_TOKEN={TOKEN}\r\n\r\n\r\n{line}\r\n"
    assert refusal(content) == "Line 4 of .env is not of the form NAME=value."


@pytest.mark.parametrize("name", ["ALLOWED_CHAT", "allowed-chats", "\ufeffALLOWED_CHATS"])
def test_a_misspelt_name_does_not_leave_a_private_bot_open(name):
    content = f"BOT_TOKEN={TOKEN}\n{name}=-1001"
    assert refusal(content) == "Line 2 of .env names no setting. The nearest is ALLOWED_CHATS."


@pytest.mark.parametrize("encoding", ["gbk", "utf-16-le"])
def test_a_file_in_another_encoding_is_refused(encoding):
    assert refusal(f"{CLEAN}# 炸金花".encode(encoding)).startswith(".env is not UTF-8")


def test_notepads_ending_is_pointed_out():
    Path(".env.txt").write_text(CLEAN)
    with pytest.raises(CannotRun, match=r"Rename \.env\.txt to \.env"):
        load(Settings)


def test_settings_do_not_show_their_secrets():
    urls = "DATABASE_URL=postgresql://a:secret1@127.0.0.1/x\nPROXY_URL=http://a:secret2@127.0.0.1"
    settings = saved(CLEAN + urls)
    assert "secret" not in repr(settings)
    assert {"ABC-def_secret", "secret1", "secret2"} < set(settings.secrets)
