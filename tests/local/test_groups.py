"""Privacy mode, topics, admins and migration."""

import pytest

from tests.local.client import keyboard, png


def heard(telegram):
    return [pending.update["message"].get("text") for pending in telegram.updates.pending]


def newest(telegram):
    return telegram.updates.sent[-1]["message"]


async def test_privacy_mode_lets_through_only_what_is_meant_for_the_bot(telegram, api, ada):
    family = telegram.group("Family", owner=ada)
    ada = ada.inside(family)
    for text in ("chatter", "/early", "/a@OtherBot", "see /b@KabalBot", "/c@kabalbot"):
        ada.send(text)
    await api.ok("sendMessage", chat_id=family.id, text="board")
    ada.send("35", reply_to=ada.last_from_bot)
    ada.send("/undo")
    family.let_another_bot_post()
    ada.send("/late")
    assert heard(telegram) == ["/c@kabalbot", "35", "/undo"]

    family.make_bot_admin()
    ada.send("more chatter")
    assert newest(telegram)["text"] == "more chatter"


async def test_topics_keep_their_messages_apart_and_can_be_closed(telegram, api, ada):
    forum = telegram.group("Club", owner=ada, forum=True)
    topic = forum.open_topic("Cards")
    there, in_general = ada.inside(forum, topic=topic), ada.inside(forum)
    there.send("/new@KabalBot")
    assert newest(telegram)["is_topic_message"]
    assert "forum_topic_created" in newest(telegram)["reply_to_message"]

    hello = {"chat_id": forum.id, "message_thread_id": topic, "text": "hi"}
    await api.ok("sendMessage", **hello)
    assert (there.last_from_bot.text, in_general.last_from_bot) == ("hi", None)
    forum.close_topic(topic)
    assert await api.refusal("sendMessage", **hello) == "TOPIC_CLOSED"
    forum.reopen_topic(topic)
    await api.ok("sendMessage", **hello)
    forum.delete_topic(topic)
    assert await api.refusal("sendMessage", **hello) == "message thread not found"


async def test_a_chain_of_replies_has_a_thread_id_that_is_no_topic(telegram, api, ada):
    club = telegram.group("Club", owner=ada, supergroup=True, privacy_mode=False)
    ada = ada.inside(club)
    first = ada.send("1")
    ada.send("3", reply_to=ada.send("2", reply_to=first))
    assert newest(telegram)["message_thread_id"] == first.id
    assert "is_topic_message" not in newest(telegram)
    sent = await api.ok("sendMessage", chat_id=club.id, message_thread_id=first.id, text="a")
    assert "message_thread_id" not in sent


async def test_an_anonymous_admin_writes_as_the_group_and_taps_as_themselves(telegram, api, ada):
    club = telegram.group("Club", owner=ada, supergroup=True)
    bob = telegram.person("Bob").inside(club, anonymous=True)
    member, stranger = telegram.person("Cy").inside(club), telegram.person("Di")
    bob.send("/settings@KabalBot")
    message = newest(telegram)
    assert (message["from"]["id"], message["sender_chat"]["id"]) == (1087968824, club.id)

    await api.ok("sendMessage", chat_id=club.id, text="?", reply_markup=keyboard("Yes"))
    bob.tap(bob.last_from_bot, "Yes")
    assert telegram.updates.sent[-1]["callback_query"]["from"]["id"] == bob.id
    statuses = [
        (await api.ok("getChatMember", chat_id=club.id, user_id=person.id))["status"]
        for person in (ada, bob, member, stranger)
    ]
    assert statuses == ["creator", "administrator", "member", "left"]


async def test_an_upgraded_group_points_to_its_new_id(telegram, api, ada):
    family = telegram.group("Family", owner=ada)
    ada, old_id = ada.inside(family), family.id
    sent = await api.ok("sendMessage", chat_id=old_id, text="1")
    family.upgrade()
    leaving, arriving = (pending.update["message"] for pending in telegram.updates.pending)
    assert (leaving["chat"]["id"], leaving["migrate_to_chat_id"]) == (old_id, family.id)
    assert (arriving["chat"]["id"], arriving["migrate_from_chat_id"]) == (ada.chat_id, old_id)

    refusal = (await api.post("sendMessage", chat_id=old_id, text="2")).json()
    assert refusal["parameters"] == {"migrate_to_chat_id": family.id}
    await api.ok("editMessageText", chat_id=old_id, message_id=sent["message_id"], text="2")
    assert ada.messages == []


async def test_a_group_can_forbid_photos_and_kick_the_bot(telegram, api, ada):
    family = telegram.group("Family", owner=ada)
    family.forbid("photos")
    refusal = await api.refusal("sendPhoto", chat_id=family.id, photo=png())
    assert refusal == "not enough rights to send photos to the chat"
    await api.ok("sendMessage", chat_id=family.id, text="words")
    family.kick_bot()
    refusal = await api.refusal("sendChatAction", chat_id=family.id, action="typing")
    assert refusal == "403 Forbidden: bot was kicked from the group chat"
    family.add_bot()
    assert await api.ok("sendChatAction", chat_id=family.id, action="typing")


async def test_the_bot_is_told_when_it_is_added_removed_blocked_and_unblocked(telegram, api, ada):
    def told():
        updates = [pending.update for pending in telegram.updates.pending]
        telegram.updates.confirm(*telegram.updates.pending)
        return [
            update["my_chat_member"]["new_chat_member"]["status"]
            if "my_chat_member" in update
            else (update["message"].keys() & {"new_chat_members", "left_chat_member"}).pop()
            for update in updates
        ]

    club = telegram.group("Club", owner=ada, supergroup=True, with_bot=False)
    club.add_bot()
    assert told() == ["member", "new_chat_members"]
    club.kick_bot(ban=False)
    assert told() == ["left", "left_chat_member"]
    refusal = await api.refusal("sendMessage", chat_id=club.id, text="a")
    assert refusal == "403 Forbidden: bot is not a member of the supergroup chat"
    ada.block_bot()
    ada.unblock_bot()
    assert told() == ["kicked", "member"]

    await api.ok("getUpdates", allowed_updates=["message"])
    club.add_bot()
    ada.block_bot()
    assert told() == ["new_chat_members"]


