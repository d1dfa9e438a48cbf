"""Open Spielraum in the browser, or write it out as a static site."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (whoever needs the message has an older one)
    sys.exit("Spielraum needs Python 3.11 or newer.")

from argparse import ArgumentParser
from pathlib import Path

from pycore.cli.server import add_server_options, serve
from pycore.errors import InputError
from web.site.dependencies import install_for_page
from web.site.live import LiveSite
from web.site.programs import SetupError


def main() -> None:
    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    add_server_options(parser)
    parser.add_argument("--build", type=Path, metavar="DIR", help="write the site, and stop")
    options = parser.parse_args()
    install_for_page()
    if options.build:
        from web.site.build import build  # needs what has only now been installed

        build(options.build)
        print(f"The site is in {options.build}")
    else:
        serve(LiveSite().refresh, options)


if __name__ == "__main__":
    try:
        main()
    except (SetupError, InputError, OSError) as error:
        print(f"serve.py: {error}", file=sys.stderr)
        sys.exit(2)
