"""A design with its photos as one file: a zip of `deck.json` and `pictures/KEY.jpg` or `.png`."""

import io
import zipfile
from collections.abc import Mapping

from pycore.dobble.printing.photos import MAX_PICTURE_BYTES, media_type
from pycore.files import MEGABYTE, zip_member
from pycore.imaging import JPEG, PNG, Imaging
from pycore.jobs import Job, stage
from pycore.language import Message
from web.views.dobble.maker.design import Design
from web.views.dobble.maker.snapshots import design_state, read_design
from web.views.dobble.version1 import upgraded_design
from web.views.validate import require
from web.views.work.archive import ArchiveFormat
from web.views.work.tokens import MAX_STATE_BYTES

MAX_DECK_BYTES = 400 * MEGABYTE

_FORMAT = ArchiveFormat("spielraum-dobble-deck", 2, "deck.json", MAX_STATE_BYTES, MAX_DECK_BYTES)
_EXTENSIONS = {JPEG: "jpg", PNG: "png"}


def write_deck_job(design: Design, addresses: Mapping[str, str], imaging: Imaging) -> Job[bytes]:
    file = io.BytesIO()
    with _FORMAT.create(file, {"deck": design_state(design)}) as archive:
        for done, key in enumerate(keys := design.photo_keys):
            data = yield from imaging.read(addresses[key])
            name = f"pictures/{key}.{_EXTENSIONS[media_type(data) or PNG]}"
            archive.writestr(zipfile.ZipInfo(name), data)
            yield done / len(keys)
    return file.getvalue()


def read_deck_job(name: str, data: bytes, imaging: Imaging) -> Job[tuple[Design, dict[str, bytes]]]:
    """A design, and its photos' files by their keys."""
    damaged = Message(
        "{name} is no saved deck, is damaged, or unpacks to more than {limit} MB.",
        name=name,
        limit=MAX_DECK_BYTES // MEGABYTE,
    )
    with _FORMAT.opened(name, data, damaged) as (archive, index):
        read = upgraded_design if index["version"] < _FORMAT.version else read_design
        design = read(index["deck"])
        return design, (yield from _pictures_job(archive, design, imaging))


def _pictures_job(
    archive: zipfile.ZipFile, design: Design, imaging: Imaging
) -> Job[dict[str, bytes]]:
    members = {name.rpartition(".")[0]: name for name in archive.namelist()}
    files = {}
    for done, key in enumerate(keys := design.photo_keys):
        data = files[key] = zip_member(archive, members[f"pictures/{key}"], MAX_PICTURE_BYTES)
        require((kind := media_type(data) or "") in _EXTENSIONS)
        share = done / len(keys)
        yield from stage(imaging.open(data, kind, 1), share, share)
    return files
