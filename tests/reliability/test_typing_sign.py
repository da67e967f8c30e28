from dataclasses import replace
from pathlib import Path

import pytest

from bot.chat.jobs import advice
from bot.local import Fault
from tests.reliability.broken_solvers import think_until_told
from tests.reliability.watching import until_answered
from tests.support.process import eventually


@pytest.fixture
async def signs(world, monkeypatch):
    monkeypatch.setattr(advice, "solve", think_until_told)
    world.timing = replace(world.timing, typing_after=0, typing_again=0.01)
    await world.restart_bot()
    return lambda: world.telegram.requests_to("sendChatAction")


async def let_the_solver_end(world):
    Path("stop").touch()  # noqa: ASYNC240
    await world.idle()


async def test_the_asking_topic_sees_typing_until_the_answer(world, ada, signs):
    forum = world.group(ada, forum=True)
    topic = forum.open_topic("North")
    north = ada.inside(forum, topic=topic)
    await north.sends("/new 1")

    north.person.send("/check")
    await world.telegram.until(lambda: len(signs()) >= 2)
    await let_the_solver_end(world)
    await north.sends("/m d")
    shown = len(signs())
    await north.sends("/m d", "/m d", "/help")

    assert len(signs()) == shown
    assert {(r.chat_id, r.params["message_thread_id"]) for r in signs()} == {(forum.id, topic)}


async def test_a_sign_that_fails_is_dropped_and_the_answer_comes(world, ada, signs):
    refusal = world.telegram.faults.add(Fault.error(), method="sendChatAction", times=None)
    asked = ada.person.send("/check")
    await eventually(lambda: refusal.hits)

    await let_the_solver_end(world)

    assert ada.last.id > asked.id
    assert len(signs()) == 1


async def test_a_chat_that_must_wait_gets_no_sign(world, ada, bob, signs, skip_ahead):
    refusal = world.telegram.faults.add(Fault.flood(600), method="editMessageMedia")
    await until_answered(ada, "Draw")
    await eventually(lambda: refusal.hits and world.service.is_idle)

    ada.person.send("/check")
    bob.person.send("/check")
    await world.telegram.until(lambda: len(signs()) >= 5)
    skip_ahead(600)
    await let_the_solver_end(world)

    assert {request.chat_id for request in signs()} == {bob.person.id}
