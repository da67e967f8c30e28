"""Privacy mode, topics, admins and migration."""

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
    refusal = await api.refusal(
        "sendMessage", chat_id=club.id, message_thread_id=first.id, text="a"
    )
    assert refusal == "message thread not found"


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
