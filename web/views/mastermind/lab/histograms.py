"""How many guesses the games of each strategy took, as histograms over one shared axis."""

from collections.abc import Iterator, Mapping

from pycore.drawing import Drawing, Figure, Shape, Size, Text, rectangle
from pycore.language import number, tr
from web.views.mastermind.lab.jobs import Trial

_MARGIN = 16
_AXIS_HEIGHT = 44
_HEAD_HEIGHT = 40  # the title and the tallest bar's label
_LOWEST_STRIP, _TALLEST_STRIP = 84, 150
_MIN_COLUMNS = 6


def draw_histograms(trials: Mapping[str, Trial | None], room: Size) -> Drawing:
    """A strip for each title. It stays empty until its trial is there."""
    results = [trial.result for trial in trials.values() if trial]
    columns = range(1, max(_MIN_COLUMNS, 0, *(result.worst for result in results)) + 1)
    tallest = max((games for result in results for games in result.histogram.values()), default=1)
    fitting = (0.7 * room.height - _AXIS_HEIGHT) / max(len(trials), 1)
    strip = min(max(fitting, _LOWEST_STRIP), _TALLEST_STRIP)
    pitch = (room.width - 2 * _MARGIN) / len(columns)

    def middle(guesses: float) -> float:
        return _MARGIN + (guesses - 0.5) * pitch

    def histogram(title: str, trial: Trial | None, floor: float) -> Iterator[Shape]:
        top = floor - strip + 22
        yield Text(_MARGIN, top, title, size=16, weight=800, anchor="start")
        yield Figure(f"M{_MARGIN} {floor:g}H{room.width - _MARGIN:g}", stroke="--edge")
        if not trial:
            return
        mean = trial.result.mean
        label = tr("{n} on average", n=number(mean, 3))
        yield Text(room.width - _MARGIN, top, label, fill="--accent", anchor="end")
        for guesses, games in trial.result.histogram.items():
            height = max(1.5, (strip - _HEAD_HEIGHT - 4) * games / tallest)
            outline = rectangle(
                middle(guesses) - 0.4 * pitch, floor - height, 0.8 * pitch, height, 3
            )
            yield Figure(outline, fill="--teal")
            if pitch > 6 * len(number(games)):
                yield Text(
                    middle(guesses), floor - height - 8, number(games), size=12, fill="--muted"
                )
        yield Figure(f"M{middle(mean):g} {floor:g}l6 9h-12z", fill="--accent")

    bottom = _MARGIN / 2 + strip * len(trials)
    size = Size(room.width, round(bottom + _AXIS_HEIGHT + _MARGIN))
    shapes: list[Shape] = [Figure(rectangle(0, 0, *size, 16), fill="--surface")]
    for index, (title, trial) in enumerate(trials.items()):
        shapes += histogram(title, trial, _MARGIN / 2 + strip * (index + 1))
    shapes += (
        Text(middle(n), bottom + 22, str(n), size=13) for n in columns[:: int(18 // pitch) + 1]
    )
    shapes.append(Text(room.width / 2, bottom + 42, tr("Guesses needed"), size=13, fill="--muted"))
    return Drawing(size, shapes)
