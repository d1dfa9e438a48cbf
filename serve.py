"""Open Spielraum in the browser, or write it out as a static site."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (whoever needs the message has an older one)
    sys.exit("Spielraum needs Python 3.11 or newer.")

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from pycore.cli.server import DEFAULT_PORT, serve
from pycore.errors import InputError
from web.site.build import build
from web.site.dependencies import install_for_page
from web.site.live import LiveSite
from web.site.programs import SetupError


def main() -> None:
    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--port", type=int, help=f"default: the first free from {DEFAULT_PORT}")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--build", type=Path, metavar="DIR", help="write the site, and stop")
    options = parser.parse_args()
    install_for_page()
    if options.build:
        build(options.build)
        print(f"The site is in {options.build}")
        return
    with TemporaryDirectory(prefix="spielraum-") as folder:
        site = Path(folder)
        serve(site, options.port, browser=not options.no_browser, refresh=LiveSite(site).refresh)


if __name__ == "__main__":
    try:
        main()
    except (SetupError, InputError, OSError) as error:
        print(f"serve.py: {error}", file=sys.stderr)
        sys.exit(2)
