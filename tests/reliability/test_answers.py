"""An answer is about the table that was asked of, and a board always reaches its chat."""

from bot.chat.outbox import sender
from tests.reliability.tables import stored_view
from tests.reliability.watching import take_errors, until_answered, until_confirmed, until_shown
from tests.support.solver import solver_held

LOST_DEAL = "/new 12"


async def test_a_game_that_leaves_the_table_and_returns_gets_no_other_games_verdict(world, ada):
    await ada.sends("d")
    with solver_held() as hint_asked:
        for text in ("/hint", "/check", LOST_DEAL):
            ada.person.send(text)
        await hint_asked.wait()
        await until_shown(ada, "Deal 12")
        await until_confirmed(world)
    with solver_held() as check_asked:
        await world.telegram.until(lambda: "ask again" in ada.last.text or check_asked.is_set())
        await until_answered(ada, "Previous game")
    await world.idle()

    assert stored_view(ada).deal == "1"
    assert not any("no longer be won" in message.text for message in ada.messages)


async def test_a_board_that_cannot_be_drawn_comes_in_words(ada, monkeypatch, caplog):
    monkeypatch.setattr(sender, "picture", None)

    await ada.taps("Draw")

    (board,) = ada.boards
    assert not board.photo
    assert "Waste: four of hearts" in board.text
    assert all("Drawing a board" in error for error in take_errors(caplog))
