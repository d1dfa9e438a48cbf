"""The worker's side: runs the jobs that the page sends.

The page sends `[id, pickled job, tools to load, language]`, or `[id]` to cancel. An answer is the
name of a listener's field and a value, sent as `[id, *piece]` for each of its pieces. Both sides
run the same build of the code, so pickle is safe between them.
"""

import asyncio
import pickle
import traceback
from functools import partial
from typing import Any

from pyodide.ffi import create_proxy, to_js

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import use_language
from web.browser.archives import load_archive
from web.browser.slices import awaited, run_in_slices
from web.browser.transfer import pieces
from web.views.host import Listener


def serve(port: Any, site: str) -> None:
    running: dict[int, asyncio.Future[None]] = {}

    def answer(job_id: int, kind: str, value: object) -> None:
        try:
            for typecode, data in pieces((kind, value)):
                port.postMessage(to_js([job_id, typecode, data]), to_js([data.buffer]))
        except Exception as error:
            fail(job_id, error)

    def fail(job_id: int, error: Exception) -> None:
        # Pickle drops the traceback, which is what one needs of a fault.
        fault = RuntimeError("".join(traceback.format_exception(error)))
        answer(job_id, "failed", error if isinstance(error, InputError) else fault)

    async def work(job_id: int, job: Any, tools: list[str], language: str) -> None:
        use_language(language)
        listener = Listener(
            partial(answer, job_id, "progressed"),
            partial(answer, job_id, "finished"),
            partial(fail, job_id),
        )
        try:
            for tool in tools:
                await load_archive(tool, site)
        except InputError as error:
            listener.failed(error)
        else:
            await run_in_slices(partial(_with_packages, job.to_bytes(), site), listener)

    def receive(event: Any) -> None:
        job_id, *request = event.data
        if request:
            running[job_id] = asyncio.ensure_future(work(job_id, *request))
            running[job_id].add_done_callback(lambda _: running.pop(job_id))
        elif job_id in running:
            running[job_id].cancel()

    port.onmessage = create_proxy(receive)


def _with_packages(job: bytes, site: str) -> Job[Any]:
    """An import cannot wait for the network, so a job that lacks a package starts again with it."""
    fetched = set()
    while True:
        try:
            return (yield from pickle.loads(job)())
        except ModuleNotFoundError as missing:
            if not missing.name or missing.name in fetched:
                raise
            fetched.add(missing.name)
            yield from awaited(load_archive(missing.name, site))
