"""Timing that survives a busy machine."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def best_of(rounds: int, contenders: Mapping[str, Callable[[], float]]) -> dict[str, float]:
    """The least that each reports. They take turns, so that a slow spell falls on all alike."""
    turns = [{name: measure() for name, measure in contenders.items()} for _ in range(rounds)]
    return {name: min(turn[name] for turn in turns) for name in contenders}
