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


def warnings():
    said = []
    load(Settings, said.append)
    return said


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


MISNAMED = [
    "ALLOWED_CHAT_IDS=-1001",
    "ALLOWED_CHAT_ID=0",
    "ALLOWED_GROUPS=-1001,-1002",
    "allowed_group_ids=1001234567890",
    "ALLOWED_GROUPS=@friday_night",
    "ALOWED_GROUPS=－１００１",
    "ＡＬＬＯＷＥＤ＿ＣＨＡＴＳ=-1001",
    "ZHAJINHUA_ALLOWED_CHATS=-1001",
    "CHAT_WHITELIST=[-1001]",
    "允许的群=-1001",
]
OTHER_PROGRAMS = [
    "ALLOWED_HOSTS=web-100.example.org",
    "ALLOWED_PORTS=8000-9000",
    "ALLOWED_GROUPS=wheel,1000",
    "ALLOWED_USERS=123456789",
    "ALLOW_GROUP_CHATS=0",
    "ALLOWED_RETRIES=-1",
    "ALLOWED_CHAT_IDS=",
    "TELEGRAM_CHAT_ID=-1001234567890",
    "WEATHER_ALLOWED_CHATS=-1001234567890",
]


@pytest.mark.parametrize("line", MISNAMED)
def test_another_name_for_the_allowed_chats_does_not_leave_the_bot_open(line):
    name = line.partition("=")[0]
    assert refusal(f"BOT_TOKEN={TOKEN}\nALLOWED_CHATS=\n{line}") == (
        f"The bot would be open to every group. '{name}' on line 3 of .env is no setting. "
        "The nearest is ALLOWED_CHATS."
    )


@pytest.mark.parametrize("line", [*MISNAMED, "ALLOWED_CHAT=-1001", "ALLOWED_CHAST=-1001"])
def test_nor_does_a_variable_and_a_bot_that_is_private_anyway_starts(monkeypatch, line):
    name, value = line.split("=")
    monkeypatch.setenv(name, value)
    assert f"'{name}' in the environment is no setting" in refusal(f"BOT_TOKEN={TOKEN}")
    assert load(StorageSettings).database_url  # The night's backup is still made.
    assert saved(CLEAN).allowed_chats == {-1001, -1002}
    assert [name in warning for warning in warnings()] == [True]


@pytest.mark.parametrize("line", OTHER_PROGRAMS)
def test_another_programs_variable_does_no_harm(monkeypatch, line):
    monkeypatch.setenv(*line.split("="))
    monkeypatch.setenv("ALLOWED_CHARS", "a-z")
    assert saved(f"BOT_TOKEN={TOKEN}\nPORT=1\nPORT=2\n{line}").allowed_chats == set()
    assert warnings() == []


def test_of_two_lines_for_one_setting_the_later_counts_and_both_are_named():
    assert saved(f"{CLEAN}\nallowed_chats=-1003").allowed_chats == {-1003}
    assert warnings() == [
        "Lines 3 and 6 of .env both set ALLOWED_CHATS, and only the later counts. "
        "Make them one line."
    ]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("BOT_TOKEN", "BOT_TOKEN is not set. Lines 1 and 5 of .env both set BOT_TOKEN"),
        ("ALLOWED_CHATS", "The bot would be open to every group. Lines 3 and 5 of .env both set"),
    ],
)
def test_an_empty_line_does_not_undo_the_token_or_the_allowed_chats(name, said):
    assert refusal(f"{CLEAN}{name}=").startswith(said)


def test_lines_may_be_added_below_the_examples_empty_ones_and_repeated():
    assert saved(EXAMPLE + CLEAN + CLEAN).bot_token == TOKEN
    assert warnings() == []


def test_a_token_under_a_full_width_name_is_pointed_out():
    assert "line 1 of .env is no setting" in refusal(f"ＢＯＴ＿ＴＯＫＥＮ={TOKEN}")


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
