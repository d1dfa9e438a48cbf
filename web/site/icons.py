"""One file with the Lucide icons that the views use."""

import ast
import json
import re
from collections.abc import Iterator, Mapping

from pycore.markup import h, write
from web.site.dependencies import NODE_MODULES
from web.site.expectations import some
from web.site.modules import source_code
from web.site.programs import SetupError


def icon_sprite(modules: Mapping[str, bytes], stills: str) -> bytes:
    """The icons whose names stand in quotes in the modules. None that is asked for may lack."""
    icons = json.loads((NODE_MODULES / "lucide-static/icon-nodes.json").read_bytes())
    quoted = icons.keys() & re.findall(r'"([a-z0-9-]+)"', source_code(modules))
    asked = some(re.findall(r"icons\.svg#([^\"]*)", stills), "icon in the still pictures")
    for name, source in modules.items():
        if name.startswith("web/views/") and name.endswith(".py"):
            asked += (icon for node in ast.walk(ast.parse(source)) for icon in _asked_for(node))
    if unknown := sorted(set(asked) - quoted):
        raise SetupError(f"The build found no Lucide icon named {', '.join(unknown)}.")
    symbols = (
        h("symbol", (h(tag, **shape) for tag, shape in icons[name]), id=name, viewBox="0 0 24 24")
        for name in sorted(quoted)
    )
    return write(h("svg", symbols, xmlns="http://www.w3.org/2000/svg")).encode()


def _asked_for(node: ast.AST) -> Iterator[str]:
    match node:
        case (
            ast.Call(ast.Name("symbol"), [value])
            | ast.keyword("icon" | "icons", value)
            | ast.Assign([ast.Name("icon" | "icons" | "_ICONS")], value)
        ):
            yield from _strings(value)


def _strings(value: ast.expr) -> Iterator[str]:
    match value:
        case ast.Constant(str(text)):
            yield text
        case ast.IfExp(_, one, other):
            yield from (*_strings(one), *_strings(other))
        case ast.Dict(_, values):
            yield from (text for each in values for text in _strings(each))
