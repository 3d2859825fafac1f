"""What `doctor` prints: a line for each finding, as soon as it is known."""

from collections.abc import Sequence

from bot.config import logs


class Report:
    """A warning is for what the bot can play with. Only a failure changes the exit status."""

    def __init__(self) -> None:
        self.is_well = True
        self.secrets: Sequence[str] = ()

    def ok(self, subject: str, remark: str) -> None:
        self._print("ok  ", subject, remark)

    def warn(self, subject: str, remark: str) -> None:
        self._print("WARN", subject, remark)

    def fail(self, subject: str, remark: str) -> None:
        self.is_well = False
        self._print("FAIL", subject, remark)

    def _print(self, level: str, subject: str, remark: str) -> None:
        # A remark may quote a group's title, which must not steer the terminal or start a line.
        line = "".join(c if c.isprintable() else " " for c in remark)
        print(f"{level}  {subject}: {logs.redact(line, self.secrets)}", flush=True)
