"""The frame around the tools: which page is open, the header, the notice and the footer."""

from collections.abc import Awaitable, Callable
from functools import partial

from pycore.language import LANGUAGES, language, marked, tr, use_language
from pycore.markup import Element, h
from web.views.host import Host
from web.views.inputs import Key
from web.views.tool import MY_WORK, Page
from web.views.widgets import button, row, symbol
from web.views.work.saved_work import UNLISTED, Entry, SavedWork
from web.views.work.session import Session
from web.views.work.tokens import share

# Folder and address: title and icon. The first one opens at the bare address.
TOOLS = {
    "paths": (marked("Paths"), "route"),
    "mastermind": (marked("Mastermind"), "grip"),
    "dobble": (marked("Dobble"), "shapes"),
}
_HOME = next(iter(TOOLS))


def tool_at(address: str) -> str:
    name = address.partition("/")[0]
    return name if name in TOOLS else _HOME


class App:
    page: Page
    slug: str

    def __init__(self, host: Host, address: str = "") -> None:
        self.host = host
        self.saved = SavedWork(host.shared_storage, host.tab_storage)
        self._sessions: dict[str, Session] = {}
        host.before_input = lambda: self.session.begin_input()
        host.open_work = self._open_entry
        self._enter(address)

    @property
    def session(self) -> Session:
        return self._sessions[self.name]

    @property
    def address(self) -> str:
        return f"{self.name}/{self.slug}"

    @property
    def heading(self) -> str:
        return f"{tr(TOOLS[self.name][0])}: {tr(self._page_title)}"

    @property
    def title(self) -> str:
        return f"{self.heading} · Spielraum"

    def go(self, address: str) -> None:
        """Follow the address bar."""
        if address != self.address:
            self._leave()
            self.host.dismiss()
            self._enter(address)

    def save(self) -> bool:
        """Store what has changed, in every tool: a job may end after its tool was left."""
        return sum(session.save() for session in self._sessions.values()) > 0

    def travel(self, *, back: bool) -> bool:
        """Undo or redo, on the page where the step was made."""
        self.save()
        if not (self.session.history.past if back else self.session.history.future):
            return False
        self._change(lambda: self.session.travel(back=back))
        return True

    def _enter(self, address: str) -> None:
        name, slug, token = f"{address}//".split("/")[:3]
        self.name = tool_at(address)
        if self.name not in self._sessions:
            self._sessions[self.name] = Session(self.host, self.name, self.saved)
        if is_shortcut := slug in self.session.tool.SHORTCUTS:
            slug = self.session.tool.document(slug).reveal()
        if token:
            self.session.page = slug
            self.host.attempt(self._open_link, token)
        self._show(slug)
        if token or is_shortcut:
            # This tab goes on from here, and a reload must not bring back what the address held.
            self.host.replace_address(self.address)
        if name not in ("", self.name) or slug not in ("", self.slug):
            self.host.notify(tr("There is no page at that address."))

    def _leave(self) -> None:
        self.page.leave()
        self.page.end_tasks()
        self.save()

    def _show(self, slug: str) -> None:
        tool = self.session.tool
        if slug == MY_WORK:
            from web.views.work.page import MyWork  # which a first view need not wait for

            self.slug, self._page_title = slug, marked("My work")
            self.page = MyWork(self.session, self._tokens_in_histories, TOOLS)
        else:
            self.slug = self.session.page = slug if slug in tool.PAGES else next(iter(tool.PAGES))
            self._page_title, self.page = tool.PAGES[self.slug].title, tool.page(self.slug)
        self.host.attempt(self.page.enter)

    def _change(self, change: Callable[[], str | None]) -> None:
        """Documents are restored while no page is open. `change` gives the one to open then."""
        address, slug = self.address, self.slug
        self._leave()
        try:
            slug = change() or slug
        finally:
            self._show(slug)
            if self.address != address:
                self.host.push_address(self.address)

    def _open_link(self, token: str) -> None:
        if self.session.open_link(token):
            self.host.notify(tr("This came with the link. What was here is under “My work”."))

    def _open_entry(self, entry: Entry) -> None:
        self._change(partial(self.session.open_entry, entry))

    def _tokens_in_histories(self) -> set[str]:
        return {token for each in self._sessions.values() for token in each.history.tokens()}

    def _speak(self, code: str) -> None:
        use_language(code)
        self.host.announce_language()
        self.page.language_changed()
        self.host.dismiss()

    def _share(self) -> Awaitable[None]:
        return share(self.host, self.address, self.page.shared())

    def _on_key(self, key: Key) -> bool:
        return bool(key.travel) and self.travel(back=key.travel == "back")

    def view(self) -> Element:
        heading = h("h1.spoken", self.heading)
        # A new id replaces the page as a whole, so that no field carries over.
        page = h("div", self._guarded(self.page.view), id=f"page-{self.name}-{self.slug}")
        return h(
            "div",
            self._header(),
            h(
                "main",
                heading,
                self._tabs(),
                h("div", self._storage_warning(), role="status"),
                page,
                h("div", self._notice(), role="alert"),
            ),
            self._footer(),
            id="app",
            data_tool=self.name,
            on_travel=self._on_key,
        )

    def _guarded(self, view: Callable[[], Element]) -> Element:
        try:
            return view()
        except Exception as error:
            self.host.log(error)
            return h("p.status.bad", tr("This page cannot be shown, through a fault in Spielraum."))

    def _header(self) -> Element:
        links = (
            h("a", symbol(icon), tr(title), href=f"#{name}", aria_current=name == self.name)
            for name, (title, icon) in TOOLS.items()
        )
        return h(
            "header",
            h("a.brand", h("img", src="web/logo.svg", alt=""), "Spielraum", href=f"#{_HOME}"),
            h("nav.tools", links, aria_label=tr("Tools")),
            row(
                self._history_buttons(),
                (self._switch_to(code) for code in LANGUAGES if code != language()),
                self._my_work_link("icon"),
                button(
                    tr("Copy a link to this"),
                    self._share,
                    kind="icon",
                    icon="link",
                    disabled=self.slug == MY_WORK,
                ),
            ),
        )

    def _history_buttons(self) -> Element:
        history = self.session.history
        ways = (
            (tr("Undo"), "undo-2", True, history.past),
            (tr("Redo"), "redo-2", False, history.future),
        )
        # Not `disabled`, which would drop the focus and a click that comes before the next pause.
        buttons = (
            button(
                label,
                partial(self.travel, back=back),
                kind="icon",
                icon=icon,
                aria_disabled=not steps,
            )
            for label, icon, back, steps in ways
        )
        return h("div.history", buttons)

    def _my_work_link(self, kind: str) -> Element:
        return h(
            f"a.button.is-{kind}",
            symbol("archive"),
            kind != "icon" and tr("Save or delete work"),
            href=f"#{self.name}/{MY_WORK}",
            aria_label=tr("My work") if kind == "icon" else None,
            aria_current=self.slug == MY_WORK and "page",
        )

    def _storage_warning(self) -> Element | None:
        if not any(entry.id != UNLISTED for entry in self.saved.unsaved.values()):
            return None
        warning = tr(
            "The browser’s storage is full or blocked, so your latest work is gone when you close"
            " this tab."
        )
        link = self.slug != MY_WORK and self._my_work_link("plain")
        return h("div.storage-warning", h("p", warning), link)

    def _switch_to(self, code: str) -> Element:
        return button(LANGUAGES[code], partial(self._speak, code), kind="quiet", lang=code)

    def _tabs(self) -> Element:
        links = (
            h(
                "a",
                tr(tab.title),
                href=f"#{self.name}/{slug}",
                aria_current=slug == self.slug and "page",
            )
            for slug, tab in self.session.tool.PAGES.items()
        )
        return h("nav.tabs", links, aria_label=tr("Pages"))

    def _notice(self) -> Element | None:
        if not (notice := self.host.notice):
            return None
        close = button(tr("Dismiss"), self.host.dismiss, kind="icon", icon="x")
        return h("div.notice", h("p", notice.text), close, class_=notice.problem and "bad")

    def _footer(self) -> Element:
        return h(
            "footer",
            h(
                "p",
                tr("Python, running in your browser. Nothing you do here leaves it."),
                " ",
                h("a", tr("Credits"), href="credits.txt"),
            ),
        )
