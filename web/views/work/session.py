"""One tool in one tab: watches its documents, and keeps their history and their entries."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from pycore.errors import InputError
from pycore.language import tr
from web.views.host import Host
from web.views.tool import State
from web.views.work.history import History, Version
from web.views.work.restoring import open_tool, refusing_damage, split_entries, states_in
from web.views.work.saved_work import Entry, SavedWork, digest, new_id
from web.views.work.tab_record import TabRecord
from web.views.work.tokens import pack


@dataclass(frozen=True)
class _Seen:
    """A document when it was last looked at."""

    name: str
    work: str
    text: str  # JSON, because a snapshot may share lists with the tool, which changes them later
    is_work: bool

    @cached_property
    def version(self) -> Version:
        return Version(self.work, pack({self.name: json.loads(self.text)}))


class Session:
    def __init__(self, host: Host, name: str, saved: SavedWork) -> None:
        self._host, self.name, self.saved = host, name, saved
        self.tool = open_tool(host, name)
        self.page = next(iter(self.tool.PAGES))
        self.history = History()
        self._seen: dict[str, _Seen] = {}
        split_entries(host, saved, name)
        self._record = TabRecord(host, name, saved, self.history)
        for document in self.tool.DOCUMENTS:
            if version := self._record.versions.get(document):
                try:
                    with refusing_damage():
                        self._resume(document, version)
                except InputError as error:
                    del self._record.versions[document]
                    host.report(error)
        self._record.write()  # Otherwise a reload would take up what another tab has made since.

    def save(self) -> bool:
        """Record and store what has changed, and say whether anything has."""
        before = dict(self._seen)
        for name, document in list(self.tool.documents.items()):
            before.setdefault(name, seen := self._last_seen(name))
            replaced, document.replaced = document.replaced, ()
            for text in filter(None, replaced):
                self._take(_Seen(name, seen.work, text, True))
                seen = _Seen(name, new_id(), text, True)
            last = self._seen[name]
            # Work that was emptied stays in its entry, and what is made next gets another.
            is_new = replaced or (last.is_work and not document.is_work)
            self._take(self._look(name, new_id() if is_new else last.work))
        if changed := self._seen != before:
            self._record.write()
        return changed

    def begin_input(self) -> None:
        self.save()
        self.history.begin_input()

    def travel(self, *, back: bool) -> str | None:
        """Undo or redo a step, and return the slug of its page."""
        self.save()
        step = self.history.travel(lambda name: self._last_seen(name).version, back=back)
        if not step:
            return None
        with refusing_damage():
            for name in filter(step.versions.__contains__, self.tool.DOCUMENTS):
                work, token = step.versions[name]
                document, state = self.tool.document(name), states_in(token, self.tool)[name]
                document.end_tasks()
                if work == self._seen[name].work:
                    document.revisit(state)
                else:
                    self._bring_back(name, Version(work, token), state)
                document.replaced = ()
                self._store(self._look(name, work))
        self._record.write()
        return step.page

    def open_link(self, token: str) -> bool:
        """Say whether it has taken the place of some work."""
        damaged = tr("This link is damaged; perhaps it was cut short. Your own work is unchanged.")
        with refusing_damage(damaged):
            versions = {
                name: self._linked(name, pack({name: state}))
                for name, state in states_in(token, self.tool).items()
                if not (self.tool.document(name).PERSONAL and self._last_seen(name).is_work)
            }
            return self._replace(versions)

    def open_entry(self, listed: Entry) -> str:
        """Return the slug of the page that shows it."""
        entry = self.saved.get(listed.key) or listed  # Another tab may have gone on with it.
        with refusing_damage():
            version = Version(self._record.adopt(entry), entry.token)
            self._replace({entry.document: version}, reveal=True)
        return self.page

    def delete(self, entry: Entry) -> None:
        self.save()
        self.saved.delete(entry)
        for work in self._record.release(entry):
            self.history.forget(work)
            if (seen := self._seen.get(entry.document)) and seen.work == work:
                self._restore(entry.document, json.loads(self.tool.untouched[entry.document]))
                self._store(self._look(entry.document, new_id()))
        self._record.write()

    def is_open(self, entry: Entry) -> bool:
        seen = self._seen.get(entry.document)
        return seen is not None and seen.is_work and self._record.entry_id(seen.work) == entry.id

    def _resume(self, name: str, version: Version) -> None:
        self._restore(name, states_in(version.token, self.tool)[name])
        seen = self._seen[name] = self._look(name, version.work)
        if seen.is_work and not self._record.is_stored(name, version):
            self._store(seen)

    def _bring_back(self, name: str, version: Version, state: State) -> None:
        """The work may have gone on since then, and what is not `undoable` must not go back."""
        document = self.tool.document(name)
        latest = self._record.entry(name, self._record.entry_id(version.work))
        if latest and latest.token != version.token:
            document.restore(states_in(latest.token, self.tool)[name])
            document.revisit(state)
        else:
            document.restore(state)

    def _linked(self, name: str, token: str) -> Version:
        """A link's work is named after its content, so that it is found when opened again."""
        known = self._record.entry(name, digest(token))
        if known and (known.token == token or self.tool.document(name).RESUMES):
            return Version(self._record.adopt(known), known.token)
        return Version(new_id() if known else digest(token), token)

    def _replace(self, versions: Mapping[str, Version], *, reveal: bool = False) -> bool:
        self.begin_input()
        states = {name: states_in(each.token, self.tool)[name] for name, each in versions.items()}
        before = {name: self._last_seen(name) for name in states}
        try:
            for name, state in states.items():
                self._restore(name, state)
        except Exception:
            for name, seen in before.items():
                self._restore(name, json.loads(seen.text))
            raise
        for name, version in versions.items():
            if reveal:
                self.page = self.tool.document(name).reveal()
            self._take(self._look(name, version.work))
        self._record.write()
        return any(
            seen.is_work and seen.work != versions[name].work for name, seen in before.items()
        )

    def _restore(self, name: str, state: State) -> None:
        document = self.tool.document(name)
        document.end_tasks()
        try:
            document.restore(state)
        except Exception:
            document.restore(json.loads(self._last_seen(name).text))
            raise
        finally:
            document.replaced = ()

    def _last_seen(self, name: str) -> _Seen:
        if name not in self._seen:
            self.tool.document(name)
            self._seen[name] = _Seen(name, new_id(), self.tool.untouched[name], False)
        return self._seen[name]

    def _look(self, name: str, work: str) -> _Seen:
        document = self.tool.document(name)
        return _Seen(name, work, json.dumps(document.snapshot()), document.is_work)

    def _take(self, now: _Seen) -> None:
        last, undoable = self._seen[now.name], self.tool.document(now.name).undoable
        if now.text == last.text and not (now.is_work and now.work != last.work):
            return
        replaced = last.is_work and now.work != last.work
        if replaced or undoable(json.loads(now.text)) != undoable(json.loads(last.text)):
            self.history.record(self.page, now.name, last.version, replaced=replaced)
        self._store(now)

    def _store(self, seen: _Seen) -> None:
        self._seen[seen.name] = seen
        self._record.store(seen.name, seen.version, listed=seen.is_work)
