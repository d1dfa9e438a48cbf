"""Runs a job in short slices, between which the thread hears input and cancellation."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from pycore.jobs import Job
from web.views.host import Listener

_SLICE_SECONDS = 0.02
_SECONDS_BETWEEN_REPORTS = 0.1


async def run_in_slices(start: Callable[[], Job[Any]], listener: Listener) -> None:
    try:
        job = start()
        paused = reported = time.monotonic()
        while True:
            progress = next(job)
            if time.monotonic() - paused > _SLICE_SECONDS:
                if paused - reported > _SECONDS_BETWEEN_REPORTS:
                    reported = paused
                    listener.progressed(progress)
                await asyncio.sleep(0)
                paused = time.monotonic()
    except StopIteration as end:
        listener.finished(end.value)
    except Exception as error:
        listener.failed(error)
