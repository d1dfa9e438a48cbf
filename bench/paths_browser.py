"""Paths in a real browser: what a frame costs on large maps, and the longest task."""

import json
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import partial
from math import cos, sin
from statistics import median
from time import monotonic, sleep

from playwright.sync_api import Browser, expect

from bench.frame import public_data, table, verdict
from pycore.dice import Dice
from pycore.drawing import Point, Size
from pycore.jobs import finish
from pycore.pathfinding import Grid, read_map, write_map
from pycore.pathfinding.generators import generate_job
from web.site.driver import Visit, chromium, hosted_site
from web.views.paths.state.camera import Camera

TITLE = "Paths in the browser"

FRAME_MS = 1000 / 60
MIN_RATE = 59  # The screen's 60 frames a second are the most there can be.
MAX_TASK_MS = 100
INPUTS = 200
CROWD_SECONDS = 5

_PATIENCE_MS = 120_000
_TASK = "ThreadControllerImpl::RunTask"
# Questions to the page run on its main thread, so none is asked while a frame is being timed.
_HANDS_OFF_SECONDS = 0.04
# The page's own listeners run between the two on the window, and its frame between the first
# animation callback and the task after the frame.
_PROBE = """() => {
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
        .observe({type: "longtask"});
    window.shown = () => document.querySelector(".workbench [role=status]").textContent;
    let began, handling, framing;
    for (const kind of ["pointermove", "wheel"]) {
        addEventListener(kind, () => {
            began = performance.now();
            requestAnimationFrame(() => framing = performance.now());
        }, {capture: true});
        addEventListener(kind, () => {
            handling = performance.now() - began;
            window.measured = new Promise((done) => requestAnimationFrame(() => {
                const text = shown(), {port1, port2} = new MessageChannel();
                port1.onmessage = () => done([handling + performance.now() - framing, text]);
                port2.postMessage(0);
            }));
        });
    }
}"""


