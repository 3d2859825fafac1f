"""Replaying a file of hand records, one line at a time."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from difflib import get_close_matches
from functools import lru_cache, partial
from pathlib import Path
from typing import BinaryIO

from bot.cli.output import printing
from engine.record import InvalidRecord, Record

MAX_LINE_BYTES = 64 * 1024
RECORD_FILE = "a record file has one JSON object on each line, as `zhajinhua export` writes it"


def replay_file(name: str, *, as_json: bool) -> bool:
    """Print what became of each hand, and say whether every line was a valid record."""
    try:
        source = _open(name)
    except OSError as error:
        print(f"Cannot read {name}: {error.strerror}.", file=sys.stderr)
        return False
    all_valid, is_empty = True, True
    with source as stream:
        for number, line in enumerate(_lines(stream), 1):
            try:
                record = _parse(line, partial(_warn, number))
            except InvalidRecord as invalid:
                is_array_or_spread = line.lstrip("\ufeff ").startswith("[") or line.strip() == "{"
                hint = f"; {RECORD_FILE}" if is_array_or_spread and all_valid else ""
                print(f"line {number}: {invalid}{hint}", file=sys.stderr)
                all_valid = False
                continue
            if record:
                is_empty = False
                text = json.dumps(record.result()) if as_json else _readable(record, number)
                with printing():
                    print(text, flush=name == "-")
    if all_valid and is_empty:
        print(f"There is no hand to replay: {RECORD_FILE}.", file=sys.stderr)
    return all_valid


def _readable(record: Record, line_number: int) -> str:
    from bot.cli.account import account_of  # It takes a second to load, which --json is spared.

    return account_of(record, line_number)


def _open(name: str) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb")


def _lines(stream: BinaryIO) -> Iterator[str]:
    """The lines, however they end. Of one that is too long, only the start is ever held."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    is_utf16 = buffered.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(buffered, "utf-16" if is_utf16 else "utf-8", errors="replace")
    while line := text.readline(MAX_LINE_BYTES + 2):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_LINE_BYTES)


def _parse(line: str, warn: Callable[[str], None]) -> Record | None:
    """The record on a line, or None if the line is blank."""
    line = line.removeprefix("\ufeff")  # Files that were joined have marks on later lines too.
    if len(line.encode()) > MAX_LINE_BYTES:
        raise InvalidRecord(f"it is longer than {MAX_LINE_BYTES // 1024} KiB")
    if not line.strip():
        return None
    try:
        data = json.loads(line.strip())
    except RecursionError:
        raise InvalidRecord("it is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise InvalidRecord(f"it is not JSON: {error.msg} at column {error.colno}") from None
    except ValueError:
        raise InvalidRecord("it holds a number that is too long") from None
    record = Record.from_json(data)
    for key, meant in _slips(data, "rules"):
        warn(f"the key {key!r} is ignored. Did you mean {meant!r}?")
    for key, meant in (slip for seat in data["seats"] for slip in _slips(seat, "wallet", "showed")):
        warn(f"a seat's key {key!r} is ignored. Did you mean {meant!r}?")
    return record


def _slips(data: dict[str, object], *optional: str) -> Iterator[tuple[str, str]]:
    """Unknown keys are allowed. These look like an optional one that is missing."""
    for meant in (name for name in optional if name not in data):
        yield from ((key, meant) for key in data if _looks_like(key, meant))


@lru_cache(maxsize=256)
def _looks_like(key: str, name: str) -> bool:
    return bool(get_close_matches(key.strip().casefold(), [name], cutoff=0.75))


def _warn(line_number: int, warning: str) -> None:
    print(f"line {line_number}: warning: {warning}", file=sys.stderr)
