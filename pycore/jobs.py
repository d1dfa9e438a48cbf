"""Long work, written once for the library, the terminal and the page.

A job is a generator that yields how far it is (0 to 1, or None if it cannot tell) and returns its
result. Each yield is a chance to show progress and to cancel, so yield about every 10 ms.
"""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Progress: TypeAlias = float | None
Job: TypeAlias = Generator[Progress, None, T]


def finish(job: Job[T], report: Callable[[Progress], object] | None = None) -> T:
    """Run a job to its end and return its result."""
    while True:
        try:
            progress = next(job)
        except StopIteration as end:
            result: T = end.value
            return result
        if report:
            report(progress)


def stage(job: Job[T], start: float, end: float) -> Job[T]:
    """A job as the part of a larger one that runs from `start` to `end`; use with `yield from`."""
    while True:
        try:
            progress = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield start + (end - start) * (progress or 0)
