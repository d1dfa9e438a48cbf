"""Files as learners write them: unfinished, noisy, or without end."""

import json
from itertools import count

import pytest

from pycore.files import MEGABYTE
from pycore.judge import TASKS, Judging, assignment
from pycore.judge.meter import MAX_OUTPUT, MAX_TURNS, Meter
from pycore.judge.outcome import write_event
from pycore.judge.solution import Solution
from pycore.language import Message

RIGHT = "def infMatrix(n):\n    return [['inf'] * n for _ in range(n)]\n"
LATER = 'def later():\n    """Its docstring."""\n'


def verdicts(judging):
    return {name: outcome.verdict for name, outcome in judging.outcomes.items()}


def faults_of(source, memory=int):
    meter = Meter(20_000, 10, memory, lambda **_: None)
    return Solution(assignment("path"), source, meter, ()).load({})


@pytest.mark.parametrize("task", TASKS)
def test_in_the_starting_point_all_is_missing(judge, task):
    judging = judge(task, assignment(task).starter)
    assert verdicts(judging) == dict.fromkeys(assignment(task).functions, "missing")
    assert judging.faults == []


@pytest.mark.parametrize(
    "body",
    ["", "    # later", "# later", "    pass", '\t"Soon."\n\t...', " raise NotImplementedError()"],
)
def test_a_function_without_a_body_is_named_and_the_others_are_judged(judge, body):
    judging = judge("pa13", f"\ndef synthPath(s, t):\n{body}\n\n{RIGHT}def edgesFromMaps(a, b):")
    assert verdicts(judging)["infMatrix"] == "right"
    assert str(judging.outcomes["edgesFromMaps"].message) == "edgesFromMaps has no body yet."
    assert (verdicts(judging)["synthPath"], judging.outcomes["synthPath"].mistake.line) == (
        "missing",
        2,
    )


@pytest.mark.parametrize(
    "line", ["x = (1,", "if x = 1: pass", "print 'a'", "x = 'a", '"""open', "break", "x = 1)"]
)
def test_a_syntax_error_spoils_only_its_function(judge, line):
    text = '"""\ndef notCode():\nPPP\n"""\nROWS = [\n1,\n]\n'
    judging = judge("pa13", f"{text}def synthPath(s, t):\n    {line}\n\n{RIGHT}{LATER}")
    assert (verdicts(judging)["synthPath"], verdicts(judging)["infMatrix"]) == ("wrong", "right")
    assert (judging.outcomes["synthPath"].mistake.line, judging.faults) == (9, [])


def test_pasted_text_reads_like_a_clean_file(judge):
    pasted = "\ufeff" + RIGHT.replace("\n", "\r\n").replace("    ", "\xa0" * 4)
    assert verdicts(judge("pa13", pasted))["infMatrix"] == "right"


def test_an_error_inside_our_helper_shows_only_the_learners_line(judge):
    outcome = judge("pa13", "def mapKey(v):\n    vertexShiftUp(v, 4)").outcomes["mapKey"]
    assert outcome.mistake.line == 2
    assert str(outcome.message).startswith("It ends with an error: InputError: There is no tile 4")


def test_a_broken_helper_is_shown_as_the_cause(judge):
    source = "def make_deck(n):\n    return cards(n)\ndef cards(n)\n    return []\n"
    mistake = judge("dobble", source).outcomes["make_deck"].mistake
    assert (mistake.line, mistake.code) == (3, "def cards(n)")


def test_top_level_code_that_fails_is_reported_and_passed_over(judge):
    lines = ["import nump", "print('hi')", "input()", "exit()", "assert 1 == 2"]
    main = "if __name__ == '__main__':\n    print('main')\n"
    judging = judge("pa13", "\n".join([*lines, RIGHT, main]))
    assert (verdicts(judging)["infMatrix"], judging.output) == ("right", "hi\n")
    assert [fault.line for fault in judging.faults] == [1, 3, 4, 5]


