"""Mastermind in a real browser: how long a player waits, and what the page takes meanwhile."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from bench.frame import table, verdict
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.mastermind import Code, Row, Rules, take_census
from web.site.driver import Visit, chromium, hosted_site
from web.views.headless import HeadlessHost
from web.views.mastermind import Mastermind
from web.views.mastermind.board.palette import KEYS
from web.views.mastermind.game import CodeGame
from web.views.mastermind.lab.document import LabDocument
from web.views.mastermind.modes.document import GameDocument
from web.views.queries import Answers
from web.views.work.tokens import pack

TITLE = "Mastermind in the browser"

# Pegs, colours, games, and the seconds that a hint or a contradiction may take.
_BOARDS = [
    (4, 6, 4, 0.5),
    (5, 8, 1, 2),
    (6, 9, 1, 2),
    (8, 12, 1, 2),
    (12, 12, 1, 2),
    (12, 20, 1, None),
]
_CONTRADICTIONS = 3
_MAX_MEGABYTES = 300
_FROZEN_SECONDS = 0.25

# Does something, and gives the seconds until the frame after the page's text matches each pattern.
_STOPWATCH = """([button, address, ...patterns]) => {
    const start = performance.now();
    const waits = patterns.map((pattern) => new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`${pattern} never showed`)), 60000);
        new MutationObserver((_, observer) => {
            if (!new RegExp(pattern).test(document.querySelector("main").textContent)) return;
            observer.disconnect();
            requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
        }).observe(document.body, {subtree: true, childList: true, characterData: true});
    }));
    if (button) button.click(); else location.hash = address;
    return Promise.all(waits);
}"""
_WATCH_TASKS = """window.longest = 0;
new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration / 1000));
}).observe({type: "longtask"})"""


@dataclass
class _Waits:
    facts: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)
    contradictions: list[float] = field(default_factory=list)
    repairs: list[float] = field(default_factory=list)
    undecided: int = 0
    longest_task: float = 0
    megabytes: float = 0


class _Tab:
    def __init__(self, browser: Browser, site: str) -> None:
        self.visit = Visit(browser, site).open("mastermind")
        self.page = self.visit.page
        self.page.set_default_timeout(120_000)
        self.page.evaluate(_WATCH_TASKS)
        self._system = browser.new_browser_cdp_session()

    def open(self, address: str, until: str) -> None:
        self.visit.next_frame().page.evaluate(_STOPWATCH, [None, address, until])

    def press(self, name: str | re.Pattern[str], *until: str) -> list[float]:
        button = self.page.get_by_role("button", name=name).element_handle()
        seconds: list[float] = self.page.evaluate(_STOPWATCH, [button, None, *until])
        button.dispose()  # a handle would keep parts of old pages in memory
        return seconds

    def type(self, code: Code, pins: str = "") -> None:
        self.page.keyboard.type("".join(KEYS[peg] for peg in code) + pins)
        self.visit.next_frame()

    def rest(self) -> None:
        """Wait until the tab has nothing left to do."""
        while self.load(0.2) > 0.15:
            pass

    def load(self, seconds: float) -> float:
        """The share of one core that the tab takes."""
        before = self._process()["cpuTime"]
        self.page.wait_for_timeout(1000 * seconds)
        return float(self._process()["cpuTime"] - before) / seconds

    def megabytes(self) -> float:
        status = Path(f"/proc/{self._process()['id']}/status").read_text()
        return int(re.findall(r"RssAnon:\s*(\d+)", status)[0]) * 1024 / 1e6

    def _process(self) -> Any:
        processes = self._system.send("SystemInfo.getProcessInfo")["processInfo"]
        return max((p for p in processes if p["type"] == "renderer"), key=lambda p: p["cpuTime"])


def _address(page: str, name: str, game: CodeGame) -> str:
    """A link that opens a game in one of the modes."""
    tool = Mastermind(HeadlessHost())
    document, lab = tool.document(name), tool.get(LabDocument)
    assert isinstance(document, GameDocument)
    document.mode = document.MODE(game, seed=0)
    lab.adopt(game.rules, Answers(lab.new_task(), lambda: None))
    documents = {name: document.for_link(), "lab": lab.for_link()}
    return f"mastermind/{page}/{pack(documents)}"


def _play(tab: _Tab, rules: Rules, dice: Dice, waits: _Waits) -> list[Row]:
    """A random first guess, then the hint's. Each hint is asked for as soon as it can be."""
    game = CodeGame(rules, secret=rules.random_code(dice))
    tab.open(_address("play", "fair", game), "Tries used: 0")
    tab.rest()
    tab.type(rules.random_code(dice))
    while True:
        tab.press(re.compile("^Guess$"), "Could my guess|You broke")
        if not tab.page.get_by_role("heading", name="Hints").count():
            break
        tab.press("Could my guess", "Tell me one fact")
        waits.facts += tab.press("Tell me one fact", "Hints(?!.*Thinking).*Show the best move")
        waits.moves += tab.press("Show the best move", "The best move:")
        waits.megabytes = max(waits.megabytes, tab.megabytes())
        tab.page.get_by_role("button", name="Put it on the board").click()
    guesses = tab.visit.python("[row.guess for row in screen.app.page.mode.game.rows]")
    assert game.secret
    return [Row(tuple(guess), rules.score(game.secret, tuple(guess))) for guess in guesses]


