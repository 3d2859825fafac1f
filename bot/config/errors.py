"""Why the bot cannot run. Each message is one line that the operator can act on."""


class CannotRun(Exception):
    """A setting is wrong, or Telegram rejects it. The message quotes no secret."""


class MissingToken(CannotRun):
    """There is no BOT_TOKEN."""

    def __init__(self) -> None:
        super().__init__(
            "BOT_TOKEN is not set. Send /newbot to @BotFather in Telegram, "
            "and put BOT_TOKEN=<the token that it gives you> in a file named .env."
        )


class TokenRejected(CannotRun):
    """Telegram does not know the token."""

    def __init__(self) -> None:
        super().__init__("Telegram rejects BOT_TOKEN. Get the current one from @BotFather: /token")
