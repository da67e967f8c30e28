"""Today's bot, started on what release 1.0.0 stored and sent. `old_release/record.py` made that."""

import logging
import re
import time

import pytest

from bot.engine import Rules, read_game
from tests.reliability.old_release.observing import after_tap, exported, history
from tests.reliability.old_release.restoring import HERE, recorded, restore_chats, restore_database
from tests.reliability.watching import settle
from tests.support.deals import WINS
from tests.support.postgres import on_both

LINE = WINS[1, 1]
MOVES = len(LINE.split())


@pytest.fixture
def unstarted(quiet_world, skip_ahead, tmp_path):
    """The chats by name, ten minutes after the old release stopped."""
    skip_ahead(recorded("moment")["time"] + 600 - time.time())
    restore_database(quiet_world.database_url, tmp_path)
    return restore_chats(quiet_world)


@pytest.fixture
def left(unstarted):
    """Each chat's messages before today's bot has touched them."""
    return {name: {m.id: m for m in player.messages} for name, player in unstarted.items()}


@pytest.fixture
async def chats(quiet_world, unstarted, left, skip_ahead, caplog):
    await quiet_world.start_bot()
    await settle(quiet_world, skip_ahead)
    await quiet_world.idle()
    yield unstarted
    logged = caplog.get_records("setup") + caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


def game_in(file):
    return file and read_game(file)


async def table_in_words(player):
    words = await player.hears("/text")
    facts = r"^(?:Column|Waste|Stock|Foundations).*|Score \S+|You won"
    return re.findall(facts, words, re.MULTILINE)


@on_both
async def test_every_game_is_whole_with_its_undo_history(quiet_world, chats, left):
    importer = quiet_world.player("Importer")

    for saved in recorded("games"):
        player = chats[saved["chat"]]
        if "resume" in saved:
            await player.forges(saved["resume"], on=left[saved["chat"]][saved["message"]])
        await importer.uploads(saved["file"].encode())

        assert await player.game() == read_game(saved["file"])
        assert await table_in_words(player) == await table_in_words(importer) != []
        assert await history(player) == saved["history"]


@on_both
async def test_settings_and_statistics_stand(chats):
    ada, kari = chats["Ada"], chats["Kari"]
    statistics = await ada.hears("/stats")
    assert re.findall(r"Played (\d+)\W+Won (\d+)", statistics) == [("3", "1"), ("2", "0")]
    assert f"Fewest moves {len(WINS[3, 1].split())}" in statistics

    await ada.sends("/new 9")
    assert (await ada.game()).rules == Rules(3, 3, "vegas")
    four_colours = ada.board.photo
    await ada.sends("/set deck classic")
    assert ada.board.photo != four_colours

    (board,) = await kari.sends("/board")
    assert not board.photo
    assert "Kolonne" in board.text


@on_both
async def test_what_waited_is_sent_once_and_each_question_is_answered(chats, left):
    def new(name):
        return [message for message in chats[name].messages if message.id not in left[name]]

    for name, is_in_place in (("Edited board", True), ("New board", False)):
        (board,) = chats[name].boards
        assert "Moves 3" in board.text
        assert (board.id in left[name]) == is_in_place

    (text,), (chart,), (export,) = new("Text"), new("Chart"), new("Export")
    assert text.text.startswith("What Kabal stores\n")
    assert any(entity.type == "bold" for entity in text.entities)
    assert chart.photo
    assert "Played 1 · Won 1" in chart.text
    assert export.file.name == "kabal-1.txt"
    assert read_game(export.document) == read_game("kabal 1 deal 1 moves D 4H>3")

    assert new("Edit") == []
    assert chats["Edit"].last.text.startswith("Saved games, page 2 of 2")
    assert chats["Removal"].messages == chats["Removal"].boards != list(left["Removal"].values())

    (question,) = new("Confirmation")
    await chats["Confirmation"].taps("Yes", on=question)
    assert await exported(chats["Confirmation"]) is None

    (post,) = new("Post")
    await chats["Post"].sends(LINE)
    assert [message.id for message in new("Post") if "1. Post" in message.text] == [post.id]

    assert any("💡" in label for label in chats["Hint"].labels)
    (verdict,) = new("Check")
    assert verdict.button("Rewind")
    assert "Ada" in chats["Rewind"].board.text
    assert await chats["Rewind"].moves() == "D D D 3S>2 QH>7 JC>7"


@on_both
async def test_each_kind_of_button_does_what_it_did(chats, left):
    await chats["Ada"].forges("no button")
    unknown = chats["Ada"].last_toast

    for tap in recorded("taps"):
        player, which = chats[tap["chat"]], f"{tap['label']} ({tap['data']})"

        seen = await after_tap(player, left[tap["chat"]][tap["message"]], tap["data"])

        assert player.last_toast != unknown, which
        # The settings panel names every value, and only the toast names the one that was saved.
        assert tap["shows"] in (player.last_toast if ":set:" in tap["data"] else seen), which
        await player.sends(*tap["then"])
        game, expected = game_in(await exported(player)), game_in(tap["after"])
        if tap["deals_at_random"]:
            assert game.deal != game_in(tap["before"]).deal, which
            assert (game.rules, game.moves) == (expected.rules, ()), which
        else:
            assert game == expected, which


@on_both
async def test_a_challenge_link_deals_and_ranks_in_the_old_post(quiet_world, chats, left):
    link, eve = recorded("moment")["link"], quiet_world.player("Eve")
    await eve.sends("/set auto off", f"/start {link.partition('=')[2]}")
    assert await eve.game() == read_game("kabal 1 deal 1")

    await chats["Cyd"].sends(LINE.removeprefix("D "))
    await eve.sends(f"{'d' * 50} {LINE}")

    (post,) = [message for message in chats["Club"].messages if link in message.text]
    assert post.id in left["Club"]
    assert re.findall(r"^\d\. (\w+)\D+(\d+) moves( \*)?", post.text, re.MULTILINE) == [
        ("Cyd", str(MOVES), ""),
        ("Bob", str(MOVES + 25), " *"),
        ("Eve", str(MOVES + 50), ""),
    ]


@on_both
async def test_the_days_deal_stands_with_its_players(quiet_world, chats):
    eve = quiet_world.player("Eve")
    await eve.sends("/daily")

    assert (await eve.game()).deal == (await chats["Dag"].game()).deal
    assert "\nDag: " in (await chats["Club"].sends("/daily"))[-1].text


async def test_an_exported_file_imports(world):
    eve = world.player("Eve")

    await eve.uploads((HERE / "game.txt").read_bytes(), name="kabal-1.txt")

    game = await eve.game()
    assert (game.deal, game.rules) == (1, Rules(3, 1, "standard"))
    assert await eve.moves() == "D AS>F AH>F 4D>3"
