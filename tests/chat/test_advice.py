"""Hints, /check, /rewind, being stuck, and deals that can be won."""

from dataclasses import replace

import pytest

from bot.engine import Rules
from bot.solver import Verdict, solve
from bot.solver.dealer import find_deal
from bot.storage.models import Job
from tests.chat.games import STUCK_DEAL, STUCK_LINE, manual_game, news
from tests.support.deals import WINS

LOST_DEAL = "/new 12"


async def follow_hints(player):
    """Returns the pictures that were seen on the way."""
    pictures = []
    while "You won" not in news(player):
        assert len(pictures) < 150
        await player.taps("Hint")
        assert sum("💡" in label for label in player.labels) == 1
        pictures.append(player.board.photo)
        await player.taps("💡")
    return pictures


def verdicts_given(world):
    return world.service.metrics.registry.get_sample_value(
        "kabal_solver_verdicts_total", {"verdict": "winnable"}
    )


@pytest.mark.parametrize(
    ("rules", "auto"), [(Rules(1), "on"), (Rules(3), "on"), (Rules(3, 3, "vegas"), "off")]
)
async def test_hints_alone_win_a_winnable_deal_with_one_search(world, ada, rules, auto):
    number = find_deal(rules, "winnable", seed=4)
    await ada.sends(f"/set auto {auto}", f"/new {number} draw{rules.draw} {rules.scoring}")

    pictures = await follow_hints(ada)

    game = await ada.game()
    assert game.table().is_won
    assert len(set(pictures)) == len(pictures)
    assert verdicts_given(world) == 1


async def test_the_line_is_kept_across_a_restart_and_found_anew_after_a_detour(world, ada):
    await ada.sends("/new 2")
    await ada.taps("Hint")
    await ada.taps("💡")
    await world.restart_bot()

    await ada.taps("Hint")
    assert news(ada).startswith("Hint: ")
    assert verdicts_given(world) is None

    await ada.sends("d" * 25, "u", "u", "h")
    assert verdicts_given(world) == 1


async def test_a_typed_hint_comes_as_a_new_board_with_the_move_marked(ada):
    await manual_game(ada)
    await ada.sends(WINS[1, 1].removesuffix("KS>F"))
    plain = ada.board

    (board,) = await ada.sends("/hint")

    assert board.keyboard[0][0].text == "💡 Finish"
    assert board.photo != plain.photo


async def test_with_no_win_a_hint_says_so_and_gives_the_best_move_in_sight(ada):
    await ada.sends(LOST_DEAL, "h")

    assert news(ada).startswith("No win is left. Best in sight: ")
    assert ada.board.button("💡")
    assert "could never be won" in await ada.hears("/rewind")


async def test_a_stuck_game_says_so_and_offers_the_ways_out_but_no_draw(ada):
    await manual_game(ada, STUCK_DEAL)
    await ada.sends(STUCK_LINE)

    assert news(ada).startswith("Stuck")
    assert {"Undo", "Restart", "New deal", "Check", "Rewind", "Winnable deal"} <= set(ada.labels)
    assert len(ada.board.keyboard) == 5

    await ada.taps("Hint")
    assert "no useful move" in news(ada)
    assert "💡" not in "".join(ada.labels)


async def test_rewind_names_the_losing_move_inside_a_message_and_redo_still_works(ada):
    await manual_game(ada, STUCK_DEAL)
    assert await ada.hears("/check") == "This game can still be won."
    await ada.sends(STUCK_LINE)
    assert await ada.hears("/check") == "This game can no longer be won."

    await ada.taps("Rewind", on=ada.last)

    assert news(ada) == "Rewound: K♠ → ▢ lost the game"
    assert await ada.moves() == "D D D 3S>2 QH>7 JC>7"
    assert await ada.hears("/rewind") == "This game can still be won."
    await ada.sends("/redo")
    assert await ada.moves() == STUCK_LINE


async def test_play_goes_on_from_a_rewind_and_undo_still_reaches_the_deal(ada):
    await manual_game(ada, STUCK_DEAL)
    await ada.sends(STUCK_LINE)
    await ada.taps("Rewind")

    await ada.sends("d", "u", "u", "redo", "redo")

    assert await ada.moves() == "D D D 3S>2 QH>7 JC>7 D"


async def test_check_from_the_menu_answers_on_the_board(ada):
    await ada.sends("/new 1")
    await ada.taps("Menu")

    assert await ada.taps("Check") == []
    assert news(ada) == "This game can still be won."


async def test_a_solver_that_runs_out_of_time_says_so(world, ada):
    world.timing = replace(world.timing, hint=0, check=0, rewind=0)
    await world.restart_bot()
    await manual_game(ada, "/new 610")
    await ada.sends("d")

    assert "ran out of time" in await ada.hears("/check")
    assert "ran out of time" in await ada.hears("/rewind")
    await ada.taps("Hint")
    assert news(ada).startswith("No win found in time")
    assert await ada.moves() == "D"


async def test_an_answer_is_not_applied_to_a_table_that_has_changed(world, ada):
    await manual_game(ada, STUCK_DEAL)
    await ada.sends(STUCK_LINE)

    new = await ada.sends("/rewind", "/new 1", "as")

    assert "The table changed while I thought. Please ask again." in [m.text for m in new]
    assert await ada.moves() == "AS>F"
    assert world.count(Job) == 0


async def test_after_a_lost_game_one_tap_makes_deals_winnable_for_good(ada):
    await ada.sends(LOST_DEAL, "d", "/new 1")

    await ada.taps("Winnable deal")

    assert solve((await ada.game()).table(), seconds=60).verdict is Verdict.WINNABLE
    assert (await ada.sends("/settings"))[0].button("Winnable").text == "✓ Winnable deals"


async def test_a_move_sent_right_behind_a_winnable_deal_is_played_in_that_deal(ada):
    await manual_game(ada)

    await ada.sends("/new hard", "d")

    game = await ada.game()
    assert (game.deal != 1, len(game.moves)) == (True, 1)
