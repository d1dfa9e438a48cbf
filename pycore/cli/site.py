"""`serve` and `build`, for the site that is packed into an installed Spielraum."""

from argparse import Namespace
from functools import cache, partial
from pathlib import Path
from zipfile import ZipFile

from pycore.cli.frame import Commands, Report
from pycore.cli.server import add_server_options, serve
from pycore.cli.site_folder import write_site
from pycore.errors import InputError

_PACKED = Path(__file__).parents[1] / "site.zip"


def add_commands(commands: Commands) -> None:
    add_server_options(commands.add("serve", _serve, "Open the page in the browser."))
    build = commands.add("build", _build, "Write the page as a static site.")
    build.add_argument("folder", type=Path, metavar="DIR")


def _serve(options: Namespace) -> Report:
    serve(cache(partial(write_site, files=_packed_site())), options)
    return Report({}, "Stopped.")


def _build(options: Namespace) -> Report:
    write_site(options.folder, _packed_site())
    return Report({"folder": str(options.folder)}, f"The site is in {options.folder}")


def _packed_site() -> dict[str, bytes]:
    if not _PACKED.exists():
        raise InputError("This is a checkout: use python serve.py, or python serve.py --build DIR.")
    with ZipFile(_PACKED) as site:
        return {file.filename: site.read(file) for file in site.infolist() if not file.is_dir()}
