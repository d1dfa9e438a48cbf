from functools import partial
from statistics import mean

from pycore import InputError
from web.views.headless import HeadlessHost
from web.views.task import Task


def average(numbers):
    yield 0.5
    if not numbers:
        raise InputError("No numbers.")
    return mean(numbers)


def test_a_new_job_replaces_the_one_under_way():
    host, results = HeadlessHost(), []
    task = Task(host)
    task.start("", partial(average, [1]), results.append, here=True)
    task.start("", partial(average, [2, 4]), results.append, here=True)
    assert task.running
    host.settle()
    assert (results, task.running) == ([3], False)


def test_only_the_last_of_several_pauses_ends():
    host, results = HeadlessHost(), []
    task = Task(host)
    for word in ("first", "last"):
        task.later(1, partial(results.append, word))
        host.settle(0.6)
    assert results == []
    host.settle(1)
    assert results == ["last"]


def test_bad_input_goes_to_whoever_asked_and_else_to_a_notice():
    host, refusals = HeadlessHost(), []
    Task(host).start("", partial(average, []), print, refused=refusals.append, here=True)
    host.settle()
    assert ([str(error) for error in refusals], host.notice) == (["No numbers."], None)
    Task(host).start("", partial(average, []), print, here=True)
    host.settle()
    assert host.notice.text == "No numbers."
