"""/review, playing on from it, and /replay."""

import asyncio
import re
from functools import partial
from io import BytesIO
from unittest.mock import patch

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.chat.jobs import review as review_job
from bot.solver.coaching import review_further
from bot.solver.pool import PoolFull, SolverPool
from bot.storage.models import Job, Post
from tests.chat.games import STUCK_DEAL, STUCK_LINE, manual_game, news, win_by_typing
from tests.chat.test_coach import helped
from tests.support.reviews import review_in_haste
from tests.support.solver import solver_held

BEFORE_BLUNDER = "D D D D D D D D AD>F"
BLUNDER = r"1\. Move 10: 6♥\s→\s7. cut your chance from \d\d% to 0%\. Better: .+\."


@pytest.fixture
def quick(monkeypatch):
    """A review in one piece, which is the same on every machine."""
    monkeypatch.setattr(review_job, "review_further", partial(review_further, nodes=600))


async def throw_a_game_away(player, *settings):
    await player.sends("/set auto off", *settings, "/new 41 draw3")
    await player.sends(f"/m {BEFORE_BLUNDER} 6H>7")


async def test_a_review_shows_its_progress_and_names_the_move_that_lost(world, ada, monkeypatch):
    monkeypatch.setattr(review_job, "review_further", review_in_haste)
    await throw_a_game_away(ada)

    (review,) = await ada.taps("Review")

    assert re.search(BLUNDER, review.text)
    assert Image.open(BytesIO(review.photo)).width == 1024
    sent = [str(request.params.get("text")) for request in world.telegram.requests]
    shares = [int(share) for share in re.findall(r"Reviewing the game… (\d+)%", "\n".join(sent))]
    assert shares == sorted(set(shares))
    assert 2 <= len(shares) <= 4
    assert (world.count(Job), world.count(Post), helped(world)) == (0, 0, [True])


async def test_playing_on_is_a_rewind_that_marks_the_better_move(ada, quick):
    await throw_a_game_away(ada)
    (review,) = await ada.sends("/review")

    await ada.taps("Play on from move 10", on=review)

    assert ada.last == ada.board
    assert f"Better: {ada.board.button('💡').text.removeprefix('💡 ')}." in " ".join(
        review.text.split()
    )
    assert await ada.moves() == BEFORE_BLUNDER
    await ada.taps("Undo the rewind")
    assert news(ada).startswith("Stuck")


async def test_playing_on_works_after_a_restart_or_a_new_deal_but_not_on_another_way(ada, quick):
    await throw_a_game_away(ada)
    (review,) = await ada.sends("/review")

    await ada.sends("/restart")
    await ada.taps("Play on", on=review)
    assert await ada.moves() == BEFORE_BLUNDER
    await ada.taps("Undo the rewind")
    assert await ada.moves() == ""

    await ada.sends("/new 1", "d", "/set strip off")
    await ada.taps("Play on", on=review)
    assert await ada.moves() == BEFORE_BLUNDER
    assert "⏩" not in ada.board.button("💡").text

    await ada.sends("u", "d" * 12)
    await ada.taps("Play on", on=review)
    assert "another way" in ada.last_toast
    assert await ada.moves() == " ".join("D" * 12)


async def test_a_review_s_button_opens_no_game_of_another_chat(world, ada, quick):
    eve = world.player("Eve")
    await throw_a_game_away(ada)
    (review,) = await ada.sends("/review")
    await eve.sends("/new 1")

    await eve.forges(review.button("Play on").data)

    assert eve.last_toast.startswith("That game is gone")
    assert news(ada).startswith("Stuck")


async def test_a_loss_with_no_mistake_is_put_down_to_bad_luck(ada, quick):
    await manual_game(ada, STUCK_DEAL)
    await ada.sends(STUCK_LINE)

    (review,) = await ada.sends("/review")

    assert "I found no mistake, so put this loss down to the cards." in review.text
    assert [button.text for button in review.buttons] == ["Back to the table"]


async def test_the_text_view_has_the_review_in_words(ada, quick):
    await throw_a_game_away(ada, "/set view text")

    (review,) = await ada.sends("/review")

    assert review.photo is None
    assert "Move 10: six of hearts on seven of" in review.text
    assert len(re.findall(r"\d+% after move \d", review.text)) == 4


