"""The manual's examples run, and its tables agree with the product."""

import doctest
import re
from pathlib import Path

import pytest

from bot.chat.handlers.routes import COMMANDS
from bot.chat.preferences import SETTINGS
from bot.engine import read_game, write_game
from bot.engine.typed import Request, Script, read_message

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PLAYING = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
API = ROOT / "docs/files-and-api.md"


def section(title):
    return PLAYING.partition(f"## {title}\n")[2].partition("\n## ")[0]


def code_in(text):
    return re.findall(r"`([^`]+)`", text)


def test_the_python_examples_run():
    results = doctest.testfile(str(API), module_relative=False, encoding="utf-8")

    assert (results.failed, results.attempted > 10) == (0, True)


def test_the_example_file_is_what_an_export_writes():
    (example,) = re.findall(r"```kabal\n(.*?)```", API.read_text(encoding="utf-8"), re.DOTALL)

    assert write_game(read_game(example)) == example


def test_every_typed_example_is_understood():
    rows = [line for line in section("Typed moves").splitlines() if line.startswith("|")]
    examples = code_in("\n".join(rows))

    assert len(examples) > 30
    assert [text for text in examples if not isinstance(read_message(text), Script | Request)] == []


def test_every_command_and_setting_is_listed():
    text = section("Commands")

    assert set(re.findall(r"`/(\w+)", text)) == set(COMMANDS)
    for name, setting in SETTINGS.items():
        values = () if name == "language" else setting.values
        assert f"| `{name}` | {', '.join(f'`{value}`' for value in values)}" in text


async def test_every_example_of_a_command_is_accepted(ada):
    await ada.sends("/new 1")

    for example in [
        code for code in code_in(section("Commands")) if re.match(r"/(new|set) ", code)
    ]:
        (answer,) = await ada.sends(example)
        assert answer.photo or answer.text.startswith("Saved"), example


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_named_file_exists(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    named = re.findall(
        r"`((?:bot|tests|render|deploy|benchmarks|migrations)/(?!\.env)[\w/.-]*)`", text
    )

    assert [link for link in links if not (page.parent / link).exists()] == []
    assert [name for name in named if not (ROOT / name).exists()] == []
