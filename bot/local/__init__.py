"""A strict local stand-in for Telegram's Bot API, for `kabal try`, the tests and the benchmarks.

A bot talks HTTP to it, on loopback. The people's side is played from Python::

    async with LocalTelegram() as telegram:
        start_bot(telegram.api_url, telegram.token)

        ada = telegram.person("Ada", language_code="nb")
        ada.send("/start")
        board = await telegram.until(lambda: ada.last_from_bot)
        print(board.text, len(board.photo), [button.text for button in board.buttons])

        telegram.faults.add(Fault.drop(after=True), method="editMessageMedia")
        tap = ada.tap(board, "Draw")
        await telegram.until(lambda: tap.answered and telegram.updates.all_confirmed)

        family = telegram.group("Family", owner=ada, forum=True)
        ada_there = ada.inside(family, topic=family.open_topic("Cards"))
        ada_there.send("/new@KabalBot")

        telegram.clock.advance(days=7)
        print([(request.method, request.status) for request in telegram.requests])

A `Message` is a snapshot: tapping an old one is a late tap, and `ada.messages` has the chat as it
is now. `Person` and `Group` list what people can do, and `Fault` the ways to fail. Groups are in
privacy mode unless told otherwise, so a bare command arrives only once the bot has posted there.

For a person at a browser, `serve_page` adds a chat page::

    async with serve_page(state_dir, port) as local:
        start_bot(local.api_url, local.token)
        webbrowser.open(local.page_url)
"""

from bot.local.faults import Fault
from bot.local.files import File, Upload
from bot.local.flood import FloodLimits
from bot.local.model import Button, Entity, Message, Request, Tap, User
from bot.local.page import LocalChat, serve_page
from bot.local.page.words import PageLanguage
from bot.local.people import Person
from bot.local.rooms import Group
from bot.local.stand_in import LocalTelegram
from bot.local.world import Retention

__all__ = [
    "Button",
    "Entity",
    "Fault",
    "File",
    "FloodLimits",
    "Group",
    "LocalChat",
    "LocalTelegram",
    "Message",
    "PageLanguage",
    "Person",
    "Request",
    "Retention",
    "Tap",
    "Upload",
    "User",
    "serve_page",
]
