"""One tool together with its stored work."""

from collections.abc import Callable
from importlib import import_module

from pycore.errors import InputError
from pycore.language import tr
from web.views.host import Host
from web.views.keeper import Keeper, Work
from web.views.links import pack, unpack
from web.views.tool import Tool

# What reading a state of the wrong shape can raise.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)


class Desk:
    tool: Tool
    _saved: str

    def __init__(self, host: Host, name: str) -> None:
        self._host = host
        self._open_tool: Callable[[Host], Tool] = import_module(f"web.views.{name}").open_tool
        self.keeper = Keeper(host, name)
        if work := self.keeper.current:
            try:
                self.resume(work)
                return
            except InputError as error:
                host.report(error)
        self.keeper.current = None
        self._take(self._open_tool(host))

    def resume(self, work: Work) -> None:
        damaged = tr("Your stored work is damaged and could not be opened. It was left as it is.")
        self._take(self._restored(work.token, damaged))
        self.keeper.take_up(work)

    def open_link(self, token: str) -> None:
        damaged = tr("This link is damaged; perhaps it was cut short. Your own work is unchanged.")
        self._take(self._restored(token, damaged))
        self.keeper.take_up(self.keeper.begin(token))
        if self.keeper.others:
            self._host.notify(
                tr("This came with the link. Your own work is below, under “Earlier work”.")
            )

    def save(self) -> bool:
        """Store the work if it has changed, and say whether it had."""
        state = self.tool.snapshot()
        text = repr(state)
        if text == self._saved:
            return False
        self._saved = text
        self.keeper.keep(pack(state, self.tool.VERSION))
        return True

    def _take(self, tool: Tool) -> None:
        self.tool = tool
        # As text, because a snapshot may share lists with the tool, which changes them later.
        self._saved = repr(tool.snapshot())

    def _restored(self, token: str, damaged: str) -> Tool:
        tool = self._open_tool(self._host)
        try:
            state, version = unpack(token)
            if version <= tool.VERSION:
                tool.restore(state, version)
                return tool
        except _DAMAGE as error:
            raise InputError(damaged) from error
        raise InputError(tr("This was made with a newer Spielraum. Reload the page to get it."))
