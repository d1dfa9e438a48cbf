"""The main flow of each tool in WebKit and in Firefox, by what a user sees and does."""

import base64
import io
import time
import zipfile

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from tests import sandbox_probes
from web.site import webkit
from web.site.driver import Visit

MAX_SECONDS = 90
FIND = "document.evaluate(path, document, null, XPathResult.ANY_TYPE).iterateNext()"
# WebDriver reports neither errors nor downloads, and closing connections is the browser's whim.
WATCH = """() => {
    Object.assign(window, {errors: [], connections: new Set(), saved: null});
    console.error = (message) => errors.push(String(message));
    addEventListener("error", ({message}) => errors.push(message));
    addEventListener("unhandledrejection", ({reason}) => errors.push(String(reason)));
    const blobs = {}, {createObjectURL} = URL, {transaction} = IDBDatabase.prototype;
    URL.createObjectURL = (blob) => {
        const address = createObjectURL(blob);
        blobs[address] = blob;
        return address;
    };
    HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => window.saved = reader.result.split(",")[1];
        reader.readAsDataURL(blobs[this.href]);
    };
    IDBDatabase.prototype.transaction = function (...what) {
        connections.add(this);
        return transaction.apply(this, what);
    };
}"""
COLOURS = """() => {
    const canvas = document.querySelector("main canvas"), {width, height} = canvas;
    const {data} = canvas.getContext("2d").getImageData(0, 0, width, height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""


class PlaywrightWindow:
    """A page with the methods of `webkit.Window`."""

    def __init__(self, page):
        self.goto, self.reload, self.evaluate = page.goto, page.reload, page.evaluate
        self.click, self.press = page.mouse.click, page.keyboard.press
        self.choose_files = lambda chooser, files: page.set_input_files(f"xpath={chooser}", files)


class User:
    def __init__(self, window, site):
        self.window, self.address = window, f"{site}?lang=en"
        window.goto(self.address)
        self._arrive()

    def _arrive(self):
        self.until("() => document.documentElement.dataset.python === 'running'")
        self.window.evaluate(WATCH)

    def until(self, condition, argument=None):
        end = time.monotonic() + MAX_SECONDS
        while not (answer := self.window.evaluate(condition, argument)):
            if time.monotonic() > end:
                shown = self.window.evaluate("() => [window.errors, document.body.innerText]")
                pytest.fail(f"Never true: {condition} for {argument}. The page: {shown}")
            time.sleep(0.1)
        return answer

    def open(self, address, title):
        self.window.evaluate("(address) => { location.hash = address }", address)
        self.until("(title) => document.title.startsWith(title)", title)

    def reload(self):
        assert self.window.evaluate("() => errors") == []
        self.window.reload()
        self._arrive()

    def text(self, path="//main"):
        return self.until(f"(path) => {FIND}?.textContent", path)

    def sees(self, words):
        self.text(f'//body[contains(., "{words}")]')

    def sees_a_picture(self):
        self.until(f"() => ({COLOURS})() > 100")

    def click(self, path, across=0.5, down=0.5):
        x, y, width, height = self.until(
            f"""(path) => {{
                const element = {FIND};
                element?.scrollIntoView({{block: "center", behavior: "instant"}});
                const box = element?.getBoundingClientRect();
                return box?.width && [box.x, box.y, box.width, box.height];
            }}""",
            path,
        )
        self.window.click(x + across * width, y + down * height)

    def press(self, name):
        named = f'normalize-space()="{name}" or @aria-label="{name}"'
        self.click(f"//*[self::button or self::summary][{named}][not(@disabled)]")

    def type(self, *keys):
        for key in keys:
            self.window.press(key)

    def download(self, name):
        self.window.evaluate("() => { window.saved = null }")
        self.press(name)
        return base64.b64decode(self.until("() => window.saved"))


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def window(request, site):
    if request.param == "firefox":
        visit = Visit(request.getfixturevalue("firefox"), site)
        yield PlaywrightWindow(visit.page)
        visit.close()
    elif webkit.AVAILABLE:
        with webkit.webkit() as opened:
            yield opened
    else:
        pytest.skip("WebKitGTK runs on Linux only")


def find_a_path(user):
    user.open("paths/map", "Paths")
    user.sees("27 length")
    user.until("() => document.querySelector('nav use').getBBox().width")  # The icons show.
    user.sees_a_picture()
    user.click("//canvas[@role='application']", 0.1, 0.1)
    user.type("ArrowRight", "t")
    user.sees("= 1 length")
    user.press("Maze")
    user.text("//main[not(contains(., '13 × 19 cells'))]")
    user.press("Undo")
    user.sees("13 × 19 cells")


def play_mastermind(user):
    user.open("mastermind/play", "Mastermind")
    user.type(*"1122")
    user.press("Guess")
    user.sees("Row 1: Red, Red, Yellow, Yellow.")
    user.sees("Codes left:")  # The worker has counted them.
    user.sees_a_picture()


def play_dobble(user):
    user.open("dobble/play", "Dobble")
    user.sees_a_picture()
    middle = user.text("//main//p[@aria-live='polite'][contains(., ', ')]")
    symbols = middle.partition(": ")[2].split(", ")
    match = " or ".join(f'normalize-space()="{symbol}"' for symbol in symbols)
    user.until(f"(path) => {FIND}.focus() ?? true", f"//*[@role='group']/button[{match}]")
    user.type("Enter")
    user.text(f'//main[not(contains(., "{middle}"))]')


def make_a_deck(user, folder):
    files = [folder / f"photo {number}.png" for number in range(7)]
    for number, file in enumerate(files):
        picture = Image.new("RGBA", (400, 400))
        colour = f"hsl({50 * number}, 90%, 45%)"
        ImageDraw.Draw(picture).regular_polygon((200, 200, 190), 3 + number, fill=colour)
        picture.save(file)
    chooser = "//label[normalize-space()='Add pictures']/input"
    user.open("dobble/make", "Dobble: Make")
    user.window.choose_files(chooser, files[:3])
    user.sees("3 symbols so far")
    # As iOS does to a tab in the background.
    assert user.window.evaluate("() => [...connections].map((each) => each.close()).length")
    user.window.choose_files(chooser, files[3:])
    user.sees("7 cards, 3 symbols each")
    assert "storage is full" not in user.text("//body")

    user.reload()
    user.text("//main[count(.//button//*[local-name()='image'][@href]) = 7]")
    sheet = pypdfium2.PdfDocument(user.download("Download PDF"))[0].render().to_pil()
    assert colourful_share(sheet) > 0.1
    user.press("Files")
    with zipfile.ZipFile(io.BytesIO(user.download("PNG zip"))) as cards:
        fronts = (name for name in cards.namelist() if name.startswith("card"))
        shares = [colourful_share(Image.open(cards.open(name))) for name in fronts]
    assert len(shares) == 7
    assert min(shares) > 0.15


def try_own_code(user, site):
    user.open(sandbox_probes.link(site), "Dobble: Code")
    user.until("() => document.querySelector('code-editor').shadowRoot?.querySelector('.keyword')")
    user.until(sandbox_probes.FILL_A_CACHE)
    user.press("Run")
    assert user.text("//pre").strip() == sandbox_probes.NONE_IS_OPEN


def colourful_share(picture):
    saturation = picture.convert("HSV").getchannel("S")
    return sum(saturation.histogram()[100:]) / (picture.width * picture.height)


def test_each_tool_s_main_flow(window, site, tmp_path):
    """One test, because starting a browser and Python takes longer than the flows."""
    user = User(window, site)
    find_a_path(user)
    play_mastermind(user)
    play_dobble(user)
    make_a_deck(user, tmp_path)
    try_own_code(user, site)
    user.open("mastermind/play", "Mastermind")
    user.sees("Row 1: Red, Red, Yellow, Yellow.")
    assert window.evaluate("() => errors") == []
