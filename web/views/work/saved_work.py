"""The user's work in the storage that all tabs share. Only the user deletes any of it."""

import json
import os
import re
from collections.abc import Iterable, MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from web.views.tool import State
from web.views.validate import DamagedStateError, checked, fields, require, text, whole

VERSION = 2
MAX_NAME = 80
SECONDS = range(10**10)
# In place of an id: a document that is no work, such as settings or an untouched example.
UNLISTED = "unlisted"

_KEY = re.compile(r"spielraum/work/([a-z]+)/([a-z]*)/(\w{1,40})", re.ASCII)
_KEY_OF_VERSION_1 = re.compile(r"spielraum/([a-z]+)/([0-9]+)")
_UNSAVED_KEY = "spielraum/unsaved"


@dataclass(frozen=True)
class Entry:
    """`document` is empty for all of a tool's state in one token, as version 1 stored it."""

    tool: str
    document: str
    id: str
    seconds: int
    token: str
    name: str = ""

    @property
    def key(self) -> str:
        return entry_key(self.tool, self.document, self.id)

    def snapshot(self) -> State:
        return {"version": VERSION, "seconds": self.seconds, "name": self.name, "token": self.token}


def entry_key(tool: str, document: str, entry_id: str) -> str:
    return f"spielraum/work/{tool}/{document}/{entry_id}"


def read_entry(key: str, snapshot: object) -> Entry:
    place, state = _KEY.fullmatch(key), fields(snapshot)
    if not place or whole(state["version"]) != VERSION:
        raise DamagedStateError("no entry")
    name, token = text(state["name"], range(MAX_NAME + 1)), checked(state["token"], str)
    require(token.isascii())
    return Entry(place[1], place[2], place[3], whole(state["seconds"], SECONDS), token, name)


def new_id() -> str:
    return os.urandom(8).hex()


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:16]


class SavedWork:
    """What the storage has no room for stays in the tab, and is tried again with each change."""

    def __init__(self, storage: MutableMapping[str, str], tab: MutableMapping[str, str]) -> None:
        self._storage, self._tab = storage, tab
        self.unsaved: dict[str, Entry] = {}
        with suppress(OSError, ValueError):
            states = fields(json.loads(tab.get(_UNSAVED_KEY, "{}")))
            self.unsaved = {key: read_entry(key, state) for key, state in states.items()}
        self._superseded: set[str] = set()

    def entries(self, tool: str | None = None) -> list[Entry]:
        """The latest first."""
        found = (self._read(key) for key in self._keys(tool) if key not in self._superseded)
        by_key = {entry.key: entry for entry in found if entry} | self.unsaved
        wanted = (entry for entry in by_key.values() if tool in (None, entry.tool))
        return sorted(wanted, key=lambda entry: (entry.seconds, entry.id == UNLISTED), reverse=True)

    def get(self, key: str) -> Entry | None:
        return self.unsaved.get(key) or self._read(key)

    def put(self, entry: Entry) -> None:
        self.unsaved[entry.key] = entry
        self._flush()

    def delete(self, entry: Entry) -> None:
        self.unsaved.pop(entry.key, None)
        with suppress(OSError):
            for key in _keys_of(entry):
                self._storage.pop(key, None)
        self._flush()

    def exchange(self, old: Entry, new: Iterable[Entry]) -> None:
        """The old entry makes room for the new ones, and comes back unless all of them fit."""
        values = {}
        with suppress(OSError):
            values = {key: self._storage[key] for key in _keys_of(old) if key in self._storage}
        self.delete(old)
        added = [self.unsaved.get(entry.key, entry) for entry in new if not self._read(entry.key)]
        for entry in added:
            self.put(entry)
        if values and any(entry.key in self.unsaved for entry in added):
            for entry in added:
                self._storage.pop(entry.key, None)
                self.unsaved[entry.key] = entry
            self._storage.update(values)
            self._superseded |= values.keys()

    def _flush(self) -> None:
        for key, entry in list(self.unsaved.items()):
            with suppress(OSError):
                self._storage[key] = json.dumps(entry.snapshot(), separators=(",", ":"))
                del self.unsaved[key]
        with suppress(OSError):
            self._tab.pop(_UNSAVED_KEY, None)
            if states := {key: entry.snapshot() for key, entry in self.unsaved.items()}:
                self._tab[_UNSAVED_KEY] = json.dumps(states)

    def _keys(self, tool: str | None) -> list[str]:
        with suppress(OSError):
            places = (
                _KEY.fullmatch(key) or _KEY_OF_VERSION_1.fullmatch(key) for key in self._storage
            )
            return [place[0] for place in places if place and tool in (None, place[1])]
        return []

    def _read(self, key: str) -> Entry | None:
        """None also for what a later version has stored, which is left alone."""
        with suppress(OSError, KeyError, ValueError):
            if place := _KEY_OF_VERSION_1.fullmatch(key):
                return entry_of_version_1(place[1], place[2], self._storage[key])
            return read_entry(key, json.loads(self._storage[key]))
        return None


def entry_of_version_1(tool: str, entry_id: str, value: str) -> Entry:
    seconds, _, token = value.partition(" ")
    return Entry(tool, "", entry_id, whole(int(seconds), SECONDS), token)


def _keys_of(entry: Entry) -> list[str]:
    return [entry.key] if entry.document else [entry.key, f"spielraum/{entry.tool}/{entry.id}"]
