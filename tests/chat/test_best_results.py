"""Which of several wins counts as the best."""

import re

from tests.support.deals import WINS

LINE = WINS[1, 1]
ONCE_ROUND = "d" * 25


async def test_of_equal_wins_one_without_help_ranks_first_and_then_the_earlier(world, ada):
    club = ada.inside(world.group(ada))
    await club.sends("/new 1")
    (post,) = await club.sends("/challenge")
    start = "/start " + post.button("Play").url.partition("=")[2]

    for name, help_ in (("Helped", ["d", "u"]), ("Zoe", []), ("Bob", [])):
        await world.player(name).sends("/set auto off", start, *help_, LINE)

    assert re.findall(r"^\d\. (\w+)", club.last.text, re.MULTILINE) == ["Zoe", "Bob", "Helped"]


async def test_a_longer_win_of_the_same_game_leaves_its_fewest_moves(ada):
    await ada.sends("/set auto off", "/new 1", LINE)

    await ada.sends("/restart", f"{ONCE_ROUND} {LINE}")

    assert (await ada.game()).table().is_won
    assert f"Fewest moves {len(LINE.split())}\n" in await ada.hears("/stats")
