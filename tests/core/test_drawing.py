import re
from pathlib import Path
from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from pycore.drawing import (
    PALETTE,
    Bitmap,
    Drawing,
    Figure,
    Group,
    Picture,
    Size,
    Spot,
    Text,
    circle,
)
from pycore.markup import h, write
from pycore.svg import svg_file

SVG = "{http://www.w3.org/2000/svg}"


def parsed(*shapes):
    return ElementTree.fromstring(svg_file(Drawing(Size(10, 10), shapes), {"--ink": "#123"}, "mm"))


@given(st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"])))
def test_text_stays_text(text):
    element = ElementTree.fromstring(write(h("p", text, title=text)))
    assert (element.text or "", element.get("title"), len(element)) == (text, text, 0)


def test_control_characters_do_not_break_a_file():
    assert parsed(Text(1, 1, "a\x01<b>")).find(f"{SVG}text").text == "a<b>"


def test_handlers_are_written_as_their_place_in_a_list():
    handlers = []
    markup = write(h("p", h("b", on_click=len), on_key=abs), handlers)
    assert (markup, handlers) == ('<p data-key="0"><b data-click="1"></b></p>', [abs, len])


def test_a_file_has_its_true_size_and_no_css_variables():
    root = parsed(Group([Figure(circle(5, 5, 2), fill="--ink", stroke="red")], x=1))
    path = root.find(f"{SVG}g/{SVG}path")
    assert (root.get("width"), path.get("fill"), path.get("stroke")) == ("10mm", "#123", "red")


def test_a_file_names_pictures_and_clips_as_editors_need():
    cropped = Group([Picture(0, 0, 4, 4, "data:image/png;base64,")], clip=circle(2, 2, 2))
    root = parsed(cropped, cropped)
    sources = [
        image.get("{http://www.w3.org/1999/xlink}href") for image in root.iter(f"{SVG}image")
    ]
    [clip] = root.iter(f"{SVG}clipPath")
    assert sources == ["data:image/png;base64,"] * 2
    assert {group.get("clip-path") for group in root.iter(f"{SVG}g")} == {f"url(#{clip.get('id')})"}


def test_files_have_the_colours_of_the_light_page():
    sheet = (Path(__file__).parents[2] / "web/style.css").read_text("utf-8")
    light = dict(re.findall(r"(--[\w-]+): (#\w+);", sheet.partition("@media")[0]))
    assert PALETTE.items() <= (light | {"--accent": light["--brick"]}).items()


def test_a_bitmap_becomes_runs_of_its_colours():
    [path] = parsed(Bitmap(0, 0, 1, 3, bytes([0, 1, 1, 1, 0, 0]), (None, "red"))).iter(f"{SVG}path")
    assert path.get("d") == "M1 0h2v1h-2zM0 1h1v1h-1z"


def test_the_topmost_spot_wins_and_a_round_one_has_no_corners():
    drawing = Drawing(Size(10, 10), [], [Spot("box", 0, 0, 10, 10), Spot.around("disc", 5, 5, 5)])
    assert drawing.spot_at(5, 9).target == "disc"
    assert drawing.spot_at(9.5, 9.5).target == "box"
    assert drawing.spot_at(11, 5) is None
