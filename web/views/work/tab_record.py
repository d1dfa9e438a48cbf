"""Which entries a tab is working on. It never writes over what another tab has written.

The record is in the tab's own storage, with the history, so that both outlast a reload.
"""

import json
from contextlib import suppress
from dataclasses import replace

from web.views.host import Host
from web.views.validate import fields, require
from web.views.work.history import History, Version, read_pair, read_versions
from web.views.work.restoring import parts_of
from web.views.work.saved_work import (
    UNLISTED,
    VERSION,
    Entry,
    SavedWork,
    digest,
    entry_key,
    entry_of_version_1,
    new_id,
)

# For the history in each direction: what is tried first, and what is tried if that finds no room.
_CHARACTERS = (600_000, 50_000, 0)


class TabRecord:
    """`versions` are the open documents by name. A new tab takes up the latest of each."""

    def __init__(self, host: Host, tool: str, saved: SavedWork, history: History) -> None:
        self._host, self._tool, self._saved, self._history = host, tool, saved, history
        self._key = f"spielraum/tab/{tool}"
        self.versions: dict[str, Version] = {}
        # For each piece of work: its entry's id, and the digest of what this tab knows to be there.
        self._entries: dict[str, tuple[str, str]] = {}
        try:
            self._read()
        except (OSError, KeyError, ValueError):
            for entry in [*self._left_by_version_1(), *saved.entries(tool)]:
                if entry.document and entry.document not in self.versions:
                    self.versions[entry.document] = Version(self.adopt(entry), entry.token)

    def entry(self, document: str, entry_id: str) -> Entry | None:
        return self._saved.get(entry_key(self._tool, document, entry_id))

    def entry_id(self, work: str) -> str:
        return self._entries.get(work, (work,))[0]

    def is_stored(self, document: str, version: Version) -> bool:
        entry = self.entry(document, self.entry_id(version.work))
        return entry is not None and entry.token == version.token

    def adopt(self, entry: Entry) -> str:
        """The work that goes on in this entry."""
        if entry.id == UNLISTED:
            return new_id()
        known = entry.id, digest(entry.token)
        work = next((work for work, each in self._entries.items() if each == known), new_id())
        self._entries[work] = known
        return work

    def release(self, entry: Entry) -> list[str]:
        """The work whose entry this was."""
        works = [work for work in self._entries if self.entry_id(work) == entry.id]
        for work in works:
            del self._entries[work]
        return works

    def store(self, document: str, version: Version, *, listed: bool) -> None:
        self.versions[document] = version
        entry = Entry(self._tool, document, UNLISTED, int(self._host.now()), version.token)
        if not listed:
            self._saved.put(entry)
            return
        self._saved.delete(entry)  # A new tab is to find the work in its place.
        entry_id, known = self._entries.get(version.work, (version.work, ""))
        if found := self.entry(document, entry_id):
            entry = replace(entry, name=found.name)
            if found.token != version.token and digest(found.token) != known:
                entry_id = new_id()
        self._saved.put(replace(entry, id=entry_id))
        self._entries[version.work] = entry_id, digest(version.token)
        self._host.ask_for_lasting_storage()

    def write(self) -> None:
        record = {"version": VERSION, "open": self.versions, "entries": self._entries}
        with suppress(OSError):
            self._host.tab_storage.pop(f"spielraum/{self._tool}", None)
            for characters in _CHARACTERS:
                with suppress(OSError):
                    history = self._history.snapshot(characters)
                    self._host.tab_storage[self._key] = json.dumps(record | {"history": history})
                    return
            # A reload must not bring back an earlier state, when the shared storage has this one.
            self._host.tab_storage.pop(self._key, None)

    def _read(self) -> None:
        record = fields(json.loads(self._host.tab_storage[self._key]))
        require(record["version"] == VERSION)
        versions = read_versions(record["open"])
        self._entries = {work: read_pair(pair) for work, pair in fields(record["entries"]).items()}
        self._history.restore(record["history"])
        self.versions = versions

    def _left_by_version_1(self) -> list[Entry]:
        with suppress(OSError, KeyError, ValueError):
            _, _, value = self._host.tab_storage[f"spielraum/{self._tool}"].partition(" ")
            return parts_of(self._host, entry_of_version_1(self._tool, "", value))
        return []
