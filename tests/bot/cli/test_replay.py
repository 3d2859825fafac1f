import json
import subprocess
import tracemalloc
from pathlib import Path

import pytest

from bot.cli.replay import MAX_LINE_BYTES
from tests.process import COMMAND, Host

CASES = Path(__file__).parents[2] / "engine" / "rule-cases.jsonl"
RECORD = {
    "dealer": 0,
    "seats": [{"stack": 1000, "cards": "As Kd Tc"}, {"stack": 1000, "cards": "9h 9s 2d"}],
    "moves": ["1 call", "0 look", "0 raise 5", "1 compare 0"],
}
LINE = json.dumps(RECORD)
RESULT = (
    '{"winner": 1, "pot": 65, "bonus": [0, 0], "net": [-30, 30], "shown": true, '
    '"sees": [[0, 1], [0, 1]]}\n'
)


def changed(**fields):
    return json.dumps(RECORD | fields)


@pytest.fixture
def replay(zhajinhua):
    def run(content, *options):
        Path("hands").write_bytes(content if isinstance(content, bytes) else content.encode())
        return zhajinhua("replay", *options, "hands")

    return run


def test_every_worked_hand_gives_its_expected_line(zhajinhua):
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    finished = zhajinhua("replay", "--json", str(CASES))
    results = [json.loads(line) for line in finished.stdout.splitlines()]
    for result in results:
        assert bool(result.pop("reason", None)) == ("illegal" in result)
    assert (finished.exit_code, results) == (0, [case["expect"] for case in cases])


def test_every_worked_hand_has_a_readable_account(zhajinhua):
    finished = zhajinhua("replay", str(CASES))
    assert finished.exit_code == 0
    assert finished.stdout.count("Line ") == len(CASES.read_text().splitlines())


def test_an_account_tells_the_hand_from_the_deal_to_the_payout(replay):
    assert replay(LINE).stdout.splitlines() == [
        "Line 1 · ante 10 · seat 0 deals",
        "  Seat 0 has 1,000 and A♠ K♦ 10♣ · high card",
        "  Seat 1 has 1,000 and 9♠ 9♥ 2♦ · pair",
        "  Seat 1 bet 5",
        "  Seat 0 looked",
        "  Seat 0 raised to 20",
        "  Seat 1 ⚔ beat Seat 0, paying 20",
        "  🏆 Seat 1 wins 65, beating Seat 0",
        "  Seat 0 −30 · Seat 1 +30",
        "",
    ]


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        (["1 call"], "The hand is unfinished. It is seat 0's turn."),
        (["0 call"], "Move 0, 0 call, is illegal: not your turn."),
    ],
)
def test_an_account_says_why_a_hand_has_no_result(replay, moves, ending):
    finished = replay(changed(moves=moves))
    assert finished.exit_code == 0
    assert finished.stdout.strip().endswith(ending)


