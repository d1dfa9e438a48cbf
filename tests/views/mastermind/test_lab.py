"""The strategy lab, and the rule that work ends when nobody waits for it."""

import json

from pycore.jobs import finish
from pycore.markup import write
from pycore.mastermind import Rules, evaluate


def results(player):
    [table] = (e for e in player.elements(aria_label="Results") if e.name == "table")
    rows = [[cell.text for cell in row.children] for row in table.children[1].children]
    return {title: figures for title, *figures in rows}


def test_the_lab_opens_on_the_published_totals(player_at):
    player = player_at("lab")
    found = results(player)
    assert {title: figures[:3] for title, figures in found.items()} == {
        "Optimal": ["4.340", "5,625", "6"],
        "Knuth": ["4.476", "5,801", "5"],
        "Simple": ["5.765", "7,471", "9"],
    }
    assert [figures[4] for figures in found.values()] == ["Yes", "No", "No"]
    assert all(float(figures[3]) > 0 for figures in found.values())
    labels = {getattr(shape, "text", "") for shape in player.drawing("histograms").shapes}
    assert {"533", "694", "4.476 on average"} <= labels


def small_lab(player_at):
    player = player_at("play")
    player.set_board(3, 3)
    player.go("mastermind/lab")
    return player


def test_strategies_come_and_go(player_at):
    player = small_lab(player_at)
    player.enter("Entropy", True)
    player.enter("Simple", False)
    assert list(results(player)) == ["Optimal", "Entropy", "Knuth"]
    for title in results(player):
        player.enter(title, False)
    assert player.drawing("histograms").size.height > 0


def test_a_large_board_waits_to_be_started_and_plays_a_sample(player_at):
    player = small_lab(player_at)
    player.enter("Optimal", False)
    player.enter("Random", True)
    player.set_board(7, 9)
    assert "Results" not in write(player.app.view())
    assert "A tree can be exported for up to 100,000 codes." in player.text
    player.click("Run")
    assert list(results(player)) == ["Random"]
    assert "plays 10 games" in player.text


def test_a_strategy_exports_as_a_tree_and_as_a_cheat_sheet(player_at):
    player = small_lab(player_at)
    player.click("Tree as JSON")
    player.click("Cheat sheet")
    files = player.host.downloads
    assert json.loads(files["mastermind-3x3-optimal.json"])["total"] == 73
    assert "Yellow" in files["mastermind-3x3-optimal.html"].decode()


class Jobs:
    """Holds the host's jobs back, and tells which are still wanted."""

    def __init__(self, host):
        self.wanted = []
        host.run = self.run

    def run(self, job, listener, *, here):
        self.wanted.append(job)
        return lambda: self.wanted.remove(job)


def test_moving_on_cancels_the_work(player_at):
    player = player_at("helper")
    jobs = Jobs(player.host)
    player.submit("0011", 1, 0)
    [first] = jobs.wanted
    player.submit("2233", 1, 0)
    [second] = jobs.wanted
    assert first is not second
    player.go("mastermind/lab")
    player.click("Cheat sheet")
    assert len(jobs.wanted) == 2
    player.go("mastermind/duel")
    assert jobs.wanted == []


def test_long_work_can_be_cancelled_and_taken_up_again(player_at):
    player = player_at("helper")
    jobs = Jobs(player.host)
    player.submit("0011", 1, 0)
    player.host.settle(1)
    player.click("Cancel")
    assert jobs.wanted == []
    assert "Thinking" not in player.text
    del player.host.run
    player.click("Try again")
    assert "256 codes remain." in player.text


def test_too_few_tries_prove_nothing_and_the_late_games_are_counted(player_at):
    player = player_at("play")
    player.set_board(3, 3)
    player.enter("Tries", 2)
    player.go("mastermind/lab")
    late = finish(evaluate(Rules(3, 3, 2))).past_limit
    assert results(player)["Optimal"][4] == "No"
    assert f"limit of 2 tries, and were played to the end: Optimal {late}, Knuth" in player.text
