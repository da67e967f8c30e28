import time

from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.seat import Outbox
from bot.storage import chats


async def queue(player, action):
    """No command can choose these moments, so the test stands in for a handler."""

    def transaction(session):
        action(Outbox(session, chats.find_seat(session, player.person.id, 0), time.time()))

    await player.world.service._database.run(transaction)
    await player.world.idle()


async def test_a_message_waits_for_its_earliest_time(ada, skip_ahead):
    await queue(ada, lambda box: box.send(OutgoingMessage("Later"), earliest=box.now + 600))
    assert ada.last.text != "Later"

    await ada.does(lambda: skip_ahead(600))

    assert ada.last.text == "Later"


async def test_a_post_that_is_rewritten_before_it_goes_still_rings(world, ada):
    def send_and_rewrite(outbox):
        outbox.send(OutgoingMessage("First"), post="morning", rings=True)
        outbox.send(OutgoingMessage("Second"), post="morning")

    await queue(ada, send_and_rewrite)

    (sent,) = [r for r in world.telegram.requests if r.params.get("text") in ("First", "Second")]
    assert sent.params["text"] == "Second" and not sent.params.get("disable_notification")


async def test_a_flood_does_not_drop_the_chats_command_menu(world, ada):
    def set_and_drop(outbox):
        outbox.keep_command_menu_in("nb")
        outbox.drop_unsent_messages()

    await queue(ada, set_and_drop)

    menus = [r for r in world.telegram.requests if r.method == "setMyCommands"]
    assert any(str(ada.person.id) in str(r.params.get("scope")) for r in menus)
