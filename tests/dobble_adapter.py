"""The one place where tests name the inner parts of the Dobble tool."""

_WORKROOM = "tool.part('make').editor.workroom"
_PARTS = {
    "pack": "tool.shelf.pack",
    "own_pack": "tool.shelf.own",
    "design": f"{_WORKROOM}.design",
    "symbols": f"{_WORKROOM}.made.symbols",
    "absent_photos": f"{_WORKROOM}.absent",
    "case": "tool.part('detective').gallery.case",
    "stop": "tool.part('geometry').stop",
    "sitting": "tool.part('play').sitting",
}


def inside(user, name):
    """A part of a headless user's tool."""
    return eval(_PARTS[name], {"tool": user.tool})


def in_page(name):
    """The same part as an expression for `Visit.python`."""
    return f"screen.app.session.{_PARTS[name]}"


def document(user, name):
    return user.tool.document(name)
