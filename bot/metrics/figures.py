"""The metrics. None is labelled by server, channel or person."""

from collections.abc import Callable, Iterable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

_QUICK = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10)
"""With a bound at the three seconds that Discord allows an answer."""
_SLOW = (0.25, 0.5, 1, 2, 4, 6, 10, 20, 30, 60, 120)
STAGES = ("lobby", "playing")


class _Tables(Collector):
    def __init__(self, stages: Callable[[], list[str]]) -> None:
        self._stages = stages

    def collect(self) -> Iterable[GaugeMetricFamily]:
        family, stages = GaugeMetricFamily("okey_tables", "Open tables.", labels=["stage"]), self._stages()
        for stage in STAGES:
            family.add_metric([stage], stages.count(stage))
        yield family


class _Workers(Collector):
    def __init__(self, waiting: Callable[[], int], replaced: Callable[[], int]) -> None:
        self._waiting, self._replaced = waiting, replaced

    def collect(self) -> Iterable[GaugeMetricFamily | CounterMetricFamily]:
        yield GaugeMetricFamily("okey_searches_waiting", "Searches that wait for a worker.", self._waiting())
        yield CounterMetricFamily("okey_workers_replaced", "Workers that died or hung.", self._replaced())


class Figures:
    def __init__(
        self,
        stages: Callable[[], list[str]],
        sockets: Callable[[], int],
        is_owner: Callable[[], bool],
        searches_waiting: Callable[[], int],
        workers_replaced: Callable[[], int],
    ) -> None:
        self.registry = registry = CollectorRegistry()

        def seconds(name: str, meaning: str, buckets: tuple[float, ...] = _QUICK) -> Histogram:
            return Histogram(f"okey_{name}_seconds", meaning, buckets=buckets, registry=registry)

        self.answer = seconds("answer", "From an interaction's arrival until Discord has taken its first answer.")
        self.loop_lag = seconds("loop_lag", "How late the event loop runs a timer.")
        self.commit = seconds("commit", "From when a transaction is asked for until it is committed.")
        self.table_age = seconds("public_table_age", "How long a change waited to be shown in chat.", _SLOW)
        self.refused = Counter(
            "okey_refused_requests",
            "Requests that Discord refused, which count towards a ban.",
            ["status"],
            registry=registry,
        )
        self.job_failures = Counter("okey_job_failures", "Timed jobs that raised.", ["job"], registry=registry)
        Gauge("okey_sockets", "Open sockets of the graphical table.", registry=registry).set_function(sockets)
        Gauge("okey_owner", "1 while the process owns its shards, and 0 for a spare.", registry=registry).set_function(
            is_owner
        )
        registry.register(_Tables(stages))
        registry.register(_Workers(searches_waiting, workers_replaced))
        ProcessCollector(registry=registry)
