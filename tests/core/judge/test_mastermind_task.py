import pytest

from pycore.mastermind import Rules

SIMPLE = "return possible(tuple(history))[0]"
IN_A_GLOBAL = """global left
    if history:
        left[:] = [each for each in left if score(each, history[-1][0]) == history[-1][1:]]
    return list(left[0])
left = list(CODES)
"""
IN_A_CLOSURE = """return step(history)
def player():
    rows = ()
    def step(history):
        nonlocal rows
        rows = (*rows, history[-1]) if history else ()
        return possible(rows)[0]
    return step
step = player()
"""
IN_AN_ITERATOR = """global turns
    if not history:
        turns = iter(range(10))
    turn = next(turns)
    while turn != len(history):
        pass
    return possible(tuple(history))[0]
"""
IN_STRINGS = (
    "tuple(product(range(6), repeat=4))",
    "list(map(''.join, product('012345', repeat=4)))",
)


@pytest.mark.parametrize(
    "changes",
    [(), *((SIMPLE, kept) for kept in (IN_A_GLOBAL, IN_A_CLOSURE, IN_AN_ITERATOR)), IN_STRINGS],
    ids=range(5),
)
def test_the_simple_player_needs_7471_however_it_is_written(judge, sample, changes):
    outcome = judge("mastermind", sample("mastermind", *changes)).outcomes["guess"]
    assert (outcome.verdict, outcome.total) == ("right", 7471)
    assert "9 tries" in str(outcome.message)


def test_an_iterator_does_not_change_the_total(judge, sample):
    listed = f"if len(history) < 2: return CODES[7::518][len(history)]\n    {SIMPLE}"
    iterated = f"""global openings
    if not history: openings = iter(CODES[7::518][:2])
    for code in openings: return code
    {SIMPLE}"""
    sources = (sample("mastermind", SIMPLE, player) for player in (listed, iterated))
    first, second = (judge("mastermind", source).outcomes["guess"] for source in sources)
    assert (first.verdict, first.total) == ("right", second.total)


def test_a_random_player_is_right(judge, sample):
    choice = "import random; return random.choice(possible(tuple(history)))"
    outcome = judge("mastermind", sample("mastermind", SIMPLE, choice)).outcomes["guess"]
    assert outcome.total == pytest.approx(4.64 * 1296, rel=0.1)


@pytest.mark.parametrize(("wasted", "verdict"), [(1, "right"), (2, "wrong")])
def test_ten_tries_are_allowed_and_no_more(judge, sample, wasted, verdict):
    delay = f"if len(history) <= {wasted}: return CODES[0]\n    {SIMPLE}"
    outcome = judge("mastermind", sample("mastermind", SIMPLE, delay)).outcomes["guess"]
    assert outcome.verdict == verdict


def test_the_lost_game_is_a_real_one(judge):
    outcome = judge("mastermind", "def guess(h, p, c): return [len(h) % c] * p").outcomes["guess"]
    game = outcome.mistake.picture
    assert (outcome.verdict, outcome.total, len(game["rows"])) == ("wrong", None, 10)
    for code, black, white in game["rows"]:
        assert Rules().score(game["secret"], code) == (black, white) != (4, 0)


@pytest.mark.parametrize(
    "code", ["None", "(1, 2, 3, 6)", "[0, 0, 0]", "'RGBY'", "[[0]] * 4", "1122"]
)
def test_what_is_no_code_is_wrong(judge, code):
    outcome = judge("mastermind", f"def guess(h, p, c): return {code}").outcomes["guess"]
    assert str(outcome.message) == "A code must be four numbers from 0 to 5."
    assert outcome.mistake.call == "guess([], 4, 6)"


def test_wrong_scoring_is_found(judge, sample):
    source = sample("mastermind", "min(a.count(c), b.count(c))", "c in b")
    mistake = judge("mastermind", source).outcomes["guess"].mistake
    assert (mistake.code, "IndexError" in str(mistake.message)) == (SIMPLE, True)
