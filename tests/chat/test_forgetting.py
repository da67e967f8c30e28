import asyncio

import pytest

from bot.storage.models import Base
from tests.chat.games import manual_game
from tests.support.days import Clock
from tests.support.deals import WINS
from tests.support.solver import solver_held

LOST_GAME = "/m kabal 1 deal 33 draw 3 moves D D D 3S>2 QH>7 JC>7 KS>1"


async def test_one_who_is_forgotten_while_the_solver_thinks_is_not_named_in_its_answer(world, ada):
    club, bob = world.group(ada), world.player("Bobbin")
    in_club = ada.inside(club)
    await in_club.sends(LOST_GAME)
    (question,) = await bob.sends("/forget")

    with solver_held() as asked:
        bob.person.inside(club).send("/rewind")
        await asyncio.wait_for(asked.wait(), 30)
        yes = bob.person.tap(question, "Yes")
        await world.telegram.until(lambda: yes.answered, within=30)
    await world.idle()

    assert await in_club.moves() == "D D D 3S>2 QH>7 JC>7"
    assert not any("Bobbin" in message.text for message in in_club.messages)
    stored = str([world.rows(table.select()) for table in Base.metadata.sorted_tables])
    assert "Bobbin" not in stored
    assert str(bob.person.id) not in stored


async def forgets(player):
    (question,) = await player.sends("/forget")
    await player.taps("Yes", on=question)


def naming(club, name):
    return [message.text for message in club.messages if name in message.text]


@pytest.mark.parametrize("view", ["picture", "text"])
async def test_a_board_too_old_to_delete_keeps_no_name(world, ada, monkeypatch, view):
    clock, group, bob = Clock(world, monkeypatch), world.group(ada), world.player("Bobbin")
    clock.set("2030-01-05 12:00")
    club = ada.inside(group)
    await club.sends(f"/set view {view}", "/new 1")
    await bob.inside(group).taps("Draw")
    assert naming(club, "Bobbin")
    await clock.goes_to("2030-01-09 12:00")
    await club.taps("Draw")

    await forgets(bob)

    assert not naming(club, "Bobbin")
    assert len(club.boards) == 1


@pytest.mark.parametrize(("moves", "told"), [("d", "Drew"), (WINS[1, 1], "🎉")], ids=["on", "won"])
async def test_the_table_in_words_keeps_no_name(world, ada, moves, told):
    group, bob = world.group(ada), world.player("Bobbin")
    club = ada.inside(group)
    await manual_game(club)
    await bob.inside(group).sends(f"/m {moves}")
    assert told in await club.hears("/text")
    assert naming(club, "Bobbin")

    await forgets(bob)

    assert not naming(club, "Bobbin")
