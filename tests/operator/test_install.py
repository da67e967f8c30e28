"""Kabal installed away from its checkout. Offline: the dependencies are those already here."""

import os
import shutil
import site
import subprocess
import sys

import pytest

from tests.operator.command import CHECKOUT, execute
from tests.operator.trial import play_with_every_data_file, trial

SOURCES = ("bot", "render", "migrations", "pyproject.toml", "README.md", ".gitignore")


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel_from_sdist(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT)
    (wheel,) = folder.glob("*.whl")
    return wheel


def git_url(folder):
    """A new repository of the work tree, so that what git ignores is left out."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    folder.mkdir()
    for name in SOURCES:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(
            CHECKOUT / name, folder / name
        )
    git = ("git", "-C", folder, "-c", "user.name=Ada", "-c", "user.email=ada@example.invalid")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--message=Kabal", "--no-gpg-sign", "--no-verify")
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [wheel_from_sdist, git_url])
async def test_it_deals_and_plays(package, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)  # in a git hook, these name the real repository
    target, python = tmp_path / "site", tmp_path / "bare" / "bin" / "python"
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-compile")
    pip_install = (sys.executable, "-m", "pip", "install", "--disable-pip-version-check")
    run(*pip_install, *offline, "--target", target, package(tmp_path / "package"))
    # A path, unlike a site folder, does not follow the .pth file that leads to the checkout.
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(target), *site.getsitepackages()]))

    origins = await execute(
        python, "-c", "import bot, render; print(*bot.__path__, *render.__path__)"
    )
    assert origins.success == f"{target / 'bot'} {target / 'render'}\n"
    async with trial((python, target / "bin" / "kabal")) as game:
        await play_with_every_data_file(game)
