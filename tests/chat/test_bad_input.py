"""Bad input gets one short, helpful answer and changes nothing."""

import pytest

from tests.chat.games import manual_game


@pytest.fixture
async def ada(ada):
    await manual_game(ada)
    await ada.sends("d")
    board = ada.board
    yield ada
    assert ada.boards == [board]
    assert await ada.moves() == "D"


async def test_a_message_that_makes_no_sense(ada):
    cases = [
        ("d as blorp", "“blorp”"),
        ("x" * 4096, "“xxxx"),
        ("<b>& {part}", "<b>&"),
        ("d " * 201, "200 moves"),
        ("d undo", "by itself"),
        ("/blorp", "/blorp"),
        ("/m", "/m d 35"),
        ("/new 0", "no deal “0”"),
        ("/new -5", "no deal “-5”"),
        ("/new 1.5", "no deal “1.5”"),
        ("/new " + "9" * 4000, "no deal “999"),
        ("/new draw2", "“draw 2”"),
        ("/new 1 draw2", "“draw 2”"),
        ("/new 1 2", "1 or 2"),
        ("/new ms24", "Microsoft numbering"),
        ("/new MS 24", "“ms 24” is in"),
        ("38", "Columns run from 1 to 7"),
        ("d 9h 8", "“9h 8” is no move"),
        ("/new spider", "“spider”"),
        ("/new draw1 draw3", "draw 1 or draw 3"),
        ("/new norsk", "“norsk”"),
        ("/new 5 easy", "5 or easy"),
        ("/set colour red", "“colour”"),
        ("/set draw 2", "1, 3"),
        ("kabal 1\ndeal 1\nmoves D KS>F", "move 2"),
    ]
    for text, named in cases:
        answer = await ada.hears(text)

        assert named in answer
        assert len(answer) < 200


async def test_a_sticker_or_a_photo(ada):
    (for_sticker,) = await ada.does(ada.person.send_sticker)
    (for_photo,) = await ada.does(lambda: ada.person.send_photo(ada.board.photo, caption="d"))

    assert "/help" in for_sticker.text
    assert for_photo.text == for_sticker.text


async def test_made_up_button_data(ada):
    cases = ["x", "b:m:1:1:wZZ>9", "b:forget:1:1:", "r:set:0:0:draw=2", "🙂" * 16]
    for data in cases:
        assert await ada.forges(data) == []
        assert "/board" in ada.last_toast


async def test_an_edited_message(world, ada):
    typo = ada.person.send("blorp")
    await world.idle()
    world.telegram.updates.allowed = []

    assert await ada.does(lambda: ada.person.edit(typo, "as")) == []


async def test_a_player_with_no_game_is_told_how_to_get_one(world):
    cases = ["d", "/undo", "/hint", "/export", "/text", "/restart"]
    for text in cases:
        assert "/new" in await world.player("Bob").hears(text)
