"""The package as others get it: built, and installed in a new environment outside the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.hosting.watching import request

pytestmark = [pytest.mark.install, pytest.mark.timeout(900)]

CHECKOUT = Path(__file__).parents[2]
PACKAGES = ("bot", "engine", "storage")


def run(*command, cwd):
    finished = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT)
    for name in listed.splitlines():
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    options = ("user.name=Test", "user.email=test@example.org", "commit.gpgsign=false")
    git = ["git", *(word for option in options for word in ("-c", option))]
    for step in (["init"], ["add", "."], ["commit", "--message=Release"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built by way of the source archive, so that what either leaves out is missed."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, cwd=repository)
    return next(folder.glob("*.whl"))


@pytest.fixture(params=["a wheel", "a git URL"])
def installed(request, repository, tmp_path_factory):
    """The command, in an environment that holds only what the package asks for."""
    from_wheel = request.param == "a wheel"
    source = request.getfixturevalue("wheel") if from_wheel else f"git+{repository.as_uri()}"
    venv, pins = tmp_path_factory.mktemp("venv"), repository / "constraints.txt"
    run(sys.executable, "-m", "venv", venv, cwd=venv)
    run(venv / "bin" / "pip", "install", "--constraint", pins, source, cwd=venv)
    return venv / "bin" / "zhajinhua"


def test_the_wheel_holds_every_file_of_the_packages_and_no_other(wheel, repository):
    with ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == set(run("git", "ls-files", *PACKAGES, cwd=repository).splitlines())
    assert {"bot/locales/zh-Hans.ftl", "bot/sandbox/demo/page/index.html"} < packed
    assert any(name.startswith("storage/migrations/versions/") for name in packed)


async def test_the_installed_command_plays_a_hand_and_serves_the_demo(installed, host, friends):
    host.command = installed
    del host.settings["DATABASE_URL"]
    bot = await host.start()
    await friends.deal()
    await friends.play_hand()
    await friends.until(lambda: any(m.photo for m in friends.players[0].private.messages))
    assert await bot.stop() == 0
    assert (await host.run("audit")).out.startswith("Hands: 1. ")

    demo = await host.launch("demo")
    port = (await demo.prints(r"127\.0\.0\.1:(\d+)/ "))[1]
    for path in ("/", "/main.js", "/theme.css"):
        assert (await request("GET", port, path))[0] == 200
    assert await demo.stop() == 0

    without_its_extra = await host.run("run", DATABASE_URL="postgresql://127.0.0.1:1/bot")
    assert without_its_extra.err.startswith("PostgreSQL needs its driver")
