"""The built-in pictures for the site. As a command, it measures them anew into outlines.txt."""

import json
from collections.abc import Iterator
from pathlib import Path

from pycore.dobble.printing.ink import Ink
from pycore.dobble.printing.outline import SPAN
from pycore.imaging import SVG, Imaging
from pycore.jobs import finish
from web.views.dobble.drawn import DRAWN
from web.views.dobble.pictures import OUTLINES, all_pictures

_ROOT = '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32">'


def site_files(node_modules: Path) -> Iterator[tuple[str, bytes]]:
    icons = json.loads((node_modules / "@iconify-json/fluent-emoji-flat/icons.json").read_bytes())
    for icon, picture in all_pictures().items():
        body = DRAWN.get(icon) or icons["icons"][icon]["body"]
        yield picture.source, f"{_ROOT}{body}</svg>".encode()


def outline_table(node_modules: Path, imaging: Imaging) -> str:
    files = dict(site_files(node_modules))
    rows = []
    for icon, picture in sorted(all_pictures().items()):
        image = finish(imaging.open(files[picture.source], SVG, SPAN))
        rows.append(f"{icon} {bytes(Ink(image).outline()).hex()}\n")
    return "".join(rows)


if __name__ == "__main__":
    from pycore.dobble.printing.pillow import PillowImaging

    OUTLINES.write_text(outline_table(Path("node_modules"), PillowImaging()), "utf-8")
