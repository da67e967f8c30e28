"""The stand-in as python-telegram-bot sees it."""

import pytest
from telegram import BotCommand, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto

from bot.local import Entity, Upload
from tests.local import spec
from tests.local.client import library_bot, png

needs_spec = pytest.mark.skipif(not spec.available, reason="the Bot API specification is missing")


async def test_a_conversation_with_pictures_taps_and_files(telegram):
    ada = telegram.person("Ada", language_code="nb")
    buttons = InlineKeyboardMarkup([[InlineKeyboardButton("⏩ Draw", callback_data="12")]])
    async with library_bot(telegram.api_url, telegram.token) as bot:
        await bot.set_my_commands([BotCommand("new", "Deal")], language_code="nb")
        ada.send("/start")
        (start,) = await bot.get_updates(timeout=5)
        assert start.effective_user.language_code == "nb"
        sent = await bot.send_photo(
            ada.chat_id, png(), "🏠 <b>1</b>", parse_mode="HTML", reply_markup=buttons
        )
        board = ada.last_from_bot
        assert (board.photo, board.text, board.entities) == (png(), "🏠 1", (Entity("bold", 3, 1),))

        tap = ada.tap(board, "Draw")
        (tapped,) = await bot.get_updates(start.update_id + 1)
        assert tapped.callback_query.data == "12"
        await tapped.callback_query.answer("42")
        await sent.edit_media(InputMediaPhoto(png("red"), "2"), reply_markup=buttons)
        assert (tap.toast, ada.last_from_bot.photo) == ("42", png("red"))
        edit = telegram.requests_to("editMessageMedia")[0]
        assert edit.params["media"]["media"].content == png("red")

        ada.send_document("spill.txt", b"kabal 1")
        (filed,) = await bot.get_updates(tapped.update_id + 1)
        file = await filed.message.document.get_file()
        assert await file.download_as_bytearray() == b"kabal 1"
        await bot.send_document(ada.chat_id, b"deal 7", filename="blåbær.txt")
        assert (ada.last_from_bot.file.name, ada.last_from_bot.document) == (
            "blåbær.txt",
            b"deal 7",
        )

        assert not telegram.updates.all_confirmed
        await bot.get_updates(filed.update_id + 1)
        assert telegram.updates.all_confirmed
    if spec.available:
        for request in telegram.requests:
            spec.check_request(request.method, request.params)


@needs_spec
@pytest.mark.parametrize(
    ("method", "params", "complaint"),
    [
        ("sendCards", {}, "no such method"),
        ("sendMessage", {"chat_id": 1}, "missing field text"),
        ("sendMessage", {"chat_id": 1, "text": "a", "colour": "red"}, "unknown field colour"),
        ("sendMessage", {"chat_id": 1, "text": Upload("a", b"a")}, "is not String"),
        ("deleteMessage", {"chat_id": 1, "message_id": True}, "is not Integer"),
        ("getMyCommands", {"scope": {"type": "everyone"}}, "is not 'default'"),
        (
            "editMessageReplyMarkup",
            {"reply_markup": {"inline_keyboard": [[{"text": 5}]]}},
            r"inline_keyboard\[0\]\[0\].text: 5 is not String",
        ),
    ],
)
def test_the_checker_names_what_departs_from_the_specification(method, params, complaint):
    with pytest.raises(spec.SpecError, match=complaint):
        spec.check_request(method, params)
