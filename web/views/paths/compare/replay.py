"""The clock of a replay, with its button and its scrubber."""

from functools import partial

from pycore.language import tr
from pycore.markup import Node
from web.views.host import Host
from web.views.widgets import button, slider

MOMENTS = 120

_SECONDS = 4


class Replay:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._paused_at = MOMENTS
        self._began: float | None = None
        self._cued = False

    @property
    def moment(self) -> int:
        if self._began is None:
            return self._paused_at
        return min(MOMENTS, int((self._host.now() - self._began) / _SECONDS * MOMENTS))

    def cue(self) -> None:
        """Show the end, and play once the searches are ready, unless the user takes over."""
        self._scrub(MOMENTS)
        self._cued = not self._host.reduced_motion

    def on_ready(self) -> None:
        if self._cued:
            self._play()

    def view(self, moment: int) -> Node:
        if self._began is not None and moment < MOMENTS:
            self._host.redraw()
            toggle = button(tr("Pause"), partial(self._scrub, moment), icon="pause", kind="primary")
        else:
            toggle = button(tr("Run"), self._play, icon="play", kind="primary")
        return toggle, slider(tr("Replay"), moment, range(MOMENTS + 1), self._scrub)

    def _scrub(self, moment: int) -> None:
        self._paused_at, self._began, self._cued = moment, None, False

    def _play(self) -> None:
        self._began = self._host.now() - self.moment % MOMENTS / MOMENTS * _SECONDS
        self._cued = False
