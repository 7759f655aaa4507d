"""Timing calls, and printing what was found."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def timed(work: Callable[[T], object], inputs: Iterable[T]) -> list[float]:
    seconds = []
    for each in inputs:
        start = time.perf_counter()
        work(each)
        seconds.append(time.perf_counter() - start)
    return seconds


def own_time(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return time.thread_time() - start


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report(name: str, seconds: Sequence[float], note: str = "") -> None:
    figures = {"median": percentile(seconds, 0.5), "mean": sum(seconds) / len(seconds)}
    figures |= {"p99": percentile(seconds, 0.99), "worst": max(seconds)}
    told = "  ".join(f"{label} {value * 1000:8.3f}" for label, value in figures.items())
    print(f"{name:<38}{told} ms  {note}", flush=True)
