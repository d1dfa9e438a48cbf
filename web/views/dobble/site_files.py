"""The built-in pictures for the site. As a command, it makes their two tables anew."""

import json
from collections.abc import Iterator
from pathlib import Path

from pycore.darkroom import SVG, Darkroom
from pycore.dobble.deck import make_deck
from pycore.dobble.plane import plane_size
from pycore.dobble.printing.ink import Ink
from pycore.dobble.printing.outline import SPAN
from pycore.dobble.printing.pack import Pack
from pycore.jobs import finish
from web.views.dobble.pictures import OUTLINES, RETAIL_LAYOUT, RETAIL_ORDER, built_in, catalogue

_ROOT = '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32">'


def site_files(node_modules: Path) -> Iterator[tuple[str, bytes]]:
    icons = json.loads((node_modules / "@iconify-json/fluent-emoji-flat/icons.json").read_bytes())
    for picture in catalogue().values():
        yield picture.source, f"{_ROOT}{icons['icons'][picture.icon]['body']}</svg>".encode()


def outline_table(node_modules: Path, darkroom: Darkroom) -> str:
    files = dict(site_files(node_modules))
    rows = []
    for icon, picture in sorted(catalogue().items()):
        image = finish(darkroom.open(files[picture.source], SVG, SPAN))
        rows.append(f"{icon} {bytes(Ink(image).outline()).hex()}\n")
    return "".join(rows)


def layout_table() -> str:
    pack = Pack(make_deck(RETAIL_ORDER + 1), built_in(plane_size(RETAIL_ORDER)))
    rows = (
        [[p.symbol, round(p.x, 1), round(p.y, 1), round(p.scale, 4), p.turn] for p in placements]
        for placements in map(pack.placements, range(len(pack.cards)))
    )
    return "[\n{}\n]\n".format(",\n".join(json.dumps(row, separators=(",", ":")) for row in rows))


if __name__ == "__main__":
    from pycore.dobble.printing.pillow import PillowDarkroom

    OUTLINES.write_text(outline_table(Path("node_modules"), PillowDarkroom()), "utf-8")
    RETAIL_LAYOUT.write_text(layout_table(), "utf-8")
