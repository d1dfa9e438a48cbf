"""Reloads and links keep the work, hide the secret, and survive any damage."""

import json
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from web.views.work.tokens import pack, unpack

PAGES = ("play", "solver", "duel", "helper", "lab")
# Work in every mode, as the first release stored it. Never write this anew.
VERSION_1 = (
    "1.eJzNld2OmzAQhd_F174IUKktr4JQNJAJWBls6h9QtMq7d8bJJtl2q60qlfYGmzEevnM8tl9UwJhmVb-oGYyNQdWNWk"
    "cTUWl1RiK3cmfwiJbbjpLE5-Rnko7zYIccMfbETUz-W3ImSMjjIc-AXkY671Z7zXTmhswk34STvFhYpJlgQBtB0pJZZL"
    "hDk7NP4J2zeRqnUy1PSVOH8of6CBSQM0UPEYezqtXJpjgKkwvBdIR7Z4nj0Se8aLU6fxK1RzBe2oCS5TOTASNxwCfCkP"
    "3AgdtKq96RS577n1ihNzJa7ETgjCCGSeaslD145WEp6F0KtwD_mA0Qc5tmpwtdtbop9K5tWUtAIGHgQCUDamD1di-L8j"
    "rXzWx_3VTaJqL84M-O3k37I_PYw10dLhDEu7uwYlNhLI2FyfNZWIb-pSoZ5Zd-BCKUanqwbwf_vAylLnllPgQGG1b0xg"
    "4P4HLjKipzFf2B2SvEfnyD_mVDdAbPG6D6cQNwWAroI_pDQnqQf_0nFf4OefmG_LYhH-CcxixAm3AyTOb8yeHiWjXvOE"
    "y4iKsMHM3EmHx-ercI_E3JiDTj05FZ_Qe-_1axE3R_E7J30wz5KmoU31_ezWe5oQJMckdyxks-3VzIR_j13nnagbdyvv"
    "t75W0v3wFNXH-T"
)


def state_in(link):
    return unpack(link.rpartition("/")[2])[0]


@pytest.fixture
def busy(player_at):
    """A player with work on every page."""
    player = player_at("play")
    player.set_board(3, 4)
    player.hide("333")
    player.submit("012")
    player.type("3")
    player.go("mastermind/solver")
    player.submit("", 1, 0)
    player.click("Watch")
    player.submit("123")
    player.go("mastermind/duel")
    player.click("Hard")
    player.submit("321")
    player.hide("333")
    player.submit("001")
    player.go("mastermind/lab")
    player.enter("Entropy", True)
    player.go("mastermind/helper")
    player.drop({"game.txt": b"guess,foo,bar\n001,0,0"})
    player.click("Swap black and white")
    player.submit("000", 1, 0)
    return player


def test_a_reload_keeps_every_page(busy):
    again = busy.after_reload()
    for page in PAGES:
        for player in (busy, again):
            player.go(f"mastermind/{page}")
        assert again.text.partition("Seconds")[0] == busy.text.partition("Seconds")[0]
    assert again.whole_state == busy.whole_state


def test_work_of_version_1_opens(player_at):
    player = player_at(f"play/{VERSION_1}")
    assert "Row 1: White, Yellow, Blue. 1 black, 0 white." in player.text
    player.submit("33")
    assert "You broke the code in 2 guesses!" in player.text
    player.click("Adversary")
    assert player.rows == [((0, 0, 1), (0, 1))]
    player.click("Challenge")
    assert player.draft.pegs == (0, 1, 0)
    for page, sentence in (
        ("duel", "The solver wins: it broke your code"),
        ("helper", "8 codes remain."),
        ("lab", "plays 10 games on 3 × 4"),
        ("solver", "The code: Yellow, Green, Blue."),
    ):
        player.go(f"mastermind/{page}")
        assert sentence in player.text
    player.click("Give feedback")
    assert player.rows == [((0, 1, 2), (1, 1))]
    assert (player.options.strategy, player.state["settings"]["possible_only"]) == (
        "knuth",
        True,
    )


def test_a_challenge_link_gives_a_friend_the_code_and_the_rules(player_at):
    maker = player_at("play")
    maker.click("Challenge")
    maker.set_board(5, 8)
    maker.submit("70172")
    assert maker.draft.pegs == (7, 0, 1, 7, 2)
    maker.click("Copy a link to this")
    assert player_at(maker.host.links[1]).game.secret == (7, 0, 1, 7, 2)
    friend = player_at(maker.host.links[0])
    assert "A friend has hidden a code" in friend.text
    assert "The code:" not in friend.text
    friend.submit("70172")
    assert "You broke the code in 1 guess!" in friend.text


@pytest.mark.parametrize("way", ["challenge", "header", "duel"])
def test_links_do_not_show_the_secret(player_at, way):
    secret, payloads = "012345670123", set()
    for _ in range(2):
        player = player_at("duel" if way == "duel" else "play")
        player.set_board(12, 8)
        if way == "challenge":
            player.click("Challenge")
            player.submit(secret)
        else:
            player.hide(secret)
            player.click("Copy a link to this")
        work = state_in(player.host.links[-1])["duel" if way == "duel" else "fair"]
        assert secret not in "".join(filter(str.isdigit, json.dumps(work)))
        payloads.add(str(work["game"]))
        assert player_at(player.host.links[-1]).game.secret == tuple(map(int, secret))
    assert len(payloads) == 2


def test_a_link_holds_only_the_open_page(busy, player_at):
    busy.click("Copy a link to this")
    assert list(state_in(busy.host.links[-1])) == ["helper"]
    assert "Rows 1 and 2 contradict each other." in player_at(busy.host.links[-1]).text


def test_a_link_whose_rows_do_not_fit_its_secret_changes_nothing(busy):
    before = busy.state
    forged = deepcopy(before)
    forged["fair"]["game"]["rows"][0][1] = [2, 0]
    busy.go(f"mastermind/play/{pack(forged)}")
    assert "damaged" in busy.notice
    assert busy.state == before


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 5)
    | st.floats()
    | st.sampled_from(["", "knuth", 10**30]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("pegs"), inner),
    max_leaves=3,
)


@settings(
    max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(data=st.data())
def test_any_damage_is_refused_or_harmless(busy, player_at, data):
    version = data.draw(st.sampled_from([1, 2]))
    state = busy.state if version == 2 else unpack(VERSION_1)[0]
    *path, last = data.draw(st.sampled_from(list(places(state))[1:]))
    holder = state
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(JSON)
    player = player_at(f"play/{pack(state, version)}")
    if player.notice:
        assert "damaged" in player.notice
        return
    for page in PAGES[:-1]:
        player.go(f"mastermind/{page}")
        assert player.drawing("board").shapes
        player.submit("012")
