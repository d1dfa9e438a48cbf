"""The one exception that bad input raises, in all three tools."""


class InputError(ValueError):
    """Input that cannot be used. The message is one line that names the cause and the place."""