class Probe:
    """A visit that times inputs. A frame is late if the result on the page changes after it."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.page = visit, visit.page
        self.page.evaluate(_PROBE)
        self.tasks: dict[str, float] = {}

    def frames(self, inputs: list[Callable[[], None]]) -> list[float]:
        """The milliseconds that each input cost; infinite if its result came in a later frame."""
        costs = []
        for send in inputs:
            self.page.evaluate("window.measured = null")
            send()
            sleep(_HANDS_OFF_SECONDS)
            self.page.wait_for_function("() => window.measured !== null")
            cost, text = self.page.evaluate("measured")
            self.visit.next_frame()
            costs.append(cost if text == self.page.evaluate("shown()") else float("inf"))
        return costs

    def end_phase(self, name: str) -> None:
        self.page.wait_for_timeout(700)  # the page stores its work after a pause
        self.tasks[name] = self.page.evaluate("Math.max(0, ...tasks.splice(0))")

    def open(self, data: bytes, grid: Grid) -> None:
        self.page.get_by_label("Open", exact=True).set_input_files(
            {"name": "map", "mimeType": "text/plain", "buffer": data}
        )
        self.wait_for(f"{grid.height} × {grid.width} cells")

    def wait_for(self, text: str) -> None:
        expect(self.page.get_by_role("main").get_by_text(text).first).to_be_visible(
            timeout=_PATIENCE_MS
        )

    def open_points(self, grid: Grid, count: int) -> list[Point]:
        """Open cells all over the map, as places in the window."""
        room = Size(*self.visit.python("screen.canvases.by_id['map'].room"))
        place = Camera(grid.height, grid.width).placement(room)
        left, top = self.visit.at("map", 0, 0)
        spots = Dice(1).sample([at for at, cost in enumerate(grid.costs) if cost], count)
        middles = (place.middle(divmod(spot, grid.width)) for spot in spots)
        return [(left + x, top + y) for x, y in middles]

    def drag(self, start: Point, points: list[Point]) -> list[float]:
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        costs = self.frames([partial(mouse.move, *point) for point in points])
        mouse.up()
        return costs

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name, exact=True).click()


def game_map() -> tuple[str, bytes]:
    if folder := public_data("paths"):
        return "Aftershock", (folder / "Aftershock.map").read_bytes()
    return "generated caves", write_map(finish(generate_job("caves", 512, 512, 1)), 8).encode()


def draw(probe: Probe, tool: str, start: Point) -> None:
    probe.press(tool)
    probe.drag(start, [(start[0] + step, start[1]) for step in range(3, 60, 3)])
    probe.wait_for("plain search")
    probe.wait_for("target leg")


def use_game_map(probe: Probe, data: bytes) -> list[float]:
    """Goes through all that the pages do with a map, and returns the frames of the drag."""
    visit, grid = probe.visit, read_map(data).grid
    probe.open(data, grid)
    points = probe.open_points(grid, INPUTS)
    probe.drag(visit.spot("map", 1), points[:10])
    probe.wait_for("target leg")
    probe.end_phase("Open the file, drag by plain search, receive the prepared map")
    frames = probe.drag(visit.spot("map", 1), points)
    probe.end_phase("Drag the target")
    draw(probe, "Wall", points[0])
    probe.end_phase("Draw a wall, prepare again")
    probe.page.get_by_role("link", name="Compare").click()
    probe.wait_for("Pause")
    probe.wait_for("Run")
    probe.end_phase("Compare")
    probe.page.get_by_role("link", name="Crowd").click()
    expect(probe.page.get_by_role("definition").last).to_contain_text("ms", timeout=_PATIENCE_MS)
    probe.end_phase("Crowd")
    probe.page.get_by_role("link", name="Map", exact=True).click()
    draw(probe, "Terrain", points[1])
    probe.end_phase("Draw terrain, receive the prepared tiles")
    return frames


def roam_vast_map(probe: Probe) -> dict[str, list[float]]:
    probe.press("Route")
    probe.press("Vast")
    probe.wait_for("1024 × 1024 cells")
    probe.wait_for("target leg")
    probe.page.wait_for_timeout(700)
    x, y = probe.visit.at("map", 430, 290)
    mouse, sweep = probe.page.mouse, [(x + 6 * step, y + 3 * step) for step in range(2, 52)]
    mouse.move(x, y)
    zooming, panning = [], []
    for _ in range(4):  # from the whole map to single cells
        zooming += probe.frames([partial(mouse.wheel, 0, -18)] * 25)
        panning += probe.drag((x, y), sweep)
        mouse.move(x, y)
    return {"Zoom, 1024×1024": zooming, "Pan, 1024×1024": panning}


def frame_figures(trace: bytes) -> tuple[float, ...]:
    """Frames a second; their median and 95th percentile in CPU ms; the longest other task."""
    events = json.loads(trace)["traceEvents"]
    fired = [event for event in events if event["name"] == "FireAnimationFrame"]
    times, frames, others = sorted(event["ts"] for event in fired), list[float](), list[float]()
    for task in events:
        if (task["name"], task["pid"], task["tid"]) == (_TASK, fired[0]["pid"], fired[0]["tid"]):
            draws = bisect(times, task["ts"]) < bisect(times, task["ts"] + task.get("dur", 0))
            (frames if draws else others).append(task.get("tdur", 0) / 1000)
    rate = 1e6 * (len(times) - 1) / (times[-1] - times[0])
    return rate, median(frames), ninety_fifth(frames), max(others)


def play_crowd(browser: Browser, site: str) -> dict[str, tuple[float, ...]]:
    visit = Visit(browser, site).open("paths/crowd")
    page, mouse = visit.page, visit.page.mouse
    page.get_by_role("button", name="Rooms").click()
    expect(page.get_by_text("128 × 192 cells")).to_be_visible(timeout=_PATIENCE_MS)
    page.wait_for_timeout(1000)
    x, y = visit.at("map", 430, 290)

    def watch(grip: Point | None = None) -> tuple[float, ...]:
        if grip:
            mouse.move(*grip)
            mouse.down()
        browser.start_tracing(page=page, categories=["devtools.timeline", "toplevel"])
        began = monotonic()
        while (passed := monotonic() - began) < CROWD_SECONDS:
            if grip:
                mouse.move(x + 300 * cos(passed), y + 200 * sin(passed))
            else:
                sleep(0.1)
        trace = browser.stop_tracing()
        mouse.up()
        return frame_figures(trace)

    found = {"Watch": watch(), "Drag the target": watch(visit.spot("map", 1))}
    found["Draw a wall"] = watch((x + 300, y))
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Arrows").click()
    return found | {"Drag the target, with arrows": watch(visit.spot("map", 1))}


def ninety_fifth(costs: list[float]) -> float:
    return sorted(costs)[len(costs) * 95 // 100]


def report() -> Iterator[str]:
    name, data = game_map()
    with hosted_site() as site, chromium() as browser:
        probe = Probe(Visit(browser, site).open("paths/map"))
        frames = {"Drag the target, 512×512": use_game_map(probe, data)} | roam_vast_map(probe)
        probe.visit.close()
        crowd = play_crowd(browser, site)
        version = browser.version
    yield (
        f"Headless Chromium {version} at 1280×800. The 512×512 map is {name}, with eight moves. "
        f"The larger one is the example “Vast”. Real mouse events drag the target to {INPUTS} "
        "open cells all over the map. Times are elapsed time on the main thread, for the "
        "handler, the query and the next frame with layout and paint. If the new length comes in "
        "a later frame, the time counts as infinite."
    )
    yield table(
        ["Input", "Count", "Median ms", "95th percentile ms", "Worst ms", "Within a frame"],
        (
            [
                action,
                len(costs),
                *(f"{ms:.1f}" for ms in (median(costs), ninety_fifth(costs), max(costs))),
                f"{sum(cost <= FRAME_MS for cost in costs) / len(costs):.0%}",
            ]
            for action, costs in frames.items()
        ),
    )
    yield "The browser itself reports each task of over 50 ms. On the 512×512 map:"
    yield table(
        ["While", "Longest task, ms"],
        ([phase, f"{ms:.0f}" if ms else "under 50"] for phase, ms in probe.tasks.items()),
    )
    yield (
        f"Crowd with 500 units on the example “Rooms”, for {CROWD_SECONDS} s each. Times are CPU "
        "time on the main thread, from the browser's trace. A frame includes input, layout and "
        "paint. The field is searched in other tasks, between the frames."
    )
    yield table(
        ["Crowd", "Frames a second", "Median ms", "95th percentile ms", "Longest other task, ms"],
        ([action, *(f"{figure:.1f}" for figure in figures)] for action, figures in crowd.items()),
    )
    longest = max(50, *probe.tasks.values())
    targets = [
        (f"{action}: 95th percentile within {FRAME_MS:.1f} ms", ninety_fifth(costs), FRAME_MS)
        for action, costs in frames.items()
    ]
    targets.append((f"No task over {MAX_TASK_MS} ms, 512×512", longest, MAX_TASK_MS))
    slowest = min(rate for rate, *_ in crowd.values())
    targets.append((f"Crowd: {MIN_RATE} frames a second or more", 1000 / slowest, 1000 / MIN_RATE))
    yield table(
        ["Target", "ms", ""],
        ([text, f"{ms:.1f}", verdict(ms <= most)] for text, ms, most in targets),
    )
