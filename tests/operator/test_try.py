"""`kabal try`."""

from tests.operator.command import complaints, kabal
from tests.operator.trial import has_hint, is_board, trial
from tests.support.process import eventually

FOR_THE_REAL_BOT = """
TELEGRAM_BOT_TOKEN="unclosed
KABAL_DATABASE_URL=sqlite:///real.db
KABAL_API_TIMEOUT=soon
KABAL_WEBHOOK_URL=nowhere
KABAL_LISTEN=everywhere
KABAL_METRICS_LISTEN=on
"""


async def test_games_survive_kill_9_and_ctrl_c_and_the_real_bots_settings_are_ignored(tmp_path):
    (tmp_path / ".env").write_text(FOR_THE_REAL_BOT)
    dead_proxy = {"http_proxy": "http://127.0.0.1:9", "no_proxy": "", "NO_PROXY": ""}

    async with trial(KABAL_API_URL="not a URL", **dead_proxy) as first:
        await first.sends("/set auto off", until=lambda _: True)
        await first.taps(await first.sends("/new 1", until=is_board), "Draw")

    async with trial(KABAL_PACING="true") as second:
        await second.taps(await second.sees(is_board), "Draw")
        await second.sends("/hint", until=has_hint)
        stopped = await second.ctrl_c()

    async with trial() as third:
        assert await third.exported_moves() == ["D", "D"]

    assert (stopped.status, stopped.output.split()[2:]) == (0, ["INFO", "Stopping"])
    (database,) = tmp_path.rglob("*.db")
    assert database.parent.name == "try"
    assert f"Its database is {database}\n" in first.greeting


async def test_it_opens_the_browser_and_a_start_that_fails_gives_one_line(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1 $no_proxy" > {opened}.new\nmv {opened}.new {opened}')
    browser.chmod(0o755)
    in_the_way = tmp_path / "blocked" / "kabal" / "try" / "chat.json"
    in_the_way.mkdir(parents=True)

    async with trial(options=("--port", 0), BROWSER=str(browser), no_proxy="intranet") as first:
        port = first.url.rpartition(":")[2]
        second, busy, unwritable = await complaints(
            kabal("try", "--port", 0, "--no-browser"),
            kabal("try", "--port", port, "--no-browser", XDG_DATA_HOME=str(tmp_path / "other")),
            kabal("try", "--port", 0, "--no-browser", XDG_DATA_HOME=str(tmp_path / "blocked")),
        )
        await first.sends("/start", until=is_board)
        await eventually(opened.exists)

    assert opened.read_text() == f"{first.url}/ intranet\n"
    assert second.startswith("Another Kabal process is using the database")
    assert busy.startswith(f"Can't serve the chat page on port {port}: Address already in use.")
    assert unwritable == f"Can't use {in_the_way}: Is a directory."
