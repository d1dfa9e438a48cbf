"""The packages that only the worker has, on the standard library that the site ships."""

import datetime
import io

import openpyxl
from playwright.sync_api import expect

LISTS = {
    "cp1252": "Käse, Brötchen, Äpfel",
    "cp1251": "собака, кошка, мышь",
    "cp932": "いぬ、ねこ、ねずみ",
    "utf-16-le": "Käse, Brötchen, Äpfel, Öl",
    "utf-8": "<?xml version='1.0' encoding='koi8-r'?>Käse",
}


def in_the_worker(tab, expression):
    """The notice that shows an expression's value, once a job has worked it out."""
    job = f"__import__('functools').partial(eval, {f'(lambda: (yield) or {expression})()'!r})"
    show = "lambda value: screen.host.notify(str(value), problem=True)"
    tab.python(
        f"__import__('web.views.task').views.task.Task(screen.host).start('', {job}, {show})"
    )
    return tab.page.get_by_role("alert")


def test_the_worker_fetches_each_package_when_a_job_needs_it(visit):
    tab = visit("mastermind")
    expect(in_the_worker(tab, "6 * 7")).to_have_text("42")
    assert not [url for url in tab.requests if "chardet" in url or "openpyxl" in url]

    for encoding, text in LISTS.items():
        decoded = f"__import__('pycore.files').files.decode({text.encode(encoding)!r})"
        expect(in_the_worker(tab, decoded)).to_have_text(text)

    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Hund", 3.5, datetime.date(2020, 1, 2)])
    book.save(file)
    opened = f"__import__('openpyxl').load_workbook(__import__('io').BytesIO({file.getvalue()!r}))"
    expect(in_the_worker(tab, f"next({opened}.active.values)")).to_have_text(
        "('Hund', 3.5, datetime.datetime(2020, 1, 2, 0, 0))"
    )
