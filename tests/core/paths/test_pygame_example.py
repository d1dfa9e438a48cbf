"""The manual's game, played without a window."""

import re
from pathlib import Path
from types import SimpleNamespace

import pygame

PAGE = Path(__file__).parents[3] / "docs" / "paths-games.md"


def test_the_monsters_chase_the_mouse_and_flee(monkeypatch):
    (source,) = re.findall(r"```python\n(import .*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    assert source.count("\n") < 100
    game = {}

    def total_distance():
        return sum(map(game["field"].distance, game["monsters"]))

    def mouse(kind, cell, **more):
        return [pygame.Event(kind, pos=[at * game["SIDE"] for at in cell], **more)]

    def frames():
        taken = {*game["monsters"], game["player"]}
        cell = next(c for c in game["cells"] if c not in taken and game["level"][c[::-1]])
        yield mouse(pygame.MOUSEMOTION, cell, buttons=(0, 0, 0))
        assert game["player"] == cell
        assert game["screen"].get_at([(at + 0.5) * game["SIDE"] for at in cell]) == (255,) * 4
        far = total_distance()
        yield from [[]] * 5
        assert (near := total_distance()) < far
        yield [pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE)]
        yield from [[]] * 5
        assert total_distance() > near
        yield mouse(pygame.MOUSEBUTTONDOWN, (0, 0), button=3)
        assert game["finder"].grid[0, 0] == 1
        yield mouse(pygame.MOUSEBUTTONDOWN, (0, 0), button=1)
        assert game["finder"].grid[0, 0] == 0
        yield [pygame.Event(pygame.QUIT)]

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("random.sample", lambda cells, count: cells[:: len(cells) // count][:count])
    monkeypatch.setattr(pygame.event, "get", frames().__next__)
    monkeypatch.setattr(pygame.time, "Clock", lambda: SimpleNamespace(tick=lambda rate: None))
    exec(source, game)
    assert not game["running"]
