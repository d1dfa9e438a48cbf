"""The one exception that bad input raises, in all three tools."""

from pycore.language import Message


class InputError(ValueError):
    """Input that cannot be used. The message is one line that names the cause and the place."""


def bad_input(message: str, /, **values: object) -> InputError:
    """The error with this `Message`, which is translated when it is shown."""
    return InputError(Message(message, **values))
