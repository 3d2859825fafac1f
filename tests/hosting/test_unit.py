import shutil
import subprocess
from pathlib import Path

import pytest

from tests.process import COMMAND

UNIT = Path(__file__).parents[2] / "deploy" / "zhajinhua.service"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / UNIT.name  # The command that it names must exist.
    unit.write_text(UNIT.read_text().replace("/opt/zhajinhua/.venv/bin/zhajinhua", str(COMMAND)))
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert verdict.returncode == 0, verdict.stderr
    assert UNIT.name not in verdict.stderr  # An unknown key is only a warning.
