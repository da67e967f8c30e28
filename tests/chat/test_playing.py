"""A game from /start to the win, by taps and by typing."""

import io

import pytest
from PIL import Image

from bot.engine import Rules, deal
from tests.chat.games import manual_game, news, shown, win_by_taps, win_by_typing
from tests.support.deals import WINS


async def test_the_first_start_gives_two_sentences_and_a_table(ada):
    welcome, board = await ada.sends("/start")

    assert welcome.text.count(".") == 2
    assert Image.open(io.BytesIO(board.photo)).size == (1024, 1024)
    assert len(board.text.split("\n")) == 4
    assert board.keyboard[3][0].text == "Draw"
    assert [button.text for button in board.keyboard[4]] == ["Undo", "Hint", "Menu"]


async def test_a_later_start_brings_the_saved_table_and_takes_the_old_board_away(world, ada):
    await ada.sends("/new 1", "d")
    before = ada.board
    await world.restart_bot()

    (board,) = await ada.sends("/start")

    assert (board.text, board.photo, board.keyboard) == (before.text, before.photo, before.keyboard)
    assert ada.boards == [board]


async def test_a_board_too_old_to_delete_loses_its_buttons(world, ada):
    await ada.sends("/new 1")
    world.telegram.clock.advance(days=7)

    await ada.sends("d")

    old, new = ada.messages
    assert (old.keyboard, len(new.keyboard)) == ((), 5)


async def test_a_tap_edits_the_board_in_place(ada):
    await manual_game(ada)
    before = ada.board

    assert await ada.taps("A♥ 🏠") == []

    assert ada.board.id == before.id
    assert ada.board.photo != before.photo
    assert news(ada) == "A♥ 🏠, turned up Q♦"
    assert ada.last_toast is None


@pytest.mark.parametrize("draw", [1, 3])
async def test_a_game_is_won_by_taps_alone(ada, draw):
    await ada.sends(f"/new 3 draw{draw}")

    taps = await win_by_taps(ada, 3, draw)

    game = await ada.game()
    assert game.table().is_won
    assert news(ada) == f"🎉 You won in {len(game.moves)} moves!"
    assert taps < len(game.moves) * 0.6


async def test_a_new_deal_is_one_tap_from_a_win_even_if_tapped_twice(ada):
    await win_by_typing(ada)
    won = ada.board

    await ada.taps("New deal")
    dealt = ada.board.text
    await ada.taps("New deal", on=won)

    assert "Moves 0" in dealt
    assert ada.board.text == dealt


async def test_moves_are_played_up_to_the_first_illegal_one_which_is_named_after_the_board(ada):
    await manual_game(ada)

    board, refusal = await ada.sends("d, w3, ts 1, d")

    assert board.photo
    assert refusal.text == (
        "I stopped at “ts 1”. 10♠ can't go on Q♥: columns build down, one rank at a time."
    )
    assert await ada.moves() == "D 4H>3"


async def test_a_refusal_names_the_rule_and_comes_without_a_board(ada):
    await manual_game(ada)

    assert await ada.hears("3c>4") == (
        "“3c>4” was not played. 3♣ can't go on 4♣: colours must alternate."
    )


async def test_a_face_down_card_and_a_stock_card_get_the_same_refusal(ada):
    await manual_game(ada)

    face_down, in_stock = await ada.hears("qd 1"), await ada.hears("qs 1")

    assert face_down.replace("qd", "qs").replace("♦", "♠") == in_stock


async def test_one_undo_takes_back_a_message_with_its_automatic_moves(ada):
    await ada.sends("/new 1", "d", "d d")
    assert await ada.moves() == "D AS>F AH>F D D"

    await ada.sends("u")
    assert await ada.moves() == "D AS>F AH>F"
    await ada.sends("/undo")
    assert await ada.moves() == ""
    assert await ada.hears("angre") == "There is nothing to undo."

    await ada.sends("/redo", "redo")
    assert await ada.moves() == "D AS>F AH>F D D"
    assert await ada.hears("/redo") == "There is nothing to redo."


async def test_a_new_move_ends_what_could_be_redone(ada):
    await manual_game(ada)
    await ada.sends("d", "d", "u", "u", "as")

    assert await ada.hears("/redo") == "There is nothing to redo."
    assert await ada.moves() == "AS>F"


async def test_a_restart_is_one_turn_and_can_be_undone(ada):
    await manual_game(ada)
    await ada.sends("d as", "/restart")
    assert await ada.moves() == ""

    await ada.sends("ah", "u", "u")
    assert await ada.moves() == "D AS>F"
    assert news(ada) == "Took back the restart"

    await ada.sends("redo", "redo")
    assert await ada.moves() == "AH>F"


async def test_a_long_game_undone_to_the_deal_plays_the_same_again(ada):
    await manual_game(ada, "/new 2 standard")
    line = WINS[2, 1].split()
    turns = [" ".join(line[i : i + 15]) for i in range(0, len(line), 15)]

    async def play_through():
        return [(await ada.sends(turn))[0] for turn in turns]

    first = await play_through()
    await ada.sends(*["u"] * len(turns))
    assert (await ada.game()).table() == deal(2, Rules(scoring="standard"))
    again = await play_through()

    assert [*map(shown, again)] == [*map(shown, first)]


