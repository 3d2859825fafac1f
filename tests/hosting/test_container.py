"""The container's files, as far as they can be tried with no container engine."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosting.watching import health_becomes
from tests.process import free_port

CHECKOUT = Path(__file__).parents[2]
DEPLOY = CHECKOUT / "deploy"
STEPS = re.findall(r"^([A-Z]+) (.*)", (DEPLOY / "Dockerfile").read_text(), re.MULTILINE)
COMPOSE = shutil.which("docker-compose")


def last(instruction):
    return [argument for name, argument in STEPS if name == instruction][-1]


def test_the_builder_is_sent_what_the_steps_copy_and_nothing_else():
    patterns = re.findall("^[^#].*", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.MULTILINE)
    copies = [step.split() for name, step in STEPS if name == "COPY" and "--from" not in step]
    assert patterns[0] == "*"
    assert {p[1:] for p in patterns if p[0] == "!"} == {
        s for *sources, _ in copies for s in sources
    }


@pytest.mark.skipif(not COMPOSE, reason="docker-compose is not installed")
@pytest.mark.parametrize("file", ["deploy/compose.yaml", "docs/compose.yaml"])
def test_compose_reads_the_file_and_puts_the_working_folder_on_a_volume(tmp_path, file):
    shutil.copytree(CHECKOUT / "docs", tmp_path / "docs")
    shutil.copytree(DEPLOY, tmp_path / "deploy")
    example = (CHECKOUT / ".env.example").read_text()
    (tmp_path / ".env").write_text(example.replace("BOT_TOKEN=\n", "BOT_TOKEN=1:abc\n"))
    options = {"cwd": tmp_path, "env": os.environ | {"COMPOSE_FILE": file}}
    read = subprocess.run([COMPOSE, "config"], capture_output=True, text=True, **options)
    assert (read.returncode, read.stderr) == (0, "")
    assert "BOT_TOKEN: 1:abc\n" in read.stdout
    assert f"context: {tmp_path}\n" in read.stdout
    assert "name: zhajinhua_data\n" in read.stdout
    assert re.search(rf"(target: |data:){last('WORKDIR')}\b", read.stdout)


@pytest.fixture
def image(tmp_path_factory):
    """A folder that stands for the image's root, in which the steps were run in their order."""
    root = tmp_path_factory.mktemp("image")
    owner = "-o {} -g {}".format(*last("USER").split(":"))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for name, step in STEPS:
        step = re.sub(r"(?<!\S)/(?=opt|src|data)", f"{root}/", step)
        if name == "WORKDIR":
            folder = Path(step)
            folder.mkdir(exist_ok=True)
        elif name == "COPY" and "--from" in step:
            shutil.rmtree(root / "src")  # The second stage has only what it copies.
        elif name == "COPY":
            *sources, target = step.split()
            subprocess.run(["cp", "-R", *sources, folder / target], cwd=CHECKOUT, check=True)
        elif name == "RUN":
            where = folder if folder.exists() else root
            environment = os.environ | {"PATH": path}
            command = step.replace(owner, "")  # Only root may give a folder away.
            subprocess.run(command, shell=True, cwd=where, env=environment, check=True)
    return root


@pytest.mark.install
@pytest.mark.timeout(900)
async def test_the_images_steps_give_a_bot_that_plays_and_passes_its_health_check(
    image, host, friends
):
    assert not last("USER").startswith(("0", "root"))
    programs, port = image / "opt/zhajinhua/bin", free_port()
    (entry,), arguments = json.loads(last("ENTRYPOINT")), json.loads(last("CMD"))
    python, *check = json.loads(last("HEALTHCHECK").partition("CMD")[2])
    host.command, host.folder = programs / entry, image / last("VOLUME").lstrip("/")
    del host.settings["DATABASE_URL"]

    async def health():
        environment = {"HEALTH_PORT": str(port)}
        checking = await asyncio.create_subprocess_exec(programs / python, *check, env=environment)
        return await checking.wait()

    assert await health() == 1
    bot = await host.launch(*arguments, HEALTH_PORT=port)
    await bot.prints("is running")
    await friends.deal()
    await friends.play_hand()
    assert await health() == 0
    assert (await host.run("backup", "copy.db")).status == 0
    assert {"zhajinhua.db", "copy.db"} < {file.name for file in host.folder.iterdir()}
    friends.telegram.offline = True
    await health_becomes(port, 503, "updates are not arriving")
    assert await health() == 1
    assert await bot.stop() == 0
