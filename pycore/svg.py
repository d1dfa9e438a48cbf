"""A drawing as SVG."""

import re
from collections.abc import Iterator, Mapping
from zlib import crc32

from pycore.drawing import (
    PALETTE,
    Bitmap,
    Colour,
    Drawing,
    Figure,
    Group,
    Picture,
    Shape,
    Text,
    rectangle,
)
from pycore.markup import Element, h, write

_RUN = re.compile(rb"(.)\1*", re.DOTALL)


def svg_file(drawing: Drawing, palette: Mapping[str, Colour], unit: str = "") -> str:
    """A file that stands alone: `palette` gives a tool's own CSS variables their colours."""
    root, colours = svg_element(drawing), {**PALETTE, **palette}
    clips = {}
    for element in root.walk():
        for name in ("fill", "stroke"):
            if (value := element.attributes.get(name) or "").startswith("var("):
                element.attributes[name] = colours[value[4:-1]]
        if "href" in element.attributes:  # Inkscape and Illustrator need the name from SVG 1.1.
            element.attributes["xlink:href"] = element.attributes.pop("href")
            root.attributes["xmlns:xlink"] = "http://www.w3.org/1999/xlink"
        if element.attributes.get("clip_path"):  # Editors want each clip once, among the `defs`.
            clips[element.attributes["clip_path"]] = element.children.pop(0)
    if clips:
        root.children.insert(0, h("defs", clips.values()))
    root.attributes |= {
        "xmlns": "http://www.w3.org/2000/svg",
        "width": f"{drawing.size.width:g}{unit}",
        "height": f"{drawing.size.height:g}{unit}",
        "font_family": "Nunito, sans-serif",
    }
    return write(root) + "\n"


def svg_element(drawing: Drawing) -> Element:
    """An element for a page, whose style sheet gives the CSS variables their colours."""
    return h(
        "svg",
        map(_element, drawing.shapes),
        viewBox=f"0 0 {drawing.size.width:g} {drawing.size.height:g}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _element(shape: Shape) -> Element:
    match shape:
        case Figure():
            return _figure(shape)
        case Text():
            return _text(shape)
        case Picture(x, y, width, height, source):
            box = {"x": f"{x:g}", "y": f"{y:g}", "width": f"{width:g}", "height": f"{height:g}"}
            return h("image", href=source, preserveAspectRatio="none", **box)
        case Bitmap(x, y, cell):
            transform = f"translate({x:g} {y:g}) scale({cell:g})"
            return h("g", _runs(shape), transform=transform, shape_rendering="crispEdges")
        case Group():
            return _group(shape)


def _figure(figure: Figure) -> Element:
    lift = figure.lift
    return h(
        "path",
        d=figure.outline,
        fill=_colour(figure.fill) or "none",
        stroke=_colour(figure.stroke),
        stroke_width=figure.stroke and f"{figure.width:g}",
        stroke_dasharray=" ".join(f"{length:g}" for length in figure.dash) or None,
        opacity=figure.opacity != 1 and f"{figure.opacity:g}",
        filter=bool(lift) and f"drop-shadow(0 {lift / 2:g}px {lift / 2:g}px #0004)",
    )


def _text(text: Text) -> Element:
    halo = {"stroke": _colour(text.halo), "stroke_width": text.size / 4, "paint_order": "stroke"}
    return h(
        "text",
        text.text,
        x=f"{text.x:g}",
        y=f"{text.y:g}",
        fill=_colour(text.fill),
        font_size=f"{text.size:g}",
        font_weight=text.weight,
        text_anchor=text.anchor,
        dominant_baseline="central",
        **(halo if text.halo else {}),
    )


def _runs(bitmap: Bitmap) -> Iterator[Element]:
    outlines: dict[int, list[str]] = {}
    for row, start in enumerate(range(0, len(bitmap.pixels), bitmap.columns)):
        for run in _RUN.finditer(bitmap.pixels[start : start + bitmap.columns]):
            outlines.setdefault(run[0][0], []).append(rectangle(run.start(), row, len(run[0]), 1))
    for index, parts in outlines.items():
        if colour := bitmap.palette[index]:
            yield _figure(Figure("".join(parts), fill=colour))


def _group(group: Group) -> Element:
    clip_id = group.clip and f"clip-{crc32(group.clip.encode()):x}"
    return h(
        "g",
        group.clip and h("clipPath", h("path", d=group.clip), id=clip_id),
        map(_element, group.shapes),
        transform=f"translate({group.x:g} {group.y:g}) rotate({group.turn:g})"
        f" scale({group.scale:g})",
        opacity=group.opacity != 1 and f"{group.opacity:g}",
        clip_path=clip_id and f"url(#{clip_id})",
    )


def _colour(colour: Colour | None) -> str | None:
    return f"var({colour})" if colour and colour.startswith("--") else colour
