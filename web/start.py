"""The script that PyScript runs on the page."""

import traceback

from js import document, fail

try:
    from web.browser.main import Screen

    screen = Screen()
    document.documentElement.dataset.python = "running"
except Exception as error:
    fail("failed", traceback.format_exception_only(error)[-1])
    raise
