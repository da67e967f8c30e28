"""KABAL_ALLOW."""

import pytest

from bot.storage.models import Base, SeenUpdate


@pytest.fixture
async def club(world, ada):
    """Ada is listed, and so is the group that she owns."""
    club = world.group(ada)
    await world.restart_bot(KABAL_ALLOW=f"{ada.person.id}, {club.id}")
    return club


def stored(world):
    return {table.name for table in Base.metadata.sorted_tables if world.count(table)}


async def test_a_stranger_gets_one_line_with_their_id_and_nothing_is_stored(world, club):
    stranger = world.player("Eve")

    (answer,) = await stranger.sends("/start", "/new", "d", "hello")
    await stranger.forges("b:new:0:0:", on=answer)

    assert str(stranger.person.id) in answer.text
    assert stranger.last_toast == answer.text
    assert stored(world) == {SeenUpdate.__tablename__}


async def test_an_unlisted_group_is_told_its_id_even_if_a_listed_user_asks(world, ada, club):
    other = world.group(ada)

    assert str(other.id) in await ada.inside(other).hears("/start")
    assert stored(world) == {SeenUpdate.__tablename__}


async def test_a_listed_user_and_a_listed_groups_members_play(world, ada, club):
    member, former = world.player("Bob"), world.player("Cyd")
    for player in (member, former):
        club.add(player.person.user)
    club.remove(former.person.user)

    for player in (ada, member, member.inside(club), former):
        await player.sends("/new 1")
        assert bool(player.boards) == (player is not former)


async def test_a_listed_group_stays_listed_as_a_supergroup(world, ada, club):
    member = world.player("Bob")
    club.add(member.person.user)
    await ada.inside(club).sends("/new 1")

    await ada.does(club.upgrade)
    await ada.inside(club).sends("/m d")
    await member.sends("/new 2")

    assert "4♥" in ada.inside(club).board.text
    assert member.boards


async def test_where_members_are_hidden_playing_in_the_group_proves_one(world, club):
    member = world.player("Bob")
    club.add(member.person.user)
    club.hide_members()

    assert "can't tell" in await member.hears("/new 1")
    await member.inside(club).sends("/new 2")
    await member.sends("/new 1")

    assert member.boards