async def test_members_leave_are_banned_and_can_be_hidden(telegram, api, ada):
    club = telegram.group("Club", owner=ada, supergroup=True)
    bob, cy = telegram.person("Bob").inside(club), telegram.person("Cy").inside(club)
    di = telegram.person("Di").inside(club, anonymous=True)
    club.remove(bob.user)
    club.remove(cy.user, ban=True)
    for person, status in ((bob, "left"), (cy, "kicked")):
        member = await api.ok("getChatMember", chat_id=club.id, user_id=person.id)
        assert member["status"] == status
        with pytest.raises(ValueError, match="no longer"):
            person.send("hi")

    club.hide_members()
    assert (await api.ok("getChat", chat_id=club.id))["has_hidden_members"]
    question = {"chat_id": club.id, "user_id": di.id}
    assert await api.refusal("getChatMember", **question) == "CHAT_ADMIN_REQUIRED"
    await api.ok("getChatMember", chat_id=club.id, user_id=telegram.bot.id)
    admins = await api.ok("getChatAdministrators", chat_id=club.id)
    assert {a["user"]["id"]: a["is_anonymous"] for a in admins} == {ada.id: False, di.id: True}
    club.make_bot_admin()
    assert (await api.ok("getChatMember", **question))["is_anonymous"]
    refusal = await api.refusal("getChatAdministrators", chat_id=ada.chat_id)
    assert refusal == "there are no administrators in the private chat"


async def test_only_a_reply_reaches_the_comments_of_a_channels_post(telegram, api, ada):
    club = telegram.group("Club", owner=ada, supergroup=True, privacy_mode=False)
    post = club.channel_post("News")
    assert newest(telegram)["is_automatic_forward"]
    reader = ada.inside(club, comments_of=post, as_channel=True)
    asked = reader.send("/new")
    comment = newest(telegram)
    assert (comment["from"]["id"], comment["sender_chat"]["type"]) == (136817688, "channel")
    assert comment["message_thread_id"] == comment["reply_to_message"]["message_id"] == post.id

    to_club = {"chat_id": club.id, "message_thread_id": post.id}
    reply = {"message_id": asked.id}
    await api.ok("sendMessage", **to_club, text="by id")
    await api.ok("sendMessage", **to_club, text="reply", reply_parameters=reply)
    reader.delete(asked)
    refusal = await api.refusal("sendMessage", **to_club, text="a", reply_parameters=reply)
    assert refusal == "message to be replied not found"
    reply["allow_sending_without_reply"] = True
    await api.ok("sendMessage", **to_club, text="astray", reply_parameters=reply)
    assert [m.text for m in reader.messages] == ["reply"]
    assert [m.text for m in ada.inside(club).messages] == ["News", "by id", "reply", "astray"]


async def test_a_channels_direct_messages_need_the_readers_topic(telegram, api, ada):
    inbox = telegram.direct_messages("News", owner=ada)
    bob, cy = telegram.person("Bob").inside(inbox), telegram.person("Cy").inside(inbox)
    asked = bob.send("hello")
    message = newest(telegram)
    assert message["chat"]["is_direct_messages"]
    assert message["direct_messages_topic"]["topic_id"] == bob.id
    assert not message.keys() & {"message_thread_id", "is_topic_message", "reply_to_message"}

    hello = {"chat_id": inbox.id, "text": "hi"}
    refusal = await api.refusal("sendMessage", **hello, reply_parameters={"message_id": asked.id})
    assert refusal == "channel direct messages topic must be specified"
    assert await api.refusal("sendMessage", **hello, message_thread_id=bob.id) == "topic not found"
    await api.ok("sendMessage", **hello, direct_messages_topic_id=bob.id)
    assert (bob.last_from_bot.text, cy.last_from_bot) == ("hi", None)


@pytest.mark.parametrize(
    ("how", "is_heard"),
    [({}, False), ({"hears_replies_to_deleted": True}, True), ({"privacy_mode": False}, True)],
)
async def test_a_reply_to_a_deleted_message_comes_as_no_reply(telegram, api, ada, how, is_heard):
    ada = ada.inside(telegram.group("Family", owner=ada, **how))
    await api.ok("sendMessage", chat_id=ada.chat_id, text="board")
    board = ada.last_from_bot
    await api.ok("deleteMessage", chat_id=ada.chat_id, message_id=board.id)
    ada.send("35", reply_to=board)
    assert heard(telegram) == ["35"] * is_heard
    assert "reply_to_message" not in newest(telegram)


@pytest.mark.parametrize(
    ("code", "photo_status"),
    [("CHAT_RESTRICTED", 400), ("CHAT_WRITE_FORBIDDEN", 400), ("CHAT_SEND_PLAIN_FORBIDDEN", 200)],
)
async def test_a_restricted_chat_refuses_with_a_bare_code(telegram, api, ada, code, photo_status):
    club = telegram.group("Club", owner=ada, supergroup=True)
    club.restrict(code)
    assert await api.refusal("sendMessage", chat_id=club.id, text="a") == code
    assert (await api.post("sendPhoto", chat_id=club.id, photo=png())).status_code == photo_status
    club.restrict(None)
    await api.ok("sendMessage", chat_id=club.id, text="a")
