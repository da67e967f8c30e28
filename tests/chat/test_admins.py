async def test_an_admin_who_is_not_the_owner_changes_settings_and_forgets(world, ada):
    club = world.group(ada)
    bob = world.player("Bob").inside(club)
    await bob.sends("/new 1")
    assert "admins" in await bob.hears("/set draw 3")

    club.make_admin(bob.person.user)

    await bob.sends("/set draw 3", "/new 2")
    assert (await bob.game()).rules.draw == 3
    (question,) = await bob.sends("/forget")
    await bob.taps("Yes", on=question)
    assert bob.boards == []
