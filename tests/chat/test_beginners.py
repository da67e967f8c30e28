"""A beginner's first minute."""

from bot.engine import Rules
from bot.solver import Verdict, solve
from tests.chat.games import press_first


async def test_the_first_deal_is_an_easy_one_and_later_ones_are_as_set(world, ada, monkeypatch):
    asked = []

    async def winnable_deal(_dealer, rules, kind):
        asked.append((rules, kind))
        return 2

    monkeypatch.setattr("bot.chat.jobs.solver.Dealer.winnable_deal", winnable_deal)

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


async def test_the_rules_come_with_a_picture_except_in_the_text_view(ada):
    picture, text = await ada.sends("/rules")
    assert picture.photo and "9♥ on 10♣" in text.text

    await ada.sends("/set view text")

    assert "nine of hearts on ten of clubs" in await ada.hears("/rules")


async def test_the_help_starts_with_what_to_do_and_its_examples_do_not_fire(ada):
    (help_,) = await ada.sends("/help")

    assert help_.text.startswith("What to do\nTap a move")
    assert {"/new easy", "/set view text", "d d 35 as"} <= set(help_.marked("code"))


async def test_the_text_view_s_help_explains_no_sign(ada):
    await ada.sends("/set view text")

    assert not set("→▢🏠⏩♥♣") & set(await ada.hears("/help"))
