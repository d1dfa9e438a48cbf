"""Timing work that runs between frames."""

from time import perf_counter
from typing import TypeVar

from pycore.jobs import Job
from pycore.language import number, tr

T = TypeVar("T")


def timed_job(job: Job[T]) -> Job[tuple[T, float]]:
    """A job's result and its seconds, without the pauses between its steps."""
    seconds = 0.0
    while True:
        began = perf_counter()
        try:
            next(job)
        except StopIteration as end:
            return end.value, seconds + perf_counter() - began
        seconds += perf_counter() - began
        yield None


def milliseconds(seconds: float) -> str:
    """
    >>> milliseconds(0.000123), milliseconds(0.0045), milliseconds(1.2)
    ('0.12 ms', '4.5 ms', '1,200 ms')
    """
    time = 1000 * seconds
    return tr("{time} ms", time=number(time, (time < 1) + (time < 10)))
