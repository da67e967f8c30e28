import tomllib

from bot.cli import main
from tests.operator.command import CHECKOUT, kabal


async def test_help_describes_every_command_in_full():
    commands = (await kabal("--help")).success.partition("Commands:\n")[2].splitlines()

    assert [line.split()[0] for line in commands] == sorted(main.commands)
    assert [line for line in commands if line.endswith("...")] == []


async def test_version_is_the_projects_and_a_checkout_is_never_compiled():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]

    assert (await kabal("--version")).success.splitlines() == [
        f"kabal, version {project['version']}",
        "solver core: pure Python",
    ]
