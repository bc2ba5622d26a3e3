"""Where jobs run: in local processes, or on a Dask cluster."""

from __future__ import annotations

import multiprocessing.connection
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from ..errors import MienError, printable

_P = ParamSpec("_P")
_T = TypeVar("_T")

_SECONDS_TO_CONNECT = 10


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LocalProcesses(Executor):
    """A pool that starts afresh after a worker has died, and whose workers end with the batch however it ends."""

    def __init__(self, count: int) -> None:
        self._count = min(count, 61) if os.name == "nt" else count  # The most that Windows can wait for.
        self._start()

    def submit(self, fn: Callable[_P, _T], /, *args: _P.args, **kwargs: _P.kwargs) -> Future[_T]:
        try:
            return self._pool.submit(fn, *args, **kwargs)
        except BrokenExecutor:
            self.shutdown()
            self._start()
            return self._pool.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Work in hand is dropped, since nothing is left to save it."""
        self._lifeline.close()
        self._pool.shutdown(wait, cancel_futures=True)
        self._far_end.close()

    def _start(self) -> None:
        # Forking would copy the threads' locks of ONNX Runtime and of the host.
        context = multiprocessing.get_context("spawn")
        self._far_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self._count, context, _end_with, (self._far_end,))


def _end_with(lifeline: multiprocessing.connection.Connection) -> None:
    def watch() -> None:
        multiprocessing.connection.wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the batch to handle.
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def dask_cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many jobs it can run at once."""
    try:
        from distributed import Client
    except ImportError:
        raise MienError('a cluster needs Dask: pip install ".[cluster]" in Mien\'s folder') from None
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise MienError(printable(f"{address}: cannot reach a Dask scheduler there: {error}")) from None
    with client:
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
