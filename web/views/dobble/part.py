"""What the pages of the Dobble tool have in common."""

from abc import ABC, abstractmethod

from pycore.markup import Element
from web.views.dobble.shelf import Shelf
from web.views.host import Host
from web.views.tool import State


class Part(ABC):
    """One page, with its share of the tool's stored work."""

    def __init__(self, host: Host, shelf: Shelf) -> None:
        self.host = host
        self.shelf = shelf

    @abstractmethod
    def view(self) -> Element: ...

    def enter(self) -> None:
        return None

    def leave(self) -> None:
        return None

    def snapshot(self) -> State:
        return {}

    def restore(self, state: State) -> None:
        return None
