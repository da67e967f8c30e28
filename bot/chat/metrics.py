"""What Prometheus can read."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.updates = Counter(
            "kabal_updates", "Updates, by what became of them", ["outcome"], registry=registry
        )
        self.tap_to_picture = Histogram(
            "kabal_tap_to_picture_seconds",
            "From a change of the table until Telegram has its board",
            buckets=_SECONDS,
            registry=registry,
        )
        self.telegram_errors = Counter(
            "kabal_telegram_errors", "Failed requests to Telegram", ["kind"], registry=registry
        )
        self.queue_depth = Gauge(
            "kabal_queue_depth", "Work waiting or under way", ["queue"], registry=registry
        )
        self.solver_verdicts = Counter(
            "kabal_solver_verdicts", "Answers of the solver", ["verdict"], registry=registry
        )

    def count_error(self, error: Exception) -> None:
        self.telegram_errors.labels(type(error).__name__).inc()
