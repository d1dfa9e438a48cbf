"""The strategy lab: strategies side by side over all codes, and their trees as files."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pycore.jobs import Job
from pycore.language import marked, number, tr, trn
from pycore.markup import Element, Node, h
from pycore.mastermind import STRATEGIES, Rules
from pycore.mastermind.analysis.export import Peg
from pycore.mastermind.codes.codeset import MAX_LISTED
from web.views.host import Host
from web.views.mastermind import settings, words
from web.views.mastermind.activity import Activity, Setup
from web.views.mastermind.histograms import draw_histograms
from web.views.mastermind.options import BEST
from web.views.mastermind.palette import KEYS
from web.views.mastermind.questions import Question
from web.views.mastermind.saves import read_rules, write_rules
from web.views.mastermind.trials import Trial, run_trial, sheet_file, tree_file
from web.views.task import Task
from web.views.tool import State
from web.views.validate import checked, items, whole
from web.views.widgets import button, canvas, card, fold, hint, menu, row, switch, table, workbench

SAMPLES = (10, 100, 1000)

_MOST_CODES_AT_ONCE = Rules().size  # on larger boards the lab waits to be started


class Lab(Activity):
    LABEL = marked("Lab")

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host, setup)
        self._export = Task(host)
        self._compared = {BEST, "knuth", "simple"}
        self._sample: int | None = None
        self._start_on(Rules())

    @property
    def rules(self) -> Rules:
        return self._rules

    def adopt(self, rules: Rules) -> None:
        sample, is_as_large = self._sample, rules.size == self.rules.size
        self._start_on(rules)
        if is_as_large:
            self._sample = sample

    def _start_on(self, rules: Rules) -> None:
        self._rules = rules
        self._started = rules.size <= _MOST_CODES_AT_ONCE
        self._sample = None if self._started else SAMPLES[rules.size <= MAX_LISTED]
        self._export.cancel()

    def leave(self) -> None:
        super().leave()
        self._export.cancel()

    def _trials(self) -> dict[str, Question[Trial]]:
        """By the strategy's title."""
        label, details = marked("Playing the games"), (self._sample, self.options.possible_only)
        return {
            title: Question(label, run_trial, self.rules, (name, *details), long=True)
            for name, title in settings.fitting_strategies(self.rules).items()
            if name in self._compared
        }

    def questions(self) -> Iterator[Question[Any]]:
        if self._started:
            yield from self._trials().values()

    def _compare(self, name: str, on: bool) -> None:
        self._compared = self._compared | {name} if on else self._compared - {name}
        self.refresh()

    def _choose_sample(self, sample: int | None) -> None:
        self._sample = sample
        self.refresh()

    def _start(self) -> None:
        self._started = True
        self.refresh()

    def view(self, switch: Node) -> Element:
        trials = {title: self.advisor.answer(asked) for title, asked in self._trials().items()}
        games = self._sample or self.rules.size
        lead = trn(
            "Each strategy plays {n} game on {pegs} × {colours}. Fewer guesses is better.",
            "Each strategy plays {n} games on {pegs} × {colours}. Fewer guesses is better.",
            games,
            pegs=self.rules.pegs,
            colours=self.rules.colours,
        )
        label = tr("Histograms of the guesses needed")
        stage = [
            not self._started and row(button(tr("Run"), self._start, kind="primary", icon="play")),
            canvas("histograms", label, partial(draw_histograms, trials)),
            self.advisor.view(),
            _results(trials, self.rules, self.options.possible_only),
        ]
        rules = settings.rules_fold(self, settings.possible_only_switch(self))
        only: Node = self.options.possible_only and (" ", h("strong", words.possible_only()))
        return workbench([lead, only], stage, [self._strategies(trials), rules, self._exports()])

    def _strategies(self, trials: dict[str, Trial | None]) -> Element:
        fitting = settings.fitting_strategies(self.rules)
        samples: dict[int | None, str] = {n: tr("{n} random codes", n=number(n)) for n in SAMPLES}
        if self.rules.size <= MAX_LISTED:
            samples = {None: tr("All {n} codes", n=number(self.rules.size)), **samples}
        switches = (
            h(
                "div.mm-strategy",
                switch(title, name in self._compared, partial(self._compare, name)),
                name in self._compared and hint(tr(STRATEGIES[name].summary), _mean(trials[title])),
                title=tr(STRATEGIES[name].summary),
            )
            for name, title in fitting.items()
        )
        return card(
            tr("Strategies"),
            h("div", switches),
            len(fitting) < len(STRATEGIES)
            and hint(tr("The others cannot play a board this large.")),
            menu(tr("Secrets"), samples, self._sample, self._choose_sample),
        )

    def _exports(self) -> Element:
        if self.rules.size > MAX_LISTED:
            refusal = tr("A tree can be exported for up to {n} codes.", n=number(MAX_LISTED))
            return fold(tr("Export a strategy"), hint(refusal))
        look = self.setup.options.palette.on(self.rules)
        pegs = [Peg(tr(it.name), KEYS[i], it.fill, it.ink) for i, it in enumerate(look.paints)]
        sheet = partial(self._save_file, partial(sheet_file, pegs=pegs), "html", "text/html")
        tree = partial(self._save_file, tree_file, "json", "application/json")
        return fold(
            tr("Export a strategy"),
            settings.strategy_menu(self),
            self.options.possible_only and hint(words.possible_only()),
            row(
                button(tr("Cheat sheet"), sheet, icon="printer"),
                button(tr("Tree as JSON"), tree, icon="download"),
            ),
            self._export.view(),
        )

    def _save_file(self, make: Callable[..., Job[bytes]], ending: str, media_type: str) -> None:
        rules, strategy = self.rules, self.options.strategy_on(self.rules)
        name = f"mastermind-{rules.pegs}x{rules.colours}-{strategy}.{ending}"
        self._export.start(
            tr("Working out every position"),
            partial(make, rules, strategy, self.options.possible_only),
            lambda data: self.host.download(name, data, media_type),
        )

    def snapshot(self) -> State:
        return super().snapshot() | {
            "rules": write_rules(self.rules),
            "compared": sorted(self._compared),
            "sample": self._sample,
        }

    def restore(self, state: State) -> None:
        super().restore(state)
        self._start_on(read_rules(state["rules"]))
        compared = items(state["compared"], len(STRATEGIES))
        self._compared = {checked(name, str, STRATEGIES) for name in compared}
        plays_all = state["sample"] is None and self.rules.size <= MAX_LISTED
        self._sample = None if plays_all else whole(state["sample"], SAMPLES)


