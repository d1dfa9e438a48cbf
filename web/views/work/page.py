"""The page “My work”: a tool's maps, games and decks, and one file for those of all tools."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import tr, trn
from pycore.markup import Element, Node, h
from web.views.inputs import Key, Upload
from web.views.task import Task
from web.views.tool import MY_WORK, Document, Page
from web.views.widgets import button, canvas, card, file_button, hint, row, symbol, workbench
from web.views.work import backup
from web.views.work.restoring import preview, split_entries
from web.views.work.saved_work import MAX_NAME, UNLISTED, Entry
from web.views.work.session import Session

_ENTRIES_AT_A_TIME = 12


class MyWork(Page):
    def __init__(
        self,
        session: Session,
        tokens_in_tab: Callable[[], set[str]],
        titles: Mapping[str, tuple[str, str]],
    ) -> None:
        """`titles` has each tool's title and icon."""
        super().__init__(session.tool)
        self._session, self._saved = session, session.saved
        self._tokens_in_tab = tokens_in_tab
        self._task, self._counting = Task(self.host), self.new_task()
        self._entries: list[Entry] = []
        self._previews: dict[str, Document | None] = {}
        self._shown = _ENTRIES_AT_A_TIME
        self._renaming = self._deleting = ""  # an entry's key
        self._typed = ""
        self._unused: list[str] = []
        self._titles = titles
        self._other_tools: list[str] = []  # those that have work

    def enter(self) -> None:
        self._renaming = self._deleting = ""
        name = self._session.name
        split_entries(self.host, self._saved, name)  # A file may have brought some of version 1.
        listed = [entry for entry in self._saved.entries() if entry.id != UNLISTED]
        self._entries = [entry for entry in listed if entry.tool == name]
        others = {entry.tool for entry in listed} - {name}
        self._other_tools = [tool for tool in self._titles if tool in others]
        self._counting.start(
            "", self._unused_files_job, partial(setattr, self, "_unused"), here=True
        )

    def view(self) -> Element:
        shown, more = self._entries[: self._shown], len(self._entries) - self._shown
        empty = tr("Nothing here yet. What you draw, play or make in this tool is kept here.")
        return workbench(
            tr("All that you have made in this tool. Spielraum deletes nothing unless you do."),
            [
                h("ul.works", map(self._entry, shown)) if shown else h("p.works-empty", empty),
                more > 0 and row(button(trn("{n} more", "{n} more", more), self._show_more)),
                bool(self._other_tools) and row(map(self._link_to, self._other_tools)),
            ],
            self._safety(),
            on_files=self._import,
        )

    def _link_to(self, tool: str) -> Element:
        title, icon = self._titles[tool]
        label = tr("My work in {tool}", tool=tr(title))
        return h("a.button", symbol(icon), label, href=f"#{tool}/{MY_WORK}")

    def _entry(self, entry: Entry) -> Element:
        document = self._preview(entry)
        what = document.title() if document else tr("Work that cannot be opened")
        name, picture = entry.name or what, None
        if document:
            picture = canvas(f"picture-{entry.document}-{entry.id}", what, document.thumbnail)
        facts = [
            time.strftime(tr("%Y-%m-%d %H:%M"), time.localtime(entry.seconds)),
            entry.name and what,
            self._session.is_open(entry) and tr("open now"),
            entry.key in self._saved.unsaved and tr("not stored"),
        ]
        opener = h("button", name, type="button", on_click=partial(self.host.open_work, entry))
        return h(
            "li.work",
            h("div.work-picture", picture),
            self._name_field(entry, what) if self._renaming == entry.key else h("h2", opener),
            hint(" · ".join(fact for fact in facts if isinstance(fact, str) and fact)),
            row(self._actions(entry, name)),
            id=f"work-{entry.document}-{entry.id}",
        )

    def _actions(self, entry: Entry, name: str) -> Iterator[Node]:
        if self._deleting == entry.key:
            yield h("strong", tr("Delete it for ever?"))
            yield button(tr("Keep"), self.enter, id="work-keep")
            yield button(tr("Delete"), partial(self._delete, entry), kind="primary")
        elif self._renaming != entry.key:
            rename, delete = partial(self._rename, entry), partial(self._ask, entry)
            yield button(tr("Rename {name}", name=name), rename, kind="icon", icon="pencil")
            yield button(tr("Delete {name}", name=name), delete, kind="icon", icon="trash")

    def _name_field(self, entry: Entry, what: str) -> Element:
        def store() -> None:
            if latest := self._saved.get(entry.key):
                self._saved.put(replace(latest, name=self._typed.strip()[:MAX_NAME]))
            self.enter()

        def cancel(key: Key) -> bool:
            if key.name == "Escape":
                self.enter()
            return key.name == "Escape"

        text = {"value": self._typed, "placeholder": what, "maxlength": MAX_NAME}
        handlers = {"on_input": partial(setattr, self, "_typed"), "on_key": cancel}
        field = h("input", type="text", id="work-name", aria_label=tr("Name"), **text, **handlers)
        return h(
            "form",
            field,
            button(tr("Save the name"), store, kind="icon", icon="check"),
            on_submit=store,
        )

    def _safety(self) -> Element:
        where = tr(
            "Your work is stored in this browser alone, and a browser may clear it. Safari does"
            " after seven days without a visit, unless the page is on the Home Screen."
        )
        count = len({key.partition("/")[0] for key in self._unused})
        clear = trn(
            "Delete {n} picture or file that no work uses",
            "Delete {n} pictures or files that no work uses",
            count,
        )
        return card(
            tr("Keep it safe"),
            h("p", where),
            button(tr("Save all work as a file"), self.export, kind="primary", icon="download"),
            file_button(tr("Add work from a file"), self._import, accept=".zip"),
            self._task.view()
            or hint(tr("The file holds the work of all three tools, with pictures.")),
            bool(count) and button(clear, partial(self._discard, self._unused), kind="quiet"),
        )

    def _preview(self, entry: Entry) -> Document | None:
        if entry.token not in self._previews:
            try:
                document = preview(self.host, entry).get(entry.document)
            except InputError:
                document = None
            self._previews[entry.token] = document if document and document.is_work else None
        return self._previews[entry.token]

    def _show_more(self) -> None:
        self._shown += _ENTRIES_AT_A_TIME

    def _rename(self, entry: Entry) -> None:
        self._renaming, self._deleting, self._typed = entry.key, "", entry.name
        self.host.focus("work-name")

    def _ask(self, entry: Entry) -> None:
        self.enter()  # Another tab may have gone on with it.
        self._deleting = entry.key
        self.host.focus("work-keep")

    def _delete(self, entry: Entry) -> None:
        def discard_its_files(files: dict[str, bool]) -> None:
            self._discard([key for key, named in files.items() if named])

        self._session.delete(entry)
        self.enter()
        job = partial(backup.files_in_job, [entry.token], self.host.files)
        Task(self.host).start("", job, discard_its_files, here=True)

    def _unused_files_job(self) -> Job[list[str]]:
        tokens = {entry.token for entry in self._saved.entries()} | self._tokens_in_tab()
        files = yield from backup.files_in_job(tokens, self.host.files)
        return [key for key, named in files.items() if not named]

    def _discard(self, keys: list[str]) -> None:
        def job() -> Job[None]:
            for key in set(keys).intersection((yield from self._unused_files_job())):
                yield from self.host.files.discard_job(key)

        if keys:
            Task(self.host).start("", job, lambda _: self.enter(), here=True)

    def export(self) -> None:
        name = time.strftime("spielraum-%Y-%m-%d.zip", time.localtime(self.host.now()))
        job = partial(backup.export_job, self._saved.entries(), self.host.files)
        deliver = partial(self.host.download, name, media_type="application/zip")
        self._task.start(tr("Saving your work"), job, deliver, here=True)

    def _import(self, uploads: Sequence[Upload]) -> None:
        def job() -> Job[int]:
            added = 0
            for upload in uploads:
                data = yield from self.host.awaited(upload.read(backup.MAX_FILE_BYTES))
                added += yield from backup.import_job(
                    upload.name, data, self._saved, self.host.files
                )
            return added

        self._task.start(tr("Adding the work"), job, self._imported, here=True)

    def _imported(self, added: int) -> None:
        self.enter()
        some = trn(
            "{n} piece of work was added. Each tool lists its own.",
            "{n} pieces of work were added. Each tool lists its own.",
            added,
        )
        self.host.notify(some if added else tr("All the work in this file is here already."))