def test_an_exception_shows_the_learners_line_and_what_that_call_printed(judge):
    source = "import random\ndef make_deck(n):\n    print('order', n)\n    random.choice([])\n"
    outcome = judge("dobble", source).outcomes["make_deck"]
    assert (outcome.mistake.line, outcome.mistake.code) == (4, "random.choice([])")
    assert str(outcome.message).startswith("It ends with an error: IndexError")
    assert outcome.output == "order 2\n"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return make_deck(n)", "RecursionError"),
        ("raise SystemExit", "exit"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("return input()", "nobody can type"),
        ("import itertools; return itertools.count()", "list of cards"),
        ("while True: print('x' * 100)", "does not end"),
    ],
)
def test_a_function_that_never_returns_a_result_is_wrong(judge, body, words):
    outcome = judge("dobble", f"def make_deck(n):\n    {body}\n").outcomes["make_deck"]
    assert (outcome.verdict, words in str(outcome.message)) == ("wrong", True)
    assert len(outcome.output) <= MAX_OUTPUT + 1


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "while 1:\n try:\n  while 1: pass\n except: pass",
        "try:\n while 1: pass\nexcept BaseException: pass",
        "def f(n): return n and f(n - 1) + f(n - 1)\nf(99)",
        "x = [1]\nfor each in x: x.append(each)",
        "any(0 for _ in iter(int, 1))",
        "list(iter(lambda: 0, 1))",
        "class A:\n while True: pass",
    ],
)
def test_an_endless_loop_is_stopped_from_inside(loop):
    (fault,) = faults_of(f"{loop}\nafter = [n for n in range(5000)]")
    assert "does not end" in str(fault.message)


def test_an_endless_while_loop_is_stopped_long_before_the_steps_run_out():
    meter = Meter(100 * MAX_TURNS, 60, int, lambda **_: None)
    (fault,) = Solution(assignment("path"), "n = 0\nwhile n < 1:\n    pass", meter, ()).load({})
    assert (fault.line, "does not end" in str(fault.message)) == (2, True)
    assert meter.steps < 2 * MAX_TURNS


def test_a_while_loop_keeps_its_meaning():
    source = """
seen, n = [], 0
while (n := n + 1) < 9:
    if n == 2:
        continue
    while n < 4:
        break
    else:
        if n == 5:
            break
    seen.append(n)
assert (seen, n) == ([1, 3, 4], 5)
"""
    assert faults_of(source) == []


@pytest.mark.parametrize(
    "counter",
    [
        "class A:\n n = 0\ndef step():\n A.n += 1\n return A.n",
        "class A:\n __slots__ = ['n']\na = A(); a.n = 0\ndef step():\n a.n += 1\n return a.n",
        "class A:\n n = 0\n def step(a):\n  a.n += 1\n  return a.n\nstep = A().step",
        "def f(n):\n def step():\n  nonlocal n\n  return (n := n + 1)\n return step\nstep = f(0)",
    ],
)
def test_variables_are_put_back_wherever_they_are_kept(counter):
    solution = Solution(assignment("path"), counter, Meter(9000, 10, int, lambda **_: None), ())
    solution.load({})
    step = solution.names["step"]
    assert (step(), step()) == (1, 2)
    solution.reset()
    assert step() == 1


def test_a_loop_that_fills_the_memory_is_stopped_sooner():
    (fault,) = faults_of("while True: pass", memory=count(step=100 * MEGABYTE).__next__)
    assert "memory" in str(fault.message)


def test_after_a_hard_stop_only_the_rest_is_asked_for():
    judging = Judging("pa13", "import time\ntime.sleep(99)")
    judging.receive(write_event(line=2))
    judging.give_up(stuck=True)
    assert json.loads(judging.request())["skip"] == [2]
    judging.receive(write_event(faults=[], output=""))
    judging.give_up(stuck=False)
    request = json.loads(judging.request())
    assert (request["verdicts"], request["todo"][0]) == ({"mapKey": "wrong"}, "vertexShiftUp")
    assert [fault.code for fault in judging.faults] == ["time.sleep(99)"]


def test_a_sandbox_that_never_loads_is_not_started_for_ever():
    judging = Judging("path", "")
    judging.give_up(stuck=False)
    assert (judging.done, verdicts(judging)) == (True, {"find_path": "wrong"})


@pytest.mark.parametrize(
    "change",
    [
        {"verdict": "splendid"},
        {"output": 1},
        {"mistake": []},
        {"message": Message("{a.__class__}", a=1)},
        {"message": Message("{a}")},
        {"message": {"forms": ["a"], "values": []}},
    ],
)
def test_messages_that_make_no_sense_are_left_out(change):
    judging = Judging("path", "")
    sound = {"verdict": "right", "message": Message("a"), "mistake": None, "remarks": []}
    sound |= {"output": "", "total": None}
    for text in "[" * 9999, "null", "hello", write_event(faults=[], output=""):
        judging.receive(text)
    judging.receive(write_event(name="find_path", outcome=sound | change))
    assert not judging.done
    judging.receive(write_event(name="find_path", outcome=sound))
    assert judging.done
