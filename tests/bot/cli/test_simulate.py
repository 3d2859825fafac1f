import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.simulate import simulate

app = typer.Typer()
app.command()(simulate)


def run(line):
    return CliRunner().invoke(app, line.split())


def test_json_lists_the_players_in_order_and_their_gains_cancel():
    names = ["strong", "easy", "random", "caller", "maniac", "tight"]
    result = run(f"--json --hands 60 {' '.join(names)}")
    assert (result.exit_code, result.stderr) == (0, "")
    report = json.loads(result.stdout)
    assert list(report) == ["players"]
    assert [player["name"] for player in report["players"]] == names
    for player in report["players"]:
        assert list(player) == ["name", "antes_per_hand", "ci95"]
        assert player["ci95"] > 0
    assert sum(player["antes_per_hand"] for player in report["players"]) == pytest.approx(0)


def test_the_table_gives_the_same_figures_and_rounds_up_to_whole_deals():
    line = "--hands 100 --seed 7 easy tight tight"
    title, _, *rows = run(line).stdout.splitlines()
    assert title == "102 hands (34 deals), stacks of 100 antes, seed 7"
    assert [row.split() for row in rows] == [
        [player["name"], f"{player['antes_per_hand']:+.3f}", "±", f"{player['ci95']:.3f}"]
        for player in json.loads(run(f"--json {line}").stdout)["players"]
    ]


def test_a_seed_repeats_its_match_and_another_seed_does_not():
    first, again, other = (run(f"--json --hands 40 --seed {n} strong easy") for n in (1, 1, 2))
    assert first.stdout == again.stdout != other.stdout


def test_a_match_is_played_by_the_rules_that_it_is_given():
    def played(rules):
        return json.loads(run(f"--json --hands 48 --rules {rules} {'easy tight ' * 6}").stdout)

    assert len(played('{"seats":12}')["players"]) == 12
    assert played('{"seats":12}') != played('{"seats":12,"compare_fee":1}')


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("strong clever", "'clever' is no player: choose from easy, strong, random, caller"),
        ("", "name 2 to 6 players, not 0"),
        ("strong", "name 2 to 6 players, not 1"),
        ("easy " * 7, "name 2 to 6 players, not 7"),
        ('--rules {"seats":3} easy easy easy easy', "name 2 to 3 players, not 4"),
        ("--rules seats=3 easy easy", "--rules must be JSON"),
        ("--rules [] easy easy", "rules must be an object"),
        ('--rules {"special":"kings"} easy easy', "special must be one of trips, aces, off"),
        ("--hands 5 easy easy easy", "--hands must be at least 6 for 3 players, not 5"),
        ("--json --hands -1 easy easy", "--hands must be at least 4"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(line, reason):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    (message,) = result.stderr.splitlines()
    assert reason in message


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_json():
    program = "import typer; from bot.cli.simulate import simulate; typer.run(simulate)"
    command = [sys.executable, "-c", program, "--json", "--hands", "4", "easy", "tight"]
    screen, terminal = os.openpty()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    ) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux reports the end of a terminal's output as an error.
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert len(json.load(process.stdout)["players"]) == 2
    assert b"Playing" in shown
