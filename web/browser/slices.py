"""Runs a job in short slices, between which the thread hears input and cancellation."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pycore.jobs import Job
from web.views.host import Listener

T = TypeVar("T")

_SLICE_SECONDS = 0.02
_SLICE_SECONDS_IN_MOTION = 0.003  # so that no frame is missed
_SECONDS_BETWEEN_REPORTS = 0.1

# What the job that has just yielded is waiting for. Its progress cannot carry that through the
# stages of a larger job.
_waits: list[asyncio.Future[Any]] = []


def awaited(work: Awaitable[T]) -> Job[T]:
    _waits.append(future := asyncio.ensure_future(work))
    yield None
    return future.result()


async def run_in_slices(
    start: Callable[[], Job[Any]], listener: Listener, moving: Callable[[], bool] = lambda: False
) -> None:
    try:
        job, known = start(), None
        resumed = reported = time.monotonic()
        while True:
            progress = next(job)
            known = known if progress is None else max(progress, known or 0)
            allowed = _SLICE_SECONDS_IN_MOTION if moving() else _SLICE_SECONDS
            if _waits or time.monotonic() - resumed > allowed:
                pause = asyncio.wait([_waits.pop()]) if _waits else asyncio.sleep(0)
                if resumed - reported > _SECONDS_BETWEEN_REPORTS:
                    reported = resumed
                    listener.progressed(known)
                await pause
                resumed = time.monotonic()
    except StopIteration as end:
        listener.finished(end.value)
    except Exception as error:
        listener.failed(error)
