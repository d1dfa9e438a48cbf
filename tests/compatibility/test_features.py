"""All that the page asks of a browser, compared with MDN's data on the oldest supported ones.

It goes by names, because no linter knows the types of the browser's objects in Python.
"""

import ast
import json
import re
import subprocess
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from web.site.dependencies import COMPATIBILITY, NODE_MODULES, install_for_page, install_from_npm
from web.site.programs import NODE, ROOT, require

OLDEST = {"safari": "16.4", "safari_ios": "16.4", "chrome": "112", "firefox": "115"}

# What some of them lack, wholly or in part, and why the page works all the same.
HARMLESS = {
    "*.has": "Firefox before 121 drops such a rule, so it may only refine what works without it",
    "*.-moz-* *.-webkit-*": "one browser's own name, which the others ignore",
    "*.accent-color *.cursor.* *.marker *.resize* *.scrollbar-gutter*": "a detail of the look",
    "*.contextmenu_event *.wheel_event": "iOS has buttons and gestures for the same",
    "*.touchstart_event *.TouchEvent.*": "Safari lacks them only where there is no touch screen",
    "*.imageSmoothingQuality *_resizeQuality_* *_willReadFrequently_* *.autocapitalize": "hints",
    "*.ImageDecoder *.VideoFrame": "a quicker way to decode photos, taken only where it exists",
    "*2D.font": "Safari sets it, and only reports it wrongly",
    "*.FontFaceSet.check": "a wrong no leads to a load that finds nothing to do",
    "*.devicePixelRatio": "a zoomed page is less sharp in Safari",
    "*2D.filter *2D.lang *.FontFaceSet.entries *.FontFaceSet.keys *.FontFaceSet.values"
    " *.loading_event *.KeyboardEvent.repeat *.Window.open": "the name means something else here",
}

# The objects whose members are looked up. Add those that the code begins to handle.
OBJECTS = (
    r"(?:api|javascript\.builtins)\.(?:Navigator|Document|Node|Element|HTMLElement|Worker|URL"
    r"|HTML(?:Canvas|Image|Input)Element|(?:Offscreen)?CanvasRenderingContext2D|OffscreenCanvas"
    r"|Path2D|FontFaceSet|Blob|File|Response|Cache|Clipboard|StorageManager|DataTransfer"
    r"|IDB(?:Database|ObjectStore|Transaction)|(?:Pointer|Mouse|Keyboard|Touch)Event"
    r"|Array|Object|Promise|String|Window(?=.*_event)|createImageBitmap)"
)
# The kind of a name, and where MDN files it. Only the first group of a pattern is the name.
KINDS = {
    "at-rule": r"css\.at-rules\.([^.]+)",
    "media": r"css\.at-rules\.media\.([^.]+)",
    "selector": r"css\.selectors\.([^.]+)",
    "type": r"css\.types\.(?:color\.|gradient\.|image\.|easing-function\.)?([^.]+)",
    "unit": r"css\.types\.length\.([^.]+)",
    "property": r"css\.properties\.(.+)",
    "prefixed": r"css\.properties\.([^.]+)",
    "element": r"html\.elements\.([^.]+)",
    "attribute": r"html\.global_attributes\.([^.]+)",
    "global": r"(?:api|api\.Window|javascript\.builtins)\.([^.]+)",
    "member": OBJECTS + r"\.([^._]+)(?:_static)?",
    "event": OBJECTS + r"\.([^.]+)_event",
    "option": OBJECTS + r"\.(?:.+\.)?options_([^.]+)_parameter",
}


def version(text):
    return tuple(map(int, re.findall(r"\d+", text))) or (9999,)


def has(statements, oldest, prefix):
    return any(
        version(each["version_added"] or "") <= version(oldest)
        and each.get("prefix") in (None, prefix)
        and not each.keys()
        & {"version_removed", "partial_implementation", "flags", "alternative_name"}
        for each in (statements if isinstance(statements, list) else [statements])
    )


def features(tree, path=""):
    for key, branch in tree.items():
        if key == "__compat":
            yield path, branch["support"]
        else:
            yield from features(branch, f"{path}.{key}".lstrip("."))


@pytest.fixture(scope="module")
def support():
    install_from_npm(COMPATIBILITY)
    data = COMPATIBILITY / "node_modules/@mdn/browser-compat-data/data.json"
    tree = json.loads(data.read_bytes())
    return dict(features({top: tree[top] for top in ("api", "css", "html", "javascript")}))


