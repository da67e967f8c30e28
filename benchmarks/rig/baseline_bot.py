"""The least that a python-telegram-bot bot can do for a tap: answer it, and edit in a picture."""

import os
import sys
from pathlib import Path

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, Update
from telegram.ext import Application, CallbackQueryHandler


def main(picture_file: str) -> None:
    picture = Path(picture_file).read_bytes()
    # An edit without it would take the button away.
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("Tap", callback_data="tap")]])

    async def on_tap(update: Update, _context: object) -> None:
        query = update.callback_query
        assert query
        await query.answer()
        await query.edit_message_media(InputMediaPhoto(picture), keyboard)

    application = (
        Application.builder()
        .token(os.environ["TELEGRAM_BOT_TOKEN"])
        .base_url(f"{os.environ['KABAL_API_URL']}/bot")
        .build()
    )
    application.add_handler(CallbackQueryHandler(on_tap))
    application.run_polling()


if __name__ == "__main__":
    main(sys.argv[1])
