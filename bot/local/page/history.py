"""Keeps the chats' messages and the unconfirmed updates in a folder, across restarts."""

import logging
import time
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from bot.local.model import Message
from bot.local.updates import Pending
from bot.local.world import World

# Ids start no lower than the seconds since then. The bot remembers ids in its own database, so
# they must not come again even if this folder is lost or a power cut takes its last write.
ID_EPOCH = 1_700_000_000

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Snapshot:
    next_update_id: int
    next_message_id: int  # the highest of any chat
    messages: list[Message]
    pending: list[Pending]


_FORMAT = TypeAdapter(_Snapshot)


class History:
    def __init__(self, folder: Path, world: World) -> None:
        self._index = folder / "chat.json"
        self._files = folder / "chat-files"
        self._world = world
        self._saved: _Snapshot | None = None

    def resume(self) -> None:
        """Load what was kept, and from now on save each change before the bot can see it."""
        self._files.mkdir(parents=True, exist_ok=True)
        self._restore(self._read())
        self._save()
        self._world.changes.listeners.append(self._save_or_warn)

    def _read(self) -> _Snapshot:
        try:
            return _FORMAT.validate_json(self._index.read_bytes())
        except ValidationError:
            log.warning("%s is damaged, so the chat starts empty", self._index)
        except FileNotFoundError:
            pass
        return _Snapshot(1, 1, [], [])

    def _restore(self, snapshot: _Snapshot) -> None:
        lowest_id = int(time.time()) - ID_EPOCH
        self._world.updates.next_id = max(snapshot.next_update_id, lowest_id)
        for chat in self._world.chats.values():
            chat.next_message_id = max(snapshot.next_message_id, lowest_id)
        for message in snapshot.messages:
            if (home := self._world.chats.get(message.chat_id)) is None:
                continue
            # A chat with messages has let the bot in, which may owe it a picture from its last run.
            home.shut_out, home.statuses[self._world.bot.id] = None, "member"
            if message.file:
                path = self._files / message.file.id
                if not path.is_file():
                    continue
                message = replace(message, file=replace(message.file, content=path.read_bytes()))
            self._world.store(home, message)
        for pending in snapshot.pending:
            self._world.updates.enqueue(pending)

    def _save_or_warn(self) -> None:
        try:
            self._save()
        except OSError as error:
            log.warning("The chat's history was not saved: %s", error)

    def _save(self) -> None:
        updates, chats = self._world.updates, self._world.chats.values()
        messages = [message for chat in chats for message in chat.messages.values()]
        next_message_id = max(chat.next_message_id for chat in chats)
        snapshot = _Snapshot(updates.next_id, next_message_id, messages, updates.pending)
        if snapshot == self._saved:
            return
        # New files, then the index, then deletions: a kill between any two leaves a whole chat.
        files = {message.file.id: message.file for message in messages if message.file}
        on_disk = {path.name for path in self._files.iterdir()}
        for name in files.keys() - on_disk:
            _write_whole(self._files / name, files[name].content)
        index = replace(snapshot, messages=[_without_content(message) for message in messages])
        _write_whole(self._index, _FORMAT.dump_json(index, exclude_defaults=True))
        for name in on_disk - files.keys():
            (self._files / name).unlink(missing_ok=True)
        self._saved = snapshot


def _without_content(message: Message) -> Message:
    return replace(message, file=replace(message.file, content=b"")) if message.file else message


def _write_whole(path: Path, content: bytes) -> None:
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)
