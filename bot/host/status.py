"""The counts of use: as text, as JSON and as metrics."""

import asyncio
import json
import logging
import time
from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, datetime

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import URL

from bot.errors import OperatorError
from bot.host.findings import age_in_words, counted, size_in_words
from bot.storage.connection import describe, sqlite_path
from bot.storage.counts import Counts, count

log = logging.getLogger(__name__)

_REST_FOR_EACH_SECOND = 100
_LONGEST_REST = 900
_REST_AFTER_FAULT = 60
_SCRAPE_WAITS = 2


def as_text(counts: Counts, url: URL) -> str:
    if backup := counts.last_backup:
        last = f"{age_in_words(time.time() - backup.made_at)}, {backup.file}"
    else:
        last = "none" if sqlite_path(url) else "not known for PostgreSQL"
    lines = {
        "Chats": f"{counts.chats:,}, among them {counted(counts.groups, 'group')}",
        "Games started": f"{counts.games:,}",
        "Wins": f"{counts.wins:,}",
        "Players, last day": f"{counts.players_last_day:,}",
        "Players, last week": f"{counts.players_last_week:,}",
        "Database": f"{size_in_words(counts.database_bytes)}, {describe(url)}",
        "Last backup": last,
    }
    return "\n".join(f"{name:<20}{value}" for name, value in lines.items())


def as_json(counts: Counts) -> str:
    backup = counts.last_backup
    made = datetime.fromtimestamp(int(backup.made_at), UTC).isoformat() if backup else None
    return json.dumps(asdict(counts) | {"last_backup": made})


class CountMetrics(Collector):
    """Counted when scraped, but for at most a hundredth of the time, however often that is."""

    def __init__(self, url: URL) -> None:
        self._url = url
        self._counts: Counts | None = None
        self._counting: asyncio.Future[None] | None = None
        self._rests_until = 0.0

    async def refresh(self) -> None:
        """A slow count goes on, and the scrape gets the one before."""
        if not self._counting or (self._counting.done() and time.monotonic() > self._rests_until):
            self._counting = asyncio.get_running_loop().run_in_executor(None, self._count)
        await asyncio.wait([self._counting], timeout=_SCRAPE_WAITS)

    def collect(self) -> Iterator[GaugeMetricFamily]:
        if not (counts := self._counts):
            return
        yield GaugeMetricFamily("kabal_chats", "Chats stored", counts.chats)
        yield GaugeMetricFamily("kabal_games", "Games started", counts.games)
        yield GaugeMetricFamily("kabal_wins", "Games won", counts.wins)
        players = GaugeMetricFamily("kabal_players", "Chats that played lately", labels=["last"])
        players.add_metric(["day"], counts.players_last_day)
        players.add_metric(["week"], counts.players_last_week)
        yield players
        yield GaugeMetricFamily("kabal_database_bytes", "Its size", counts.database_bytes)
        if sqlite_path(self._url):
            made_at = counts.last_backup.made_at if counts.last_backup else 0
            yield GaugeMetricFamily("kabal_last_backup_timestamp_seconds", "0 for none", made_at)

    def _count(self) -> None:
        started = time.monotonic()
        try:
            self._counts = count(self._url)
            rest = min((time.monotonic() - started) * _REST_FOR_EACH_SECOND, _LONGEST_REST)
        except OperatorError as error:
            log.warning("The metrics lack their counts. %s", error)
            self._counts, rest = None, _REST_AFTER_FAULT
        self._rests_until = time.monotonic() + rest