@pytest.fixture(scope="module")
def lacking(support):
    """Gives the features that some files use and that a supported browser lacks."""
    named = defaultdict(list)
    for kind, pattern in KINDS.items():
        for found in filter(None, map(re.compile(pattern).fullmatch, support)):
            named[kind, found[1]].append(found[0])

    def absent(kind, name):
        prefix = "-webkit-" if kind == "prefixed" else None
        for path in named[kind, name]:
            if not all(has(support[path][browser], OLDEST[browser], prefix) for browser in OLDEST):
                yield path

    return lambda *files: {path for name in set(names_in(files)) for path in absent(*name)}


def names_in(files):
    node = Path(require(NODE)).with_name("node")
    others = [file for file in files if file.suffix != ".py"]
    printed = subprocess.check_output([node, COMPATIBILITY / "names.js", *others])
    yield from (tuple(pair) for pairs in json.loads(printed).values() for pair in pairs)
    for file in set(files) - set(others):
        tree = list(ast.walk(ast.parse(file.read_bytes())))
        yield from markup_names(tree) if "views" in file.parts else api_names(tree)


def api_names(tree):
    for node in tree:
        match node:
            case ast.ImportFrom("js", names):
                yield from (("global", alias.name) for alias in names)
            case ast.Attribute(ast.Name("window"), name):
                yield "global", name
            case ast.Attribute(owner, name) if ast.unparse(owner) != "self":
                yield "member", name
            case ast.Constant(str(text)):
                yield "event", text
            case ast.Call(ast.Name("js_object" | "listen"), _, options):
                yield from (("option", option.arg) for option in options)


def markup_names(tree):
    for node in tree:
        match node:
            case ast.Call(ast.Name("h"), [ast.Constant(selector), *_], attributes):
                yield "element", selector.partition(".")[0]
                yield from (("attribute", attribute.arg) for attribute in attributes)


def unexcused(paths):
    excused = " ".join(HARMLESS).split()
    return sorted(path for path in paths if not any(fnmatchcase(path, each) for each in excused))


def test_the_page_needs_nothing_that_a_supported_browser_lacks(lacking):
    web = ROOT / "web"
    patterns = "**/*.css", "*.js", "*.py", "browser/**/*.py", "views/**/*.py"
    new = unexcused(lacking(*(file for pattern in patterns for file in web.glob(pattern))))
    assert not new, "Avoid these, or add them to HARMLESS:\n" + "\n".join(new)


@pytest.mark.parametrize(
    ("suffix", "source", "feature"),
    [
        (".py", "context.reset()", "api.CanvasRenderingContext2D.reset"),
        (".py", 'listen(document.fonts, "loadingdone", f)', "api.FontFaceSet.loadingdone_event"),
        (".py", "from js import EyeDropper", "api.EyeDropper"),
        (".js", "Promise.withResolvers()", "javascript.builtins.Promise.withResolvers"),
        (".css", "@property --a { inherits: true }", "css.at-rules.property"),
        (".css", "a { user-select: none }", "css.properties.user-select"),
        (".css", "a { --b: light-dark(red, tan) }", "css.types.color.light-dark"),
        (".css", "a { & b { color: red } }", "css.selectors.nesting"),
    ],
)
def test_what_is_too_new_is_found(lacking, tmp_path, suffix, source, feature):
    (file := tmp_path / f"new{suffix}").write_text(source)
    assert feature in unexcused(lacking(file))


def test_the_runtime_has_no_newer_syntax(support):
    install_for_page()
    scripts = [
        *NODE_MODULES.glob("pyodide/*.mjs"),
        *NODE_MODULES.glob("@pyscript/*/dist/core-*.js"),
        *NODE_MODULES.glob("@pyscript/*/dist/codemirror_*.js"),
        *NODE_MODULES.glob("@pyscript/*/dist/index-*.js"),
    ]
    assert {("global", "WebAssembly"), ("global", "Worker")} <= set(names_in(scripts))


def test_the_start_admits_exactly_the_browsers_that_it_names(support):
    script, page = ((ROOT / name).read_text("utf-8") for name in ("web/start.js", "index.html"))
    probes = "api.OffscreenCanvas", "css.properties.animation-composition"
    assert all(probe.rpartition(".")[2] in script for probe in probes)
    for browser, oldest in OLDEST.items():
        first = (support[probe][browser]["version_added"] for probe in probes)
        assert max(first, key=version) == oldest
        assert page.count(f"{browser.partition('_')[0].title()} {oldest}") == 2
