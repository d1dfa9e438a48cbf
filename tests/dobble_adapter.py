"""The one place where tests name the inner parts of the Dobble tool."""

_OWN_DECK = "tool.document('design')"
_PARTS = {
    "pack": "tool.document('deck').pack",
    "own_pack": "tool.document('deck').own",
    "design": f"{_OWN_DECK}.design",
    "symbols": f"{_OWN_DECK}.made.symbols",
    "absent_photos": f"{_OWN_DECK}.absent_photos",
    "photo_store": f"{_OWN_DECK}.photos",
    "case": "tool.page('detective').gallery.case",
    "step": "tool.document('piles').step",
    "stop": "tool.page('geometry').stop",
    "session": "tool.document('play').session",
}


def inside(user, name):
    """A part of a headless user's tool."""
    return eval(_PARTS[name], {"tool": user.tool})


def in_page(name):
    """The same part as an expression for `Visit.python`."""
    return f"screen.app.session.{_PARTS[name]}"


def document(user, name):
    return user.tool.document(name)
