"""Earlier games, and games as files."""

import pytest

from bot.engine.gamefile import MAX_FILE_BYTES, MAX_MOVES
from bot.storage.models import Game
from tests.chat.games import manual_game, news
from tests.support.deals import WINS

FILE = "kabal 1\ndeal 1\ndraw 1\npasses unlimited\nscoring none\nmoves D 4H>3 3C>3 AH>F\n"


async def test_a_game_replaced_by_mistake_is_one_tap_away_with_its_undo(ada):
    await manual_game(ada)
    await ada.sends("d", "as")
    await ada.taps("Menu")
    await ada.taps("New deal")
    await ada.sends("/new 2", "/hint")

    await ada.taps("Previous game")

    assert await ada.moves() == "D AS>F"
    await ada.taps("Undo")
    assert await ada.moves() == "D"


async def test_a_replaced_game_that_was_never_started_is_deleted(world, ada):
    await ada.sends("/new 1", "d", "/new 2", "/new 3", "/new 4")

    assert world.rows(Game.__table__.select().with_only_columns(Game.deal)) == [("1",), ("4",)]


async def test_games_are_listed_in_pages_and_resumed_at_the_bottom(ada):
    for number in range(1, 9):
        await ada.sends(f"/new {number}", "d")
    (listing,) = await ada.sends("/games")
    assert listing.text.startswith("Saved games, page 1 of 2\n1. Deal 8")

    assert await ada.taps("Older", on=listing) == []
    assert [button.text.split(" · ")[0] for button in ada.last.buttons] == [
        *("1. Deal 2", "2. Deal 1", "Newer", "Back to the table")
    ]
    (board,) = await ada.taps("Deal 1 ", on=ada.last)

    assert board.text.startswith("Deal 1 ·")


async def test_an_export_holds_the_moves_that_stand(ada):
    await manual_game(ada)
    await ada.sends("d w3 3c 3", "as", "u", "ah")

    (export,) = await ada.sends("/export")

    assert (export.file.name, export.document.decode()) == ("kabal-1.txt", FILE)


@pytest.mark.parametrize(
    "content",
    [
        FILE.encode("utf-8-sig"),
        FILE.replace("\n", "\r\n").encode("utf-16"),
        f"My best game\n\n{FILE.lower()}\n\n".encode(),
    ],
    ids=["bom", "utf-16", "title"],
)
async def test_a_document_is_imported_however_it_was_saved(ada, content):
    await ada.uploads(content)

    assert news(ada).startswith("Imported")
    assert await ada.moves() == "D 4H>3 3C>3 AH>F"


async def test_a_pasted_game_is_imported_and_undone_a_move_at_a_time(ada):
    line = WINS[1, 1].split()[:45]
    await ada.sends(f"kabal 1 deal 1 moves {' '.join(line)}", "/set auto off")

    await ada.sends(*["u"] * 7)
    assert await ada.moves() == " ".join(line[:38])
    await ada.sends("redo")
    assert await ada.moves() == " ".join(line[:39])
    await ada.sends("d", "u", "u")
    assert await ada.moves() == " ".join(line[:38])


async def test_a_broken_file_names_the_line_and_move_and_the_game_stays(ada):
    await ada.sends("/new 2", "d")

    (refusal,) = await ada.uploads(FILE.replace("3C>3", "3C>4").encode())

    assert refusal.text.startswith("Line 6: move 3, “3C>4”, is not allowed. 3♣ can't go on 4♣")
    assert (await ada.game()).deal == 2


@pytest.mark.parametrize(("stated", "downloads"), [("true", 0), (100, 1), (None, 1)])
async def test_a_large_file_is_refused_whatever_size_it_claims(world, ada, stated, downloads):
    content = FILE.encode().ljust(MAX_FILE_BYTES + 1)

    (refusal,) = await ada.uploads(content, stated_size=stated)

    assert "256 kB" in refusal.text
    assert len(world.telegram.requests_to("getFile")) == downloads


async def test_a_full_game_takes_no_more_moves_so_its_export_can_be_imported(ada):
    await ada.sends("/set auto off")
    await ada.uploads(b"kabal 1 deal 1 moves" + b" D" * (MAX_MOVES - 1))
    await ada.sends("d")

    assert "20000 moves" in await ada.hears("d")
    (export,) = await ada.sends("/export")
    (board,) = await ada.uploads(export.document)
    assert "Moves 20000" in board.text


async def test_a_chat_keeps_its_last_twenty_imports(world, ada):
    await ada.sends(*[f"kabal 1 deal {number} moves D" for number in range(1, 24)])

    kept = world.rows(Game.__table__.select().with_only_columns(Game.deal))
    assert sorted(int(deal) for (deal,) in kept) == list(range(4, 24))


async def test_games_of_one_deal_are_told_apart_by_rules_progress_and_time(ada):
    await ada.sends("/set auto off", "/new 1 draw3", "d", "/new 1 draw1", "d", "/new 1 draw1", "as")

    (listed,) = await ada.sends("/games")

    labels = [button.text.partition(". ")[2] for button in listed.buttons[:3]]
    assert [label.split(" · ")[1:3] for label in labels] == [
        ["Draw 1", "1/52"],
        ["Draw 1", "0/52"],
        ["Draw 3", "0/52"],
    ]
    assert all(label.endswith(" ago") for label in labels)


@pytest.mark.parametrize("cut_at", ["\n", " "])
async def test_a_paste_that_the_app_has_cut_asks_for_the_file_and_plays_nothing(ada, cut_at):
    await ada.uploads(b"kabal 1 deal 1 moves" + b" D" * 2100)
    (export,) = await ada.sends("/export")
    await manual_game(ada, "/new 2")
    text = export.document.decode()
    cut = text.rindex(cut_at, 0, 4096)

    (answer,) = await ada.sends(text[:cut], text[cut:].strip())

    assert "may have cut" in answer.text and "as a file" in answer.text
    assert ((await ada.game()).deal, await ada.moves()) == (2, "")
