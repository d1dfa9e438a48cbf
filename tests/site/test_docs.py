"""The manual's links lead somewhere, and the README quotes the benchmark."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/*.md"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def links(page):
    """The file and the anchor of each relative link or picture."""
    for address in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        name, _, anchor = address.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def figures(text):
    return set(re.findall(r"(?<![\w.])\d+(?:[.,]\d+)*%?", text))


@pytest.mark.parametrize("page", [*sorted(ROOT.glob("*.md")), *MANUAL], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []


def test_the_readme_links_every_page():
    linked = {file for file, _ in links(README)}
    assert {page.resolve() for page in [*MANUAL, ROOT / "CHANGELOG.md"]} - linked == set()


def test_each_measured_figure_of_the_readme_is_in_the_benchmark():
    quoted = figures(prose(README).partition("\n## Speed\n")[2].partition("\n## ")[0])
    assert quoted
    assert quoted - figures(prose(ROOT / "docs/performance.md")) == set()
