"""/healthz and /metrics."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from tornado.web import Application, RequestHandler

from bot.host.status import CountMetrics
from bot.settings import Address

Diagnosis = Callable[[], Awaitable[str | None]]
"""Returns what is wrong, if anything is."""


class _Health(RequestHandler):
    def initialize(self, diagnose: Diagnosis) -> None:
        self._diagnose = diagnose

    async def get(self) -> None:
        trouble = await self._diagnose()
        self.set_status(HTTPStatus.SERVICE_UNAVAILABLE if trouble else HTTPStatus.OK)
        self.set_header("Content-Type", "text/plain")
        self.write(f"{trouble or 'ok'}\n")

    async def head(self) -> None:
        await self.get()


class _Metrics(RequestHandler):
    def initialize(self, registry: CollectorRegistry, counts: CountMetrics) -> None:
        self._registry, self._counts = registry, counts

    async def get(self) -> None:
        await self._counts.refresh()
        self.set_header("Content-Type", CONTENT_TYPE_LATEST)
        self.write(generate_latest(self._registry))


@asynccontextmanager
async def serve_monitoring(
    address: Address, diagnose: Diagnosis, registry: CollectorRegistry, counts: CountMetrics
) -> AsyncIterator[None]:
    """Raises OSError if the address can't be listened on."""
    registry.register(counts)
    application = Application(
        [
            ("/healthz", _Health, {"diagnose": diagnose}),
            ("/metrics", _Metrics, {"registry": registry, "counts": counts}),
        ],
        log_function=lambda _: None,
    )
    server = application.listen(address.port, address.host, max_body_size=1024)
    try:
        yield
    finally:
        server.stop()
        await server.close_all_connections()