SAVED = {
    "a byte order mark": f"{LINE}\n{LINE}\n".encode("utf-8-sig"),
    "two files joined": f"\ufeff{LINE}\n\ufeff{LINE}\n",
    "PowerShell's UTF-16": f"{LINE}\r\n{LINE}\r\n".encode("utf-16"),
    "CRLF": f"{LINE}\r\n{LINE}\r\n",
    "CR": f"{LINE}\r{LINE}\r",
    "blank lines": f"\n{LINE}\n \t\n\n  {LINE}  \n\n",
    "no last newline": f"{LINE}\n{LINE}",
    "the longest line": f"{LINE.ljust(MAX_LINE_BYTES)}\r\n{LINE}",
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_reads_as_the_clean_one_does(replay, content):
    finished = replay(content, "--json")
    assert (finished.exit_code, finished.stdout, finished.stderr) == (0, RESULT * 2, "")


BAD = {
    "it is not JSON": "{'dealer': 0}",
    "a record must be an object": "[]",
    "twice": LINE.replace("9h", "As"),
    "ante": changed(rules={"ante": 0}),
    "stack": LINE.replace("1000", "9"),
    "move": changed(moves=["1 shove"]),
    "longer than 64 KiB": LINE.ljust(MAX_LINE_BYTES + 1),
    "it is longer": "炸" * (MAX_LINE_BYTES // 2),
    "nested too deeply": "[" * 60_000,
    "number that is too long": LINE.replace("1000", "1" * 5000),
}


@pytest.mark.parametrize(("fault", "line"), BAD.items(), ids=BAD)
def test_a_bad_line_is_named_by_its_number_and_the_rest_is_replayed(replay, fault, line):
    finished = replay(f"{LINE}\n\n{line}\n{LINE}\n", "--json")
    assert (finished.exit_code, finished.stdout) == (2, RESULT * 2)
    (message,) = finished.stderr.splitlines()
    assert message.startswith("line 3: ")
    assert fault in message


@pytest.mark.parametrize(
    ("content", "status"),
    [
        ("", 0),
        ("\n \n", 0),
        (json.dumps([RECORD]), 2),
        (json.dumps([RECORD] * 500), 2),
        (json.dumps([RECORD], indent=2), 2),
        (json.dumps(RECORD, indent=2), 2),
    ],
    ids=["empty", "blank", "array", "long array", "indented array", "indented record"],
)
def test_a_file_of_another_shape_is_told_what_a_record_file_is(replay, content, status):
    finished = replay(content, "--json")
    assert (finished.exit_code, finished.stdout) == (status, "")
    assert "one JSON object on each line" in finished.stderr.splitlines()[0]


def test_bytes_that_are_no_text_are_a_bad_line(replay):
    finished = replay(b"\x89PNG\x00\xff\n")
    assert finished.exit_code == 2
    assert finished.stderr.startswith("line 1: it is not JSON")


def test_an_enormous_line_is_never_held_whole(zhajinhua):
    size = 200 * MAX_LINE_BYTES
    Path("hands").write_text(f"{'x' * size}\n{LINE}")
    tracemalloc.start()
    finished = zhajinhua("replay", "--json", "hands")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (finished.exit_code, finished.stdout) == (2, RESULT)
    assert peak < size / 4


@pytest.mark.parametrize("name", ["missing", "."])
def test_a_file_that_cannot_be_read_is_one_line(zhajinhua, name):
    finished = zhajinhua("replay", name)
    assert finished.exit_code == 2
    assert finished.stderr.startswith(f"Cannot read {name}: ")


async def test_standard_input_is_answered_line_by_line(tmp_path):
    async with Host(tmp_path) as host:
        process = await host.launch("replay", "--json", "-")
        process.stdin.write(f"{LINE}\n".encode())
        await process.prints("winner")
        process.stdin.write(b"x" * 2 * MAX_LINE_BYTES)
        await process.prints("line 2: it is longer")  # Although the line has not ended.
        process.stdin.close()
        assert (await process.finished())[:2] == (2, RESULT)


def test_a_reader_that_has_had_enough_causes_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([COMMAND, "replay", "--json", "-"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(LINE.encode())
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        command = [COMMAND, "replay", "--json", CASES]
        finished = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert finished.returncode == 1
    assert finished.stderr == "The output cannot be written: No space left on device.\n"


@pytest.mark.parametrize("key", ["Rules", "rule", "RULES "])
def test_a_key_that_was_meant_to_be_the_rules_draws_a_warning(replay, key):
    finished = replay(changed(**{key: {"ante": 50}}), "--json")
    assert (finished.exit_code, finished.stdout) == (0, RESULT)
    assert (
        finished.stderr == f"line 1: warning: the key {key!r} is ignored. Did you mean 'rules'?\n"
    )


def test_so_does_one_in_a_seat_but_not_what_export_adds(replay):
    seats = [RECORD["seats"][0] | {"Wallet": 5}, RECORD["seats"][1] | {"user": 1}]
    (warning,) = replay(changed(seats=seats, chat=1, result={}), "--json").stderr.splitlines()
    assert warning.endswith("'Wallet' is ignored. Did you mean 'wallet'?")


def test_cards_are_read_as_the_bot_writes_them(replay):
    seats = [{"stack": 1000, "cards": cards} for cards in ("A♠ K♦ 10♣", "9♥\ufe0f 9s 2♦")]
    assert replay(changed(seats=seats)).stdout.count("A♠ K♦ 10♣") >= 1
    assert replay(changed(seats=seats), "--json").stdout == RESULT
