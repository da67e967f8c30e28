from tests.chat.games import manual_game, win_by_typing
from tests.support.days import win_daily
from tests.support.deals import WINS


async def draw_one_record(player):
    return (await player.hears("/stats")).split("\n\n")[0].split("\n")[1:]


def card_moves(line):
    return sum(move != "D" for move in line.split())


async def test_a_game_counts_from_its_first_move(ada):
    await ada.sends("/new 1", "/new 2", "/new 3")
    assert await draw_one_record(ada) == ["Played 0 · Won 0"]

    await ada.sends("d", "d", "/restart", "d")

    assert await draw_one_record(ada) == ["Played 1 · Won 0 · Rate 0%"]
    assert ada.last.photo


async def test_a_game_won_again_after_undo_or_restart_is_one_win(ada):
    await win_by_typing(ada, detour="d" * 25)
    await ada.sends("u", "redo", "/restart", WINS[1, 1])

    assert await draw_one_record(ada) == [
        "Played 1 · Won 1 · Rate 100%",
        "Streak 1 · Best streak 1",
        f"Fewest moves {len(WINS[1, 1].split())}",
        f"Average card moves {card_moves(WINS[1, 1])}",
    ]


async def test_streaks_follow_the_order_in_which_games_were_started(ada):
    await win_by_typing(ada, 1)
    await ada.sends("/new 2", "d")
    assert (await draw_one_record(ada))[1] == "Streak 1 · Best streak 1"

    await win_by_typing(ada, 3)
    assert (await draw_one_record(ada))[:2] == [
        "Played 3 · Won 2 · Rate 67%",
        "Streak 1 · Best streak 1",
    ]

    await ada.sends("/games")
    await ada.taps("Deal 2", on=ada.last)
    await ada.sends(WINS[2, 1].removeprefix("D "))
    assert (await draw_one_record(ada))[1] == "Streak 3 · Best streak 3"


async def test_each_draw_mode_has_its_own_record_and_imports_have_none(ada):
    await win_by_typing(ada, 1, draw=3)
    await manual_game(ada)
    await ada.sends(f"kabal 1 deal 1 moves {WINS[1, 1].removesuffix('KS>F')}", "ks")
    assert "You won" in ada.board.text

    one, three = (await ada.hears("/stats")).split("\n\n")

    assert "Played 0" in one
    assert three.startswith("Draw 3\nPlayed 1 · Won 1")


async def test_a_deal_dealt_and_won_twice_is_two_games_and_two_wins(ada):
    await win_by_typing(ada)
    await win_by_typing(ada)

    assert (await draw_one_record(ada))[0] == "Played 2 · Won 2 · Rate 100%"


async def test_a_game_back_on_the_table_is_not_lost(ada):
    await win_by_typing(ada)
    await ada.sends("/new 2", "d", "/new 3")
    assert (await draw_one_record(ada))[1] == "Streak 0 · Best streak 1"

    await ada.taps("Previous game")

    assert (await draw_one_record(ada))[1] == "Streak 1 · Best streak 1"


async def test_scores_have_a_best_and_vegas_a_balance_over_both_draws(ada):
    await manual_game(ada, "/new 1 vegas unlimited")
    await ada.sends(WINS[1, 1], "u", "/new 2 vegas", "d", "/new 2 vegas draw3", "d")
    await ada.sends("/new 1 standard", WINS[1, 1])
    score = (await ada.game()).table().score

    one, three, balance = (await ada.hears("/stats")).split("\n\n")

    assert one.endswith(f"Best standard score {score}\nBest Vegas score +208")
    assert three.endswith("Best Vegas score −52")
    assert balance == "Vegas balance +104"


async def test_reset_asks_and_clears_only_the_statistics(ada):
    await ada.sends("/set auto off")
    await win_daily(ada)
    await manual_game(ada)
    await ada.sends("d")
    (question,) = await ada.sends("/stats reset")
    await ada.taps("Cancel", on=question)
    assert (await draw_one_record(ada))[0].startswith("Played 2")

    (question,) = await ada.sends("/stats Reset!")
    await ada.taps("Yes", on=question)

    assert await draw_one_record(ada) == ["Played 0 · Won 0"]
    assert "1 day in a row" in ada.last.text
    assert "2. The deal of" in await ada.hears("/games")
    await ada.sends("/restart", WINS[1, 1])
    assert (await draw_one_record(ada))[0] == "Played 1 · Won 1 · Rate 100%"


async def test_only_an_admin_resets_a_groups_statistics(world, ada):
    group = world.group(ada)
    bob = world.player("Bob").inside(group)
    await bob.sends("/new 1", "/m d")
    assert "admins" in await bob.hears("/stats reset")

    (question,) = await ada.inside(group).sends("/stats reset")
    await bob.taps("Yes", on=question)

    assert (await draw_one_record(bob))[0].startswith("Played 1")
