"""The frame around the tools: which page is open, the header, the notice and the footer."""

import time
from collections.abc import Awaitable, Callable
from functools import partial

from pycore.language import LANGUAGES, language, marked, tr, use_language
from pycore.markup import Element, h
from web.views.desk import Desk
from web.views.host import Host
from web.views.keeper import Work
from web.views.links import share
from web.views.tool import Page
from web.views.widgets import button, fold, row, symbol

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
    def __init__(self, host: Host, address: str = "") -> None:
        self.host = host
        self._desks: dict[str, Desk] = {}
        self._enter(address)

    @property
    def desk(self) -> Desk:
        return self._desks[self.name]

    @property
    def address(self) -> str:
        return f"{self.name}/{self.page.slug}"

    @property
    def heading(self) -> str:
        return f"{tr(TOOLS[self.name][0])}: {tr(self.page.title)}"

    @property
    def title(self) -> str:
        return f"{self.heading} · Spielraum"

    def go(self, address: str) -> None:
        """Follow the address bar."""
        if address == self.address:
            return
        self.save()
        self.page.leave()
        self.host.dismiss()
        self._enter(address)

    def save(self) -> bool:
        return self.desk.save()

    def _enter(self, address: str) -> None:
        name, slug, token = f"{address}//".split("/")[:3]
        self.name = tool_at(address)
        if self.name not in self._desks:
            self._desks[self.name] = Desk(self.host, self.name)
        if token:
            self.host.attempt(self.desk.open_link, token)
        self._show(slug)
        if token:
            # The work is this tab's now, and a reload must not bring the link's back.
            self.host.replace_address(self.address)
        if name not in ("", self.name) or slug not in ("", self.page.slug):
            self.host.notify(tr("There is no page at that address."))

    def _show(self, slug: str) -> None:
        pages = self.desk.tool.pages
        self.page: Page = next((page for page in pages if page.slug == slug), pages[0])
        self.host.attempt(self.page.enter)

    def _resume(self, work: Work) -> None:
        self.save()
        self.page.leave()
        self.host.attempt(self.desk.resume, work)
        self._show(self.page.slug)

    def _speak(self, code: str) -> None:
        use_language(code)
        self.host.announce_language()
        self.host.dismiss()

    def _share(self) -> Awaitable[None]:
        tool = self.desk.tool
        return share(self.host, self.address, tool.shared(), tool.VERSION)

    def view(self) -> Element:
        heading = h("h1.spoken", self.heading)
        # A new id replaces the page as a whole, so that no field or fold carries over.
        page = h("div", self._guarded(self.page.view), id=f"page-{self.name}-{self.page.slug}")
        return h(
            "div",
            self._header(),
            h("main", heading, self._tabs(), page, h("div", self._notice(), role="alert")),
            self._footer(),
            id="app",
            data_tool=self.name,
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
                (self._switch_to(code) for code in LANGUAGES if code != language()),
                button(tr("Copy a link to this"), self._share, kind="icon", icon="link"),
            ),
        )

    def _switch_to(self, code: str) -> Element:
        return button(LANGUAGES[code], partial(self._speak, code), kind="quiet", lang=code)

    def _tabs(self) -> Element:
        links = (
            h(
                "a",
                tr(page.title),
                href=f"#{self.name}/{page.slug}",
                aria_current=page is self.page and "page",
            )
            for page in self.desk.tool.pages
        )
        return h("nav.tabs", links, aria_label=tr("Pages"))

    def _notice(self) -> Element | None:
        if not (notice := self.host.notice):
            return None
        close = button(tr("Dismiss"), self.host.dismiss, kind="icon", icon="x")
        return h("div.notice", h("p", notice.text), close, class_=notice.problem and "bad")

    def _footer(self) -> Element:
        earlier = [
            button(
                time.strftime("%Y-%m-%d %H:%M", time.localtime(work.seconds)),
                partial(self._resume, work),
            )
            for work in self.desk.keeper.others
        ]
        return h(
            "footer",
            bool(earlier) and fold(tr("Earlier work"), row(earlier)),
            h(
                "p",
                tr("Python, running in your browser. Nothing you do here leaves it."),
                " ",
                h("a", tr("Credits"), href="credits.txt"),
            ),
        )
