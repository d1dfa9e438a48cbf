"""From a token to a tool's documents, whichever version wrote it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from importlib import import_module

from pycore.errors import InputError
from pycore.language import tr
from web.views.host import Host
from web.views.tool import Document, State, Tool
from web.views.validate import fields, require
from web.views.work.saved_work import UNLISTED, Entry, SavedWork, digest
from web.views.work.tokens import VERSION, pack, unpack


class _NewerVersionError(InputError):
    pass


def open_tool(host: Host, name: str) -> Tool:
    tool: Tool = import_module(f"web.views.{name}").TOOL(host)
    return tool


@contextmanager
def refusing_damage(message: str = "") -> Iterator[None]:
    try:
        yield
    except _NewerVersionError:
        raise
    except ValueError as error:
        stored = tr("Your stored work is damaged and could not be opened. It was left as it is.")
        raise InputError(message or stored) from error


def states_in(token: str, tool: Tool) -> Mapping[str, State]:
    """The documents' snapshots by name, in the order of restoring."""
    state, version = unpack(token)
    if version > VERSION:
        message = tr("This was made with a newer Spielraum. Reload the page to get it.")
        raise _NewerVersionError(message)
    states = state if version == VERSION else tool.upgraded(fields(state), version)
    require(states and set(states) <= set(tool.DOCUMENTS))
    return {name: fields(states[name]) for name in tool.DOCUMENTS if name in states}


def preview(host: Host, entry: Entry) -> Mapping[str, Document]:
    """An entry's documents, in a tool of their own that no page shows."""
    tool = open_tool(host, entry.tool)
    with refusing_damage():
        states = states_in(entry.token, tool)
        for name, state in states.items():
            tool.document(name).restore(state)
    return {name: tool.document(name) for name in states}


def parts_of(host: Host, whole: Entry) -> list[Entry]:
    """An entry for each document in one that holds several."""
    parts = []
    for name, document in preview(host, whole).items():
        token = pack({name: document.snapshot()})
        entry_id = digest(token) if document.is_work else UNLISTED
        parts.append(replace(whole, document=name, id=entry_id, token=token))
    return parts


def split_entries(host: Host, saved: SavedWork, name: str) -> None:
    """Give each map, game and deck that version 1 stored an entry of its own."""
    for entry in saved.entries(name):
        if not entry.document:
            with suppress(InputError):  # “My work” lists it as damaged.
                saved.exchange(entry, parts_of(host, entry))