def _mean(trial: Trial | None) -> Node:
    """Beside the switch, because on a phone the results are a screen away from it."""
    return trial and [" ", h("strong", tr("{n} on average", n=number(trial.result.mean, 3)))]


def _results(trials: dict[str, Trial | None], rules: Rules, possible_only: bool) -> Node:
    done = {title: trial for title, trial in trials.items() if trial}
    if not done:
        return None
    figures = [
        [
            title,
            number(result.mean, 3),
            number(result.total),
            number(result.worst),
            number(seconds, 2),
            tr("Yes") if result.proven else tr("No"),
        ]
        for title, (result, seconds) in done.items()
    ]
    header = tr("Strategy"), tr("Mean"), tr("Total"), tr("Worst"), tr("Seconds"), tr("Proven best")
    late = {title: trial.result.past_limit for title, trial in done.items()}
    played_on = trn(
        "Games that ran past the limit of {n} try, and were played to the end: {counts}.",
        "Games that ran past the limit of {n} tries, and were played to the end: {counts}.",
        rules.tries or 0,
        counts=", ".join(f"{title} {number(games)}" for title, games in late.items()),
    )
    lengths = range(1, max(trial.result.worst for trial in done.values()) + 1)
    counts = [
        [title, *(number(trial.result.histogram.get(length, 0)) for length in lengths)]
        for title, trial in done.items()
    ]
    caption = tr("Games by the guesses needed")
    return card(
        None,
        h("div.mm-figures.mm-results", table(tr("Results"), header, figures)),
        hint(words.rules(rules), possible_only and [" ", words.possible_only()]),
        any(late.values()) and hint(played_on),
        fold(caption, table(caption, [tr("Strategy"), *lengths], counts)),
    )
