"""Kabal installed away from its checkout. Offline: the dependencies are those already here."""

import asyncio
import os
import shutil
import site
import sys

import pytest

from tests.operator.command import CHECKOUT, execute
from tests.operator.trial import play_with_every_data_file, trial

PIP_INSTALL = (sys.executable, "-m", "pip", "install", "--disable-pip-version-check")
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation", "--no-compile")
WHERE_FROM = "import bot, render; print(*bot.__path__, *render.__path__)"


@pytest.fixture(autouse=True)
def no_compiler(monkeypatch):
    """So these installs are quick, and fall back. `make test-compiled` covers the other kind."""
    monkeypatch.setenv("CC", "no-such-compiler")


async def succeed(*command, **variables):
    return (await execute(*command, **variables)).success


async def wheel_from_sdist(folder):
    await succeed(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT)
    (wheel,) = folder.glob("*.whl")
    return wheel


async def git_url(folder):
    """A new repository of what the Dockerfile copies, less what git ignores."""
    folder.mkdir()
    for name in (*copied_into_the_image(), ".gitignore"):
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
        copy(CHECKOUT / name, folder / name)
    git = ("git", "-C", folder, "-c", "user.name=Ada", "-c", "user.email=ada@example.invalid")
    await succeed(*git, "init")
    await succeed(*git, "add", ".")
    await succeed(*git, "commit", "--message=Kabal", "--no-gpg-sign", "--no-verify")
    return f"git+{folder.as_uri()}"


def copied_into_the_image():
    steps = map(str.split, (CHECKOUT / "deploy" / "Dockerfile").read_text().splitlines())
    copies = [step[1:-1] for step in steps if step[:1] == ["COPY"] and step[1][:2] != "--"]
    return [name for names in copies for name in names]


def developer_tools_in(site):
    """Templates, and modules that run as programs, apart from `python -m bot` and its workers."""
    programs = [
        path
        for path in site.glob("*/**/*.py")
        if path.name == "__main__.py" or '__name__ == "__main__"' in path.read_text("utf-8")
    ]
    found = {path.relative_to(site).as_posix() for path in (*programs, *site.rglob("*.mako"))}
    return sorted(found - {"bot/__main__.py", "bot/solver/worker.py"})


async def install_and_play(package, folder):
    folder.mkdir()
    target, python = folder / "site", folder / "bare" / "bin" / "python"
    await succeed(*PIP_INSTALL, *OFFLINE, "--target", target, await package(folder / "package"))
    # A bare Python, given a path, does not follow the .pth file that leads to the checkout.
    await succeed(sys.executable, "-m", "venv", "--without-pip", folder / "bare")
    path = os.pathsep.join([str(target), *site.getsitepackages()])

    origins = await succeed(python, "-c", WHERE_FROM, PYTHONPATH=path)
    assert origins == f"{target / 'bot'} {target / 'render'}\n"
    assert developer_tools_in(target) == []
    command = (python, target / "bin" / "kabal")
    async with trial(command, PYTHONPATH=path, XDG_DATA_HOME=str(folder)) as game:
        await play_with_every_data_file(game)


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
async def test_it_deals_and_plays_from_a_wheel_and_from_a_git_url(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)  # in a git hook, these name the real repository

    async with asyncio.TaskGroup() as side_by_side:
        for package in (wheel_from_sdist, git_url):
            side_by_side.create_task(install_and_play(package, tmp_path / package.__name__))


async def test_a_compiler_that_crashes_leaves_a_pure_wheel_unless_told_to_insist(tmp_path):
    (tmp_path / "mypyc.py").write_text("raise SystemExit(139)")
    build = (sys.executable, "-m", "build", "--wheel", "--no-isolation", "--skip-dependency-check")
    command = (*build, "--outdir", tmp_path / "wheels", CHECKOUT)
    crashing = {"CC": sys.executable, "PYTHONPATH": str(tmp_path)}

    insisting = await execute(*command, **crashing, KABAL_CORE="compiled")
    assert (insisting.status, "It needs a C compiler" in insisting.output) == (1, True)
    assert "stays pure Python" in await succeed(*command, **crashing)
    (wheel,) = (tmp_path / "wheels").iterdir()
    assert wheel.name.endswith("-py3-none-any.whl")


def test_docker_is_sent_what_the_image_needs_and_nothing_else():
    rules = (CHECKOUT / ".dockerignore").read_text().splitlines()

    assert "*" in rules
    assert {rule[1:] for rule in rules if rule.startswith("!")} == set(copied_into_the_image())
