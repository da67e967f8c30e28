"""A beginner's first minute."""

from bot.engine import Rules
from bot.solver import Verdict, solve
from tests.chat.games import press_first


async def test_the_first_deal_is_an_easy_one_and_later_ones_are_as_set(world, ada, monkeypatch):
    asked = []

    async def winnable_deal(_dealer, rules, kind):
        asked.append((rules, kind))
        return 2

    monkeypatch.setattr("bot.chat.jobs.dealer.Dealer.winnable_deal", winnable_deal)

    await ada.sends("/start")
    assert (await ada.game()).deal == 2
    await ada.sends("/new")

    assert asked == [(Rules(), "easy")]


async def test_the_first_deal_can_be_won(ada):
    await ada.sends("/start")

    assert solve((await ada.game()).table(), seconds=60).verdict is Verdict.WINNABLE


async def test_each_rule_is_taught_in_one_line_and_only_once(world, ada):
    tips = []
    for number in (2, 20948091):
        await ada.sends(f"/new {number}")
        await press_first(ada, each=lambda: tips.extend(ada.board.text.split("\nTip: ")[1:]))
        await world.restart_bot()

    assert len(tips) == len(set(tips)) > 9
    assert "Only a king can start an empty column." in tips
    assert all("\n" not in tip for tip in tips)


async def test_draw_three_teaches_why_some_cards_are_out_of_reach(ada):
    tips = []
    await ada.sends("/new 1 draw3")

    await press_first(ada, each=lambda: tips.extend(ada.board.text.split("\nTip: ")[1:]))

    assert sum(tip.startswith("Draws skip some cards") for tip in tips) == 1