async def test_undo_gives_back_the_points_that_the_floor_swallowed(ada):
    await manual_game(ada, "/new 1 standard")
    await ada.sends("as ah d 4h 3 " + "d" * 23)
    assert "Score 35" in ada.board.text
    assert "🔄 Draw (−100)" in ada.labels

    await ada.taps("Draw")
    assert "Score 0" in ada.board.text
    await ada.taps("Undo")
    assert "Score 35" in ada.board.text


async def test_after_the_last_pass_no_draw_is_offered_or_accepted(ada):
    await manual_game(ada, "/new 1 vegas")
    await ada.sends("d" * 24)

    assert not any("Draw" in label for label in ada.labels)
    assert "allows 1 pass" in await ada.hears("d")
    assert "Moves 24 · Score -52" in ada.board.text


async def test_next_playable_and_fetch_are_recorded_as_plain_moves(ada):
    await manual_game(ada)
    await ada.taps("Next playable")
    await ada.taps("Next playable")
    await ada.taps("⏩ 4♥ → 5♣")

    assert await ada.moves() == " ".join(["D"] * 26 + ["4H>3"])


async def test_finish_takes_row_one_and_scores_every_card(ada):
    await manual_game(ada, "/new 1 vegas unlimited")
    await ada.sends(WINS[1, 1].partition("JH>F")[0])
    assert [button.text for button in ada.board.keyboard[0]] == ["Finish"]

    await ada.taps("Finish")

    assert "Score 208" in ada.board.text
    assert "You won" in news(ada)


async def test_the_menu_swaps_the_keyboard_and_uploads_nothing(world, ada):
    await ada.sends("/new 1")
    first_page = ada.labels

    await ada.taps("Menu")
    assert ada.labels == [
        *("New deal", "Restart", "Redo", "Odds", "Check", "Rewind"),
        *("Today's deal", "Games", "Statistics", "Settings", "Help", "Back"),
    ]
    await ada.taps("Back")

    assert ada.labels == first_page
    assert world.telegram.requests_to("editMessageMedia") == []


async def test_random_deals_differ_across_restarts_and_can_be_dealt_again_by_number(world, ada):
    games = []
    for _ in range(3):
        await world.restart_bot()
        await ada.sends("/new")
        games.append(await ada.game())
    bob = world.player("Bob")
    await bob.sends(f"/new {games[-1].deal}")

    assert len({game.deal for game in games}) == 3
    assert all(game.deal < 10**9 for game in games)
    assert bob.board.photo == ada.board.photo


async def test_new_takes_its_words_in_any_order_and_spelling(ada):
    cases = [
        ("vegas DRAW3  7", "Deal 7 · Draw 3 · 3 passes · Vegas"),
        ("7 vegas", "Deal 7 · Draw 1 · 1 pass · Vegas"),
        ("7 unlimited vegas", "Deal 7 · Draw 1 · Vegas"),
        ("deal #7, draw 3, 3 passes.", "Deal 7 · Draw 3 · 3 passes"),
        ("3 passes1 draw-3 standard", "Deal 3 · Draw 3 · 1 pass · Standard"),
        ("giv 7 trekk3 runder1 tilfeldig", "Deal 7 · Draw 3 · 1 pass"),
        ("game Deal 7 · Draw 3 · 1 pass, no score", "Deal 7 · Draw 3 · 1 pass"),
        ("99999999999999999999", "Deal 99999999999999999999 · Draw 1"),
    ]
    for words, title in cases:
        await ada.sends(f"/NEW {words}")

        assert ada.board.text.split("\n")[0] == title


async def test_draw_three_undone_and_drawn_again_gives_the_same_cards(ada):
    await manual_game(ada, "/new 1 draw3")
    await ada.taps("Draw")
    drawn = ada.board

    for _ in range(3):
        await ada.taps("Undo")
        await ada.taps("Draw")
        assert shown(ada.board) == shown(drawn)


async def test_the_third_turn_over_in_draw_three_costs_the_same_after_an_undo(ada):
    await manual_game(ada, "/new 1 draw3 standard")
    await ada.sends("as ah " + "d" * 26)
    scores = [ada.board.text.split(" · ")[3]]

    for label in ("Draw", "Undo", "Draw"):
        await ada.taps(label)
        scores.append(ada.board.text.split(" · ")[3])

    assert scores == ["Score 30", "Score 10", "Score 30", "Score 10"]


async def test_more_keeps_its_place_and_holds_the_other_moves(ada):
    await ada.sends("/new 1", "as, js 1, qd 5")
    assert ada.board.keyboard[2][-1].text == "More…"
    first_page = set(ada.labels)

    await ada.taps("More…")

    assert [label for label in ada.labels if "→" in label and label not in first_page]
