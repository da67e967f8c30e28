"""A bot that does one of everything that the chat page must show."""

import asyncio
import html
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot, CallbackQuery, InlineKeyboardMarkup, InputMediaPhoto, Message
from telegram import InlineKeyboardButton as Key

from bot.local import LocalChat
from tests.local.client import gif, library_bot, png

SIZE = (720, 720)
CAPTION = "<b>Deal 4711 · Draw 1</b>\nMoves {} · Stock 11\n9♥️ → 10♣️ Ask for /file"
SHARE = "https://t.me/share/url?url=https%3A%2F%2Ft.me%2FKabalBot%3Fstart%3Ddeal-8&text=I%20won"
LABELS = [
    ["A♠️ 🏠", "4♠️ → 5♥️", "K♦️ → ▢"],
    ["⏩ 2♦️ 🏠", "⏩ 10♣️ → J♦️", "More…"],
    ["Draw", "Toast", "Alert"],
]
KEYBOARD = InlineKeyboardMarkup(
    [
        *([Key(label, callback_data=label) for label in row] for row in LABELS),
        [Key(style, callback_data=style, style=style) for style in ("primary", "danger")],
        [Key("Challenge", url="https://t.me/KabalBot?start=deal-7"), Key("Share", url=SHARE)],
    ]
)


@asynccontextmanager
async def tiny_bot(local: LocalChat) -> AsyncIterator[None]:
    async with library_bot(local.api_url, local.token) as bot:
        await bot.set_my_description("Solitaire in a chat.")
        await bot.set_my_commands([("start", "Deal"), ("file", "Get a file")])
        await bot.set_my_commands([("start", "Del ut")], language_code="nb")
        polling = asyncio.create_task(_poll(bot))
        try:
            yield
        finally:
            polling.cancel()
            await asyncio.wait([polling])


async def _poll(bot: Bot) -> None:
    offset = 0
    while True:
        for update in await bot.get_updates(offset, timeout=30):
            offset = update.update_id + 1
            if update.callback_query:
                await _on_tap(update.callback_query)
            elif update.message:
                await _on_message(update.message)


async def _on_message(message: Message) -> None:
    if message.new_chat_members:
        await message.chat.send_message("Hello all. Try /new")
    elif message.document:
        content = await (await message.document.get_file()).download_as_bytearray()
        await message.reply_text(f"{message.document.file_name} says {content.decode()}")
    elif message.text == "/start":
        await message.reply_photo(
            png("seagreen", SIZE), CAPTION.format(0), parse_mode="HTML", reply_markup=KEYBOARD
        )
    elif message.text == "/replay":
        caption = "♠♣︎ ♤♧ 🔥📅⏰🏆✅👀↩🏁 <code>/new easy</code>"
        await message.reply_animation(
            gif(), caption=caption, parse_mode="HTML", disable_notification=True
        )
    elif message.text == "/think":
        await message.reply_chat_action("typing")
    elif message.text == "/file":
        await message.reply_document(b"kabal 1", filename="blåbær.txt")
    else:
        heard = html.escape(message.text or "a photo")
        await message.reply_html(f"🂡 <i>{message.from_user.language_code}</i>: {heard}")


async def _on_tap(query: CallbackQuery) -> None:
    if query.data == "Draw":
        await query.answer()
        media = InputMediaPhoto(png("teal", SIZE), CAPTION.format(1), parse_mode="HTML")
        await query.edit_message_media(media, reply_markup=KEYBOARD)
    else:
        await query.answer(f"<{query.data}> it is", show_alert=query.data == "Alert")
