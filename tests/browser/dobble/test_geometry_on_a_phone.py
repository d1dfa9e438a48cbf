import pytest
from playwright.sync_api import expect

from web.site.driver import PHONE
from web.views.dobble.geometry.page import STOPS

HEIGHT = 720
# The middles of the picture's highest and lowest spots.
OUTERMOST = """[
    (spot.x + spot.width / 2, spot.y + spot.height / 2)
    for spots in [sorted(screen.canvases.by_id['geometry'].drawing.spots, key=lambda s: s.y)]
    for spot in spots[:1] + spots[-1:]
]"""
# As a person does: no further than is needed to get at something that the answer covers.
UNCOVER = """(bottom) => {
    const edge = () => document.querySelector(".tour-answer").getBoundingClientRect().top;
    scrollBy(0, Math.max(0, bottom - scrollY - edge()));
}"""


@pytest.mark.parametrize(("width", "locale"), [(360, "en-GB"), (320, "de-DE")])
def test_at_every_stop_what_a_tap_causes_is_in_sight(visit, width, locale):
    screen = PHONE | {"viewport": {"width": width, "height": HEIGHT}}
    tour = visit("dobble/geometry", **screen, locale=locale)
    page, answer = tour.page, tour.page.locator(".tour-answer")

    def tap(x, y):
        """At a place on the page, scrolled to from its top."""
        page.evaluate("scrollTo(0, 0)")
        page.evaluate(UNCOVER, y + 24)
        page.touchscreen.tap(x, y - page.evaluate("scrollY"))
        tour.next_frame()
        said, picture = answer.bounding_box(), tour.canvas("geometry").bounding_box()
        assert said["y"] + said["height"] <= HEIGHT
        assert 0 < said["height"] < HEIGHT / 3
        in_sight = min(said["y"], picture["y"] + picture["height"]) - max(0, picture["y"])
        assert in_sight >= 0.95 * min(picture["height"], 330)
        assert page.evaluate("document.documentElement.scrollWidth") == width

    def box_of(element):
        page.evaluate("scrollTo(0, 0)")
        return element.bounding_box()

    controls = page.locator(".panel > .card").first.locator("button, label")
    for place in range(len(STOPS)):
        page.locator(".tour-dots button").nth(place).dispatch_event("click")
        expect(page.locator("#tour-task")).to_be_in_viewport()
        for number in [*range(controls.count()), None]:
            picture = box_of(tour.next_frame().canvas("geometry"))
            for x, y in tour.python(OUTERMOST):
                tap(picture["x"] + x, picture["y"] + y)
            if number is not None and number < controls.count():
                box = box_of(controls.nth(number))
                tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