async def test_a_group_is_asked_before_playing_on_replaces_its_game(world, ada, quick):
    member = ada.inside(world.group(ada))
    await throw_a_game_away(member)
    (review,) = await member.sends("/review")
    await member.sends("/new 1")
    await member.taps("Yes", on=member.last)
    await member.sends("/m d")

    (question,) = await member.taps("Play on", on=review)
    assert await member.moves() == "D"
    await member.taps("Yes", on=question)

    assert await member.moves() == BEFORE_BLUNDER


async def test_a_review_is_of_the_game_as_it_stood_and_is_made_once(world, ada, quick):
    await throw_a_game_away(ada)

    with solver_held() as asked:
        ada.person.send("/review")
        await asked.wait()
        for text in ("/review", "u", "/new 1"):
            ada.person.send(text)
        await world.telegram.until(lambda: "Deal 1 " in ada.board.text)
    await world.idle()

    texts = [message.text for message in ada.messages]
    assert "I'm still reviewing this game." in texts
    assert len([text for text in texts if re.search(BLUNDER, text)]) == 1


async def test_progress_that_arrives_after_the_review_is_done_is_taken_away(world, ada, quick):
    await ada.sends("/new 1", "d")
    held = world.telegram.faults.hold("sendMessage")

    ada.person.send("/review")
    await world.telegram.until(lambda: held.hits)
    while world.count(Job):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    held.release()
    await world.idle()

    assert ada.last.text.startswith("Review: Deal 1")
    assert not [message for message in ada.messages if "Reviewing" in message.text]


async def test_a_review_that_the_solver_cannot_take_says_so_and_leaves_no_progress(ada):
    await ada.sends("/new 1", "d")

    with patch.object(SolverPool, "run", side_effect=PoolFull):
        assert "solver is busy" in await ada.hears("/review")


async def test_a_review_goes_on_after_the_bot_is_restarted(world, ada, quick):
    await throw_a_game_away(ada)
    with solver_held() as asked:
        ada.person.send("/review")
        await asked.wait()
        await world.stop_bot()

    await world.start_bot()
    await world.idle()

    assert re.search(BLUNDER, ada.last.text)


async def test_reviewing_a_win_is_help_only_in_the_deal_s_other_games(world, ada, monkeypatch):
    monkeypatch.setattr(review_job, "review_further", partial(review_further, nodes=0))
    await ada.sends("/new 1", "d")
    await win_by_typing(ada)

    (review,) = await ada.taps("Review")

    assert "100% at the end" in review.text
    assert len(review.text) <= 1024
    assert helped(world) == [True, False]


@pytest.mark.parametrize("command", ["/review", "/replay"])
async def test_a_game_with_no_moves_has_nothing_to_look_back_on(world, ada, command):
    await ada.sends("/new 1")

    assert await ada.hears(command) == "No move has been played in this game yet."
    assert helped(world) == [False]


async def test_a_win_s_replay_ends_in_its_celebration(ada):
    await win_by_typing(ada)
    won = Image.open(BytesIO(ada.board.photo)).convert("RGB").reduce(2)

    (replay,) = await ada.taps("Replay")

    def unlike_the_win(frame):
        gif.seek(frame)
        return sum(ImageStat.Stat(ImageChops.difference(gif.convert("RGB"), won)).mean)

    gif, game = Image.open(BytesIO(replay.animation)), await ada.game()
    assert gif.n_frames == 1 + sum(str(move) != "D" for move in game.moves)
    assert unlike_the_win(gif.n_frames - 1) < 15 < 50 < unlike_the_win(gif.n_frames - 2)
    assert replay.text == f"Replay: Deal 1 · Draw 1 · {len(game.moves)} moves"


async def test_a_replay_is_no_help_and_a_group_that_allows_none_is_told(world, ada):
    club = world.group(ada)
    club.forbid("animations")
    await ada.inside(club).sends("/new 1", "/m d")

    assert await ada.inside(club).hears("/replay") == "I'm not allowed to send animations here."
    assert helped(world) == [False]
