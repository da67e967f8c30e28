"""One backup of a SQLite database for each day, in a folder that keeps the newest few."""

import asyncio
import logging
import re
import threading
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.errors import OperatorError
from bot.storage.backup import Backup, back_up, last_backup, record_backup, remove_leftovers
from bot.storage.connection import cause_of

log = logging.getLogger(__name__)

LOOK_SECONDS = 60.0
RETRY_SECONDS = 3600.0


class _Saved(NamedTuple):
    serial: int
    """It gives the order, which a date can't once the clock has been wrong."""
    day: str
    file: Path


class DailyBackup:
    """The folder is all its memory. The bot's id in each name lets bots share a folder."""

    def __init__(self, source: Path, folder: Path, kept: int, bot_id: int) -> None:
        self._source, self._folder, self._kept = source, folder, kept
        self._prefix = f"kabal-{bot_id}-daily-"
        self._stop = threading.Event()

    async def run(self) -> None:
        """Until it is cancelled, which also ends a backup that is under way."""
        try:
            while True:
                pause = await asyncio.to_thread(self._attempt)
                await asyncio.sleep(pause)
        finally:
            self._stop.set()

    def _attempt(self) -> float:
        """Returns the seconds until the next."""
        try:
            self._back_up_if_due()
        except (OperatorError, OSError) as error:
            if not self._stop.is_set():
                log.error(
                    "The daily backup into %s (KABAL_BACKUP_DIR) failed: %s",
                    self._folder,
                    cause_of(error),
                )
            return RETRY_SECONDS
        return LOOK_SECONDS

    def _back_up_if_due(self) -> None:
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        now, saved = time.time(), self._list()
        today = datetime.fromtimestamp(now, UTC).date().isoformat()
        if saved and saved[-1].day == today:
            remove_leftovers(self._folder)
            if not last_backup(self._source):
                record_backup(self._source, Backup(saved[-1].file, saved[-1].file.stat().st_mtime))
            return
        serial = saved[-1].serial + 1 if saved else 1
        target = self._folder / f"{self._prefix}{serial:04}-{today}.db"
        back_up(self._source, target, self._stop.is_set)
        record_backup(self._source, Backup(target, now))
        log.info("Saved the daily backup as %s", target)
        for old in self._list()[: -self._kept]:
            old.file.unlink(missing_ok=True)

    def _list(self) -> list[_Saved]:
        """Oldest first."""
        form = re.compile(rf"{self._prefix}([0-9]{{4,}})-([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})\.db")
        return sorted(
            _Saved(int(name[1]), name[2], file)
            for file in self._folder.iterdir()
            if (name := form.fullmatch(file.name)) and file.is_file()
        )
