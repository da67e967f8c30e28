"""Starting the bot from its settings, and stopping it."""

import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

from bot.chat.inbound.webhook import Endpoint
from bot.chat.service import Service
from bot.chat.tasks import Tasks
from bot.chat.timing import Timing
from bot.connecting import identify, make_client, require_token, telegram_errors_in_one_line
from bot.errors import OperatorError
from bot.host.status import CountMetrics
from bot.logs import set_up_logging
from bot.monitoring import serve_monitoring
from bot.settings import Address, Settings
from bot.storage.connection import describe, sqlite_path
from bot.storage.daily_backup import DailyBackup
from bot.storage.database import Database, DatabaseFault
from bot.storage.ownership import own
from bot.storage.schema import migrate

log = logging.getLogger(__name__)


async def serve(settings: Settings, on_ready: Callable[[], None] | None = None) -> None:
    """Run the bot until it is cancelled. `on_ready` says where to play, if not at its t.me link."""
    set_up_logging(settings.log_level, [settings.token, settings.webhook_secret])
    async with running(settings, logs_link=not on_ready) as service:
        if on_ready:
            on_ready()
        await service.run()


@asynccontextmanager
async def running(
    settings: Settings, timing: Timing | None = None, *, logs_link: bool = True
) -> AsyncIterator[Service]:
    """The bot, ready to `run`. Raises OperatorError."""
    require_token(settings)
    url, timing = settings.database_url, timing or Timing(request=settings.api_timeout)
    async with AsyncExitStack() as stack:
        stack.enter_context(_in_one_line(settings))
        stack.enter_context(own(url))
        migrate(url)
        database = Database(url, timing.takeover)
        stack.callback(database.close)
        client = make_client(settings, timing.request)
        stack.push_async_callback(client.disconnect)
        me = await identify(client, settings)
        service = Service(
            me,
            client,
            database,
            _endpoint(settings),
            timing,
            pacing=settings.pacing,
            sends_per_second=settings.sends_per_second,
            allowed=settings.allow,
            solver_workers=settings.solver_workers,
        )
        stack.push_async_callback(service.close)
        if address := settings.metrics_listen:
            with _listening("KABAL_METRICS_LISTEN", address):
                monitoring = serve_monitoring(
                    address, service.diagnose, service.metrics.registry, CountMetrics(url)
                )
                await stack.enter_async_context(monitoring)
        with _listening("KABAL_LISTEN", settings.listen):
            await service.open()
        log.info("@%s is running. Its database is %s", me.username, describe(url))
        if logs_link:
            log.info("Play at %s", me.link)
        _start_daily_backup(stack, settings, me.id)
        try:
            yield service
        finally:
            log.info("Stopping")


def _start_daily_backup(stack: AsyncExitStack, settings: Settings, bot_id: int) -> None:
    if not (folder := settings.backup_dir):
        return
    if path := sqlite_path(settings.database_url):
        tasks = Tasks()
        tasks.start(DailyBackup(path, folder, settings.backups_kept, bot_id).run())
        stack.push_async_callback(tasks.finish, 0)
    else:
        log.warning("KABAL_BACKUP_DIR does nothing with PostgreSQL: back that up with pg_dump.")


def _endpoint(settings: Settings) -> Endpoint | None:
    url, secret = settings.webhook_url, settings.webhook_secret
    return Endpoint(url, secret, *settings.listen) if url and secret else None


@contextmanager
def _listening(setting: str, address: Address) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OperatorError(f"Can't listen on {address} ({setting}): {error.strerror}") from None


@contextmanager
def _in_one_line(settings: Settings) -> Iterator[None]:
    try:
        with telegram_errors_in_one_line(settings):
            yield
    except DatabaseFault as fault:
        raise OperatorError(
            f"Can't use the database {describe(settings.database_url)}: {fault}"
        ) from None