def _miscounted(rules: Rules, rows: list[Row], dice: Dice) -> CodeGame:
    """A game with one pin wrong, up to the first row after which no code is found."""
    while True:
        line = dice.below(len(rows) - 1)
        guess, pins = rows[line]
        black, white = pins.black, pins.white
        near = [f for f in rules.feedbacks() if abs(f.black - black) + abs(f.white - white) == 1]
        wrong = [*rows[:line], Row(guess, dice.choice(near)), *rows[line + 1 :]]
        for end in range(line + 1, len(rows) + 1):
            if not finish(take_census(rules, wrong[:end])).codes:
                return CodeGame(rules, tuple(wrong[:end]))


def _contradict(tab: _Tab, game: CodeGame, waits: _Waits) -> None:
    """Enter a game's last row into the helper."""
    *earlier, (guess, pins) = game.rows
    tab.open("mastermind/duel", "Set a code")
    tab.open(
        _address("helper", "helper", CodeGame(game.rules, tuple(earlier))), "Proven best|Estimate"
    )
    tab.type(guess, "b" * pins.black + "w" * pins.white)
    said, repaired = tab.press("Add row", "Ways out|Undecided", "Ways out(?!Thinking)|Undecided")
    waits.contradictions.append(said)
    waits.repairs.append(repaired)
    waits.undecided += bool(tab.page.get_by_text("Undecided").count())
    waits.megabytes = max(waits.megabytes, tab.megabytes())


def _measure(tab: _Tab, rules: Rules, games: int) -> _Waits:
    waits, dice = _Waits(), Dice(f"{rules.pegs}x{rules.colours}")
    for _ in range(games):
        rows = _play(tab, rules, dice, waits)
        for _ in range(_CONTRADICTIONS):
            _contradict(tab, _miscounted(rules, rows, dice), waits)
    waits.longest_task = tab.page.evaluate("longest")
    return waits


def _moving_on(tab: _Tab) -> tuple[float, float, float]:
    """The tab's load during a long run of the lab, its memory then, and its load after leaving."""
    tab.open(_address("lab", "helper", CodeGame(Rules(5, 8))), "Strategies")
    tab.press("Run", "Cancel")
    busy, megabytes = tab.load(8), tab.megabytes()
    tab.open("mastermind/play", "Hints")
    tab.page.wait_for_timeout(500)
    return busy, megabytes, tab.load(1)


def _spread(seconds: list[float]) -> str:
    return f"{median(seconds):.2f} / {max(seconds):.2f} ({len(seconds)})"


def report() -> Iterator[str]:
    yield (
        "Headless Chromium, with a new tab for each board. Seeded games start with a random "
        "guess, then follow the hints. A wait is the elapsed time from the click to the frame "
        "with the answer. For a contradiction, the Helper gets the same game with one wrong pin; "
        "the targets include the wait for the repairs. The worker (for boards above 1,296 codes) "
        "is running before the first guess. MB is the peak private resident memory of the tab "
        "and its worker, on Linux. The browser reports no task under 0.05 s."
    )
    measured = {}
    with hosted_site() as site, chromium() as browser:
        for pegs, colours, games, limit in _BOARDS:
            tab = _Tab(browser, site)
            rules = Rules(pegs, colours, tries=None)
            measured[f"{pegs}×{colours}", limit] = _measure(tab, rules, games)
            tab.visit.close()
        busy, lab_megabytes, idle = _moving_on(_Tab(browser, site))
    yield "Seconds, as median / longest (number of waits):"
    kinds = "Fact", "Best move", "Contradiction", "Its repairs"
    yield table(
        ["Board", *kinds, "Undecided", "Longest task", "MB"],
        (
            [
                board,
                *map(_spread, (waits.facts, waits.moves, waits.contradictions, waits.repairs)),
                waits.undecided,
                f"{waits.longest_task:.2f}",
                round(waits.megabytes),
            ]
            for (board, _), waits in measured.items()
        ),
    )
    targets = []
    for limit, boards in ((0.5, "on 4×6"), (2, "up to 12×12")):
        within = [waits for (_, own), waits in measured.items() if own == limit]
        hint = max(max(waits.facts + waits.moves) for waits in within)
        clash = max(max(waits.repairs) for waits in within)
        for name, seconds in (("A hint", hint), ("A contradiction", clash)):
            targets.append(
                [f"{name} within {limit} s {boards}", f"{seconds:.2f} s", seconds <= limit]
            )
    task = max(waits.longest_task for waits in measured.values())
    memory = max(lab_megabytes, *(waits.megabytes for waits in measured.values()))
    targets += [
        [
            f"Never frozen: no task over {_FROZEN_SECONDS} s",
            f"{task:.2f} s",
            task <= _FROZEN_SECONDS,
        ],
        [
            "Leaving the lab on 5×8 stops its work",
            f"{busy:.0%} of a core, then {idle:.0%}",
            idle < busy / 5,
        ],
        [f"Memory under {_MAX_MEGABYTES} MB", f"{memory:.0f} MB", memory < _MAX_MEGABYTES],
    ]
    yield table(["Target", "Worst seen", ""], ([*row, verdict(bool(met))] for *row, met in targets))
