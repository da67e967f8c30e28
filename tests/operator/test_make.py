"""`make run`, in an environment that counts as installed and whose `kabal` only echoes."""

import shutil
import sys

import pytest

from tests.operator.command import CHECKOUT, execute

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")


@pytest.fixture(autouse=True)
def installed(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(CHECKOUT / name, tmp_path)
    programs = tmp_path / "env" / "bin"
    programs.mkdir(parents=True)
    for name, command in {"python": f'exec "{sys.executable}"', "kabal": "echo kabal"}.items():
        (programs / name).write_text(f'#!/bin/sh\n{command} "$@"\n')
        (programs / name).chmod(0o755)
    (tmp_path / "env" / ".run").touch()


async def make_run(*arguments, **variables):
    # Under `make test`, the outer make would pass on its own arguments.
    return (
        await execute("make", "-s", "run", "VENV=env", *arguments, MAKEFLAGS="", **variables)
    ).success


async def test_with_no_token_it_plays_locally(tmp_path):
    (tmp_path / ".env").write_text("# TELEGRAM_BOT_TOKEN=1:old\nTELEGRAM_BOT_TOKEN=\n")

    assert await make_run("ARGS=--no-browser") == "kabal try --no-browser\n"


async def test_a_token_in_the_environment_runs_the_bot():
    assert await make_run(TELEGRAM_BOT_TOKEN="1:abc") == "kabal run\n"


async def test_a_token_in_env_runs_the_bot(tmp_path):
    (tmp_path / ".env").write_text("export telegram_bot_token = '1:abc'\r\n", "utf-16")

    assert await make_run() == "kabal run\n"


async def test_the_compiled_core_is_installed_again_when_a_source_has_changed(tmp_path):
    for name in ("bot", "render", "migrations"):
        (tmp_path / name).mkdir()
    for name in ("hatch_build.py", "bot/search.py", "env/.run-compiled"):
        (tmp_path / name).touch()

    assert await make_run("CORE=compiled") == "kabal try\n"
    steps = await make_run("CORE=compiled", "--dry-run", "--what-if=bot/search.py")
    assert "KABAL_CORE=compiled env/bin/python -m pip install" in steps
