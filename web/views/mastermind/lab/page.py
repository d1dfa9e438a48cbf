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
from web.views.mastermind.board import words
from web.views.mastermind.documents import OwnOptions
from web.views.mastermind.lab.document import SAMPLES, LabDocument
from web.views.mastermind.lab.histograms import draw_histograms
from web.views.mastermind.lab.jobs import Trial, run_trial, sheet_file, tree_file
from web.views.mastermind.panels import settings
from web.views.mastermind.rules_page import RulesPage
from web.views.queries import Query
from web.views.tool import State, Tool
from web.views.widgets import button, canvas, card, fold, hint, menu, row, switch, table, workbench


class LabPage(RulesPage):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._export = self.document.new_task()  # which ends when the rules change

    @property
    def document(self) -> LabDocument:
        return self.tool.get(LabDocument)

    def leave(self) -> None:
        super().leave()
        self._export.cancel()

    def shared(self) -> dict[str, State]:
        return {"lab": self.document.for_link()}

    def _trials(self) -> dict[str, Query[Trial]]:
        """By the strategy's title."""
        lab = self.document
        label, details = marked("Playing the games"), (lab.sample, lab.options.possible_only)
        return {
            title: Query(label, run_trial, (lab.rules, name, *details))
            for name, title in settings.fitting_strategies(lab.rules).items()
            if name in lab.compared
        }

    def queries(self) -> Iterator[Query[Any]]:
        if self.document.started:
            yield from self._trials().values()

    def _compare(self, name: str, on: bool) -> None:
        compared = self.document.compared
        self.document.compared = compared | {name} if on else compared - {name}
        self.refresh()

    def _choose_sample(self, sample: int | None) -> None:
        self.document.sample = sample
        self.refresh()

    def _start(self) -> None:
        self.document.started = True
        self.refresh()

    def view(self) -> Element:
        lab = self.document
        trials = {title: self.answers.get(asked) for title, asked in self._trials().items()}
        games = lab.sample or lab.rules.size
        lead = trn(
            "Each strategy plays {n} game on {pegs} × {colours}. Fewer guesses is better.",
            "Each strategy plays {n} games on {pegs} × {colours}. Fewer guesses is better.",
            games,
            pegs=lab.rules.pegs,
            colours=lab.rules.colours,
        )
        label = tr("Histograms of the guesses needed")
        stage = [
            not lab.started and row(button(tr("Run"), self._start, kind="primary", icon="play")),
            canvas("histograms", label, partial(draw_histograms, trials)),
            self.answers.view(),
            _results(trials, lab.rules, lab.options.possible_only),
        ]
        rules = settings.rules_fold(self, settings.possible_only_switch(self))
        only: Node = lab.options.possible_only and (" ", h("strong", words.possible_only()))
        return workbench([lead, only], stage, [self._strategies(trials), rules, self._exports()])

    def _strategies(self, trials: dict[str, Trial | None]) -> Element:
        lab = self.document
        fitting = settings.fitting_strategies(lab.rules)
        samples: dict[int | None, str] = {n: tr("{n} random codes", n=number(n)) for n in SAMPLES}
        if lab.rules.size <= MAX_LISTED:
            samples = {None: tr("All {n} codes", n=number(lab.rules.size)), **samples}
        switches = (
            h(
                "div.mm-strategy",
                switch(title, name in lab.compared, partial(self._compare, name)),
                name in lab.compared and hint(tr(STRATEGIES[name].summary), _mean(trials[title])),
                title=tr(STRATEGIES[name].summary),
            )
            for name, title in fitting.items()
        )
        return card(
            tr("Strategies"),
            h("div", switches),
            len(fitting) < len(STRATEGIES)
            and hint(tr("The others cannot play a board this large.")),
            menu(tr("Secrets"), samples, lab.sample, self._choose_sample),
        )

    def _exports(self) -> Element:
        lab = self.document
        if lab.rules.size > MAX_LISTED:
            refusal = tr("A tree can be exported for up to {n} codes.", n=number(MAX_LISTED))
            return fold(tr("Export a strategy"), hint(refusal))
        look = self.tool.get(OwnOptions).options.palette.on(lab.rules)
        pegs = [Peg(tr(it.name), look.keys[i], it.fill, it.ink) for i, it in enumerate(look.paints)]
        sheet = partial(self._save_file, partial(sheet_file, pegs=pegs), "html", "text/html")
        tree = partial(self._save_file, tree_file, "json", "application/json")
        return fold(
            tr("Export a strategy"),
            settings.strategy_menu(self),
            lab.options.possible_only and hint(words.possible_only()),
            row(
                button(tr("Cheat sheet"), sheet, icon="printer"),
                button(tr("Tree as JSON"), tree, icon="download"),
            ),
            self._export.view(),
        )

    def _save_file(self, make: Callable[..., Job[bytes]], ending: str, media_type: str) -> None:
        lab = self.document
        rules, strategy = lab.rules, lab.options.strategy_on(lab.rules)
        name = f"mastermind-{rules.pegs}x{rules.colours}-{strategy}.{ending}"
        self._export.start(
            tr("Working out every position"),
            partial(make, rules, strategy, lab.options.possible_only),
            lambda data: self.host.download(name, data, media_type),
        )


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
