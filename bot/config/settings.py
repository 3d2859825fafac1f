"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

import hashlib
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.config import env_file, ignored
from bot.config.env_file import ENV_FILE
from bot.config.errors import CannotRun, MissingToken
from storage.db.engines import parse_url

PROXY_SCHEMES = ("http", "https", "socks5", "socks5h")


def _token(text: str) -> str:
    if not re.fullmatch(r"[0-9]+:[\w-]+", text, re.ASCII):
        raise ValueError("must look like 123456:ABC-def, as @BotFather gave it")
    return text


def _database(text: str) -> str:
    parse_url(text)
    return text


def is_address(text: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(text)
        return bool(parts.scheme in schemes and parts.hostname and parts.port != 0)
    except ValueError:
        return False


def _address(*schemes: str) -> AfterValidator:
    def check(text: str) -> str:
        if not is_address(text, schemes):
            raise ValueError(f"must be an address that starts with {':// or '.join(schemes)}://")
        return text

    return AfterValidator(check)


def _server(text: str) -> str:
    if re.search(r"/bot([0-9]+:.*)?/?$", urlsplit(text).path):
        raise ValueError("must be the server alone, without /bot")
    return text


def _chat_ids(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    words = re.findall(r"[^\s,;、\[\]\"']+", re.sub("[−–]", "-", value))
    if not all(re.fullmatch(r"-?[0-9]{1,18}", word) for word in words):
        raise ValueError("must be chat ids with commas between them, as in -1001234,-1005678")
    return frozenset(map(int, words))


Port = Annotated[int, Field(ge=1, le=65535)]
LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class StorageSettings(BaseSettings):
    """All that the commands which only read the database need."""

    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    database_url: Annotated[str, AfterValidator(_database), Field(repr=False)] = (
        "sqlite+aiosqlite:///zhajinhua.db"
    )

    @field_validator("*", mode="before")
    @classmethod
    def _as_meant(cls, value: Any, info: Any) -> Any:
        """Drop the spaces, quotes and invisible marks that come with pasting."""
        if not isinstance(value, str):
            return value
        if info.field_name != "database_url":  # A file's name or a password must stay as it is.
            value = unicodedata.normalize("NFKC", value)
        value = "".join(c for c in value if unicodedata.category(c) != "Cf")
        value = value.strip().strip("\"'“”‘’").strip()
        if any(unicodedata.category(c) == "Cc" for c in value):
            raise ValueError("holds a line break or a tab. Within double quotes, write / for \\")
        if not value and not cls.model_fields[info.field_name].is_required():
            raise PydanticUseDefault
        return value


class ServingSettings(StorageSettings):
    """All that `status` needs."""

    allowed_chats: Annotated[frozenset[int], NoDecode, BeforeValidator(_chat_ids)] = frozenset()

    @property
    def whom_it_serves(self) -> str:
        if not self.allowed_chats:
            return "every group that adds it, since ALLOWED_CHATS is not set"
        return f"only ALLOWED_CHATS: {', '.join(map(str, sorted(self.allowed_chats)))}"


class Settings(ServingSettings):
    """All that the bot needs."""

    bot_token: Annotated[str, AfterValidator(_token), Field(repr=False)]
    bot_api_url: Annotated[str, _address("https", "http"), AfterValidator(_server)] = (
        "https://api.telegram.org"
    )
    proxy_url: Annotated[str, _address(*PROXY_SCHEMES)] | None = Field(None, repr=False)
    log_level: LogLevel = "INFO"
    turn_seconds: Annotated[float, Field(ge=1, le=600)] = 45
    next_hand_seconds: Annotated[float, Field(ge=0, le=600)] = 10
    webhook_url: Annotated[str, _address("https", "http")] | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: Port = 8080
    health_host: str = "127.0.0.1"
    health_port: Port | None = None

    @property
    def webhook_secret(self) -> str:
        """What Telegram proves itself with. It follows from the token, and does not reveal it."""
        return hashlib.sha256(f"webhook:{self.bot_token}".encode()).hexdigest()

    @property
    def secrets(self) -> list[str]:
        """What must never be printed."""
        passwords = parse_url(self.database_url).password, urlsplit(self.proxy_url or "").password
        return [self.bot_token.partition(":")[2], self.webhook_secret, *filter(None, passwords)]


NAMES = tuple(name.upper() for name in Settings.model_fields)

_S = TypeVar("_S", bound=StorageSettings)


def load(kind: type[_S], warn: Callable[[str], object] = lambda why: None) -> _S:
    """Read the settings, or raise `CannotRun`.

    What looks like a setting and has no effect only draws a warning, unless it leaves the bot
    without a token or open to every group.
    """
    encoding, lines = env_file.read(NAMES)
    passed_over = list(ignored.find(lines, NAMES))
    why_not = dict(passed_over)
    source: dict[str, Any] = {"_env_file": ENV_FILE, "_env_file_encoding": encoding}
    try:
        settings = kind(**source)
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        if fault["type"] == "missing":
            if why := why_not.get("BOT_TOKEN"):
                raise CannotRun(f"BOT_TOKEN is not set. {why}") from None
            if (misnamed := Path(f"{ENV_FILE}.txt")).exists():  # Notepad adds the ending unasked.
                raise CannotRun(f"BOT_TOKEN is not set. Rename {misnamed} to {ENV_FILE}.") from None
            raise MissingToken from None
        problem = fault["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise CannotRun(f"{str(fault['loc'][0]).upper()} {problem}.") from None
    is_open = isinstance(settings, ServingSettings) and not settings.allowed_chats
    if is_open and (why := why_not.get("ALLOWED_CHATS")):
        raise CannotRun(f"The bot would be open to every group. {why}")
    for each in passed_over:
        warn(each.why)
    return settings
