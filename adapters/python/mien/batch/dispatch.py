"""Keeps an executor busy with a few jobs at a time, so that a sheet of any length needs little memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from itertools import islice
from typing import TypeVar

from ..errors import MienError
from .job import Baked, Job, run

_Tag = TypeVar("_Tag")


def dispatch(work: Iterable[tuple[_Tag, Job]], executor: Executor, most: int) -> Iterator[tuple[_Tag, Baked]]:
    """Gives each job's result with its tag, in the order that they finish."""
    waiting = iter(work)
    running: dict[Future[Baked], tuple[_Tag, Job]] = {}
    suspects: list[tuple[_Tag, Job]] = []
    try:
        while True:
            # A worker that dies takes its whole pool's jobs with it. Each is tried alone, to blame the right one.
            while suspects and not running:
                tag, job = suspects.pop()
                yield tag, _outcome(_submit(executor, job))
            for tag, job in () if suspects else islice(waiting, most - len(running)):
                running[_submit(executor, job)] = tag, job
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                tag, job = running.pop(future)
                if not future.cancelled() and isinstance(future.exception(), BrokenExecutor):
                    suspects.append((tag, job))
                else:
                    yield tag, _outcome(future)
    finally:
        for future in running:
            future.cancel()


def _submit(executor: Executor, job: Job) -> Future[Baked]:
    try:
        return executor.submit(run, job)
    except Exception as error:  # Each kind of executor has errors of its own.
        raise MienError(f"the workers take no more lines: {error}. Run the batch again to go on") from None


def _outcome(future: Future[Baked]) -> Baked:
    try:
        return future.result()
    except BrokenExecutor:
        return Baked(problem="its worker died, perhaps for lack of memory")
    except CancelledError:
        return Baked(problem="its job was cancelled")
    except Exception as error:  # Whatever one line meets, the others go on.
        return Baked(problem=f"its worker failed: {type(error).__name__}: {error}")
