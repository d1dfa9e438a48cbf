"""A design with its photos as one file: a zip of `deck.json` and `pictures/KEY.jpg` or `.png`."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping

from pycore.dobble.printing.photos import MAX_PICTURE_BYTES, media_type
from pycore.errors import InputError
from pycore.files import MEGABYTE, check_size, parse_json, zip_member
from pycore.imaging import JPEG, PNG, Imaging, UnreadableError
from pycore.jobs import Job, stage
from pycore.language import Message
from web.views.dobble.maker.design import Design
from web.views.dobble.maker.snapshots import design_state, read_design
from web.views.dobble.version1 import upgraded_design
from web.views.validate import whole
from web.views.work.tokens import MAX_STATE_BYTES, MAX_VALUES

FORMAT = "spielraum-dobble-deck"
VERSION = 2
MAX_DECK_BYTES = 400 * MEGABYTE

_EXTENSIONS = {JPEG: "jpg", PNG: "png"}
_DAMAGE = (
    *(ValueError, LookupError, TypeError, AttributeError, RuntimeError, EOFError, OSError),
    *(zipfile.BadZipFile, zlib.error, UnreadableError),
)


def write_deck_job(design: Design, addresses: Mapping[str, str], imaging: Imaging) -> Job[bytes]:
    about = {"format": FORMAT, "version": VERSION, "deck": design_state(design)}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("deck.json"), json.dumps(about), zipfile.ZIP_DEFLATED)
        for done, key in enumerate(keys := design.photo_keys):
            data = yield from imaging.read(addresses[key])
            name = f"pictures/{key}.{_EXTENSIONS[media_type(data) or PNG]}"
            archive.writestr(zipfile.ZipInfo(name), data)
            yield done / len(keys)
    return file.getvalue()


def read_deck_job(name: str, data: bytes, imaging: Imaging) -> Job[tuple[Design, dict[str, bytes]]]:
    """A design, and its photos' files by their keys."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(name, sum(entry.file_size for entry in archive.infolist()), MAX_DECK_BYTES)
            about = parse_json(
                zip_member(archive, "deck.json", MAX_STATE_BYTES).decode(), MAX_VALUES
            )
            if about["format"] == FORMAT and whole(about["version"]) <= VERSION:
                read = upgraded_design if about["version"] < VERSION else read_design
                design = read(about["deck"])
                return design, (yield from _pictures_job(archive, design, imaging))
    except _DAMAGE as error:
        message = Message(
            "{name} is no saved deck, is damaged, or unpacks to more than {limit} MB.",
            name=name,
            limit=MAX_DECK_BYTES // MEGABYTE,
        )
        raise InputError(message) from error
    raise InputError(
        Message("{name} is from another program, or from a newer Spielraum.", name=name)
    )


def _pictures_job(
    archive: zipfile.ZipFile, design: Design, imaging: Imaging
) -> Job[dict[str, bytes]]:
    members = {name.rpartition(".")[0]: name for name in archive.namelist()}
    files = {}
    for done, key in enumerate(keys := design.photo_keys):
        data = files[key] = zip_member(archive, members[f"pictures/{key}"], MAX_PICTURE_BYTES)
        if (kind := media_type(data)) not in _EXTENSIONS:
            raise UnreadableError
        share = done / len(keys)
        yield from stage(imaging.open(data, kind, 1), share, share)
    return files
