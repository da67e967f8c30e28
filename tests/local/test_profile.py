"""The bot's own account: its token, its settings, its descriptions and its command menus."""

import pytest
from telegram.error import InvalidToken

from bot.local import LocalTelegram
from tests.local.client import library_bot


async def test_get_me_tells_what_botfather_has_set(telegram, api, ada):
    flags = ("can_join_groups", "can_read_all_group_messages")
    assert list(map((await api.ok("getMe")).get, flags)) == [True, False]
    telegram.profile.privacy_mode = False
    family = telegram.group("Family", owner=ada)
    ada.inside(family).send("chatter")
    assert telegram.updates.sent[-1]["message"]["text"] == "chatter"
    telegram.profile.can_join_groups = False
    assert list(map((await api.ok("getMe")).get, flags)) == [False, True]
    with pytest.raises(ValueError, match="can't join"):
        family.add_bot()


async def test_a_token_of_the_test_environment_works_only_there():
    async with LocalTelegram(test_environment=True) as telegram:
        sent = telegram.person("Ada").send_document("a.txt", b"game")
        async with library_bot(telegram.api_url, telegram.token) as bot:
            file = await bot.get_file(sent.file.id)
            assert "/test/documents/" in file.file_path
            assert await file.download_as_bytearray() == b"game"
        with pytest.raises(InvalidToken):
            async with library_bot(telegram.api_url, telegram.token.removesuffix("/test")):
                pass


@pytest.mark.parametrize(
    ("what", "field"), [("Description", "description"), ("ShortDescription", "short_description")]
)
async def test_descriptions_are_kept_by_language(api, what, field):
    await api.ok(f"setMy{what}", **{field: "Cards"})
    await api.ok(f"setMy{what}", **{field: "Kort"}, language_code="nb")
    got = [(await api.ok(f"getMy{what}", language_code=code))[field] for code in ("", "nb", "de")]
    assert got == ["Cards", "Kort", ""]


async def test_the_menu_is_that_of_the_narrowest_scope(telegram, api, ada):
    async def offer(command, language="", **scope):
        commands = [{"command": command, "description": "a"}]
        await api.ok("setMyCommands", commands=commands, scope=scope, language_code=language)

    family = telegram.group("Family", owner=ada)
    bob = telegram.person("Bob", language_code="pt-br")
    people = (ada, bob, ada.inside(family), bob.inside(family))

    def menus():
        return [person.menu[0]["command"] for person in people]

    await offer("any", type="default")
    await offer("pt", "pt", type="default")
    assert menus() == ["any", "pt", "any", "pt"]
    await offer("admin", type="all_chat_administrators")
    await offer("own", type="chat", chat_id=bob.id)
    assert menus() == ["any", "own", "admin", "pt"]

    own = {"type": "chat", "chat_id": bob.id}
    assert (await api.ok("getMyCommands", scope=own))[0]["command"] == "own"
    await api.ok("deleteMyCommands", scope=own)
    assert menus()[1] == "pt"
    assert await api.refusal("getMyCommands", scope=own | {"chat_id": 1}) == "chat not found"
    refusal = await api.refusal("getMyCommands", scope=own | {"type": "chat_administrators"})
    assert refusal == "can't use specified scope in private chats"
