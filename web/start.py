"""The script that PyScript runs on the page."""

import traceback

from js import console, document, fail

from web.browser.main import Screen

screen = Screen()


async def start() -> None:
    try:
        await screen.open()
    except Exception as error:
        fail("failed", traceback.format_exception_only(error)[-1])
        console.error(traceback.format_exc())
    else:
        document.documentElement.dataset.python = "running"


screen.host.spawn(start())
