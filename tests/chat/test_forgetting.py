import asyncio

from bot.storage.models import Base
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
