"""The database and the chats, put back as the old release left them."""

import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from PIL import Image
from sqlalchemy import MetaData, func, select, text

from bot.local import Button
from bot.local.files import read_photo
from bot.storage.connection import parse_url, sqlite_path, sqlite_url
from bot.storage.schema import alembic_config, transaction

HERE = Path(__file__).parent


def recorded(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


def restore_database(database_url, folder):
    """At the old schema on either server, so that the bot's own start has to migrate it."""
    url = parse_url(database_url)
    path = sqlite_path(url) or folder / "old.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((HERE / "database.sql").read_text(encoding="utf-8"))
    if not sqlite_path(url):
        with transaction(sqlite_url(path)) as source, transaction(url) as target:
            _copy_to_postgres(source, target)


def _copy_to_postgres(source, target):
    command.upgrade(alembic_config(target), "0001")
    old, new = MetaData(), MetaData()
    old.reflect(source)
    new.reflect(target)
    for table in new.sorted_tables:
        if table.name != "alembic_version":
            for row in source.execute(select(old.tables[table.name])).mappings():
                # A None given to a JSON column would be stored as JSON's null.
                target.execute(table.insert(), {k: v for k, v in row.items() if v is not None})
    for name, last_id in source.execute(text("SELECT name, seq FROM sqlite_sequence")):
        target.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last_id)))


def restore_chats(world):
    """A player for each chat and topic, by name. Groups are Ada's, and she plays in them."""
    telegram, players, picture = world.telegram, {}, io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    for saved in recorded("chats"):
        if saved["type"] == "private":
            player = world.player(saved["name"])
        else:
            ada = players["Ada"]
            player = ada.inside(world.group(ada, forum=bool(saved["topics"])))
        players[saved["name"]] = player
        room, chat = player.person.room, player.person.room.chat
        assert chat.id == saved["id"]
        for name, topic in saved["topics"].items():
            chat.topic_is_open[topic] = True
            players[name] = player.inside(room, topic=topic)
        for message in saved["messages"]:
            chat.next_message_id = message["id"]
            telegram.world.post(
                chat,
                telegram.bot,
                text=message["text"],
                topic=message["topic"],
                file=read_photo(picture.getvalue()) if message["is_photo"] else None,
                keyboard=tuple(tuple(Button(*key) for key in row) for row in message["keyboard"]),
            )
        chat.next_message_id, chat.shut_out = saved["next_message_id"], None
    telegram.updates.restart_ids()
    return players
