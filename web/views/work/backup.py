"""All of the user's work as one file: a zip of `work.json` and `pictures/KEY`."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from pycore.errors import InputError
from pycore.files import MEGABYTE, parse_json, zip_member
from pycore.jobs import Job
from pycore.language import tr
from web.views.validate import whole
from web.views.work.picture_store import PictureStore
from web.views.work.saved_work import UNLISTED, Entry, SavedWork, digest, read_entry
from web.views.work.tokens import unpack

FORMAT = "spielraum-work"
VERSION = 1
MAX_FILE_BYTES = 1000 * MEGABYTE

_MAX_MEMBER_BYTES = 100 * MEGABYTE
_MAX_VALUES = 1_000_000
_PICTURE = re.compile(r"pictures/([0-9a-f]{24}(?:/[a-z]+)?)\.bin")
_DAMAGE = (
    *(ValueError, LookupError, TypeError, AttributeError, RuntimeError, EOFError),
    *(zipfile.BadZipFile, zlib.error),
)


def pictures_in(
    tokens: Iterable[str], picture_store: PictureStore, unkept: Iterable[str] = ()
) -> Job[dict[str, bool]]:
    """For each stored picture, whether one of the tokens names it."""
    keys, named = list(unkept), set()
    with suppress(OSError):
        keys += yield from picture_store.keys()
    for token in tokens if keys else ():
        try:
            named |= set(re.findall("[0-9a-f]{24}", repr(unpack(token))))
        except ValueError:  # It may be mended one day.
            return dict.fromkeys(keys, True)
        yield None
    return {key: key.partition("/")[0] in named for key in keys}


def export_job(
    entries: list[Entry], picture_store: PictureStore, unkept: Mapping[str, bytes]
) -> Job[bytes]:
    stored = {entry.key: entry.snapshot() for entry in entries}
    about = {"format": FORMAT, "version": VERSION, "entries": stored}
    pictures = yield from pictures_in((entry.token for entry in entries), picture_store, unkept)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("work.json"), json.dumps(about), zipfile.ZIP_DEFLATED)
        for done, key in enumerate(pictures):
            if pictures[key] and (data := unkept.get(key) or (yield from picture_store.fetch(key))):
                archive.writestr(zipfile.ZipInfo(f"pictures/{key}.bin"), data)
            yield done / len(pictures)
    return file.getvalue()


def import_job(name: str, data: bytes, saved: SavedWork, picture_store: PictureStore) -> Job[int]:
    """Add a file's work to what is here, and count the new entries. Nothing is written over."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            text = zip_member(archive, "work.json", _MAX_MEMBER_BYTES).decode()
            about = parse_json(text, _MAX_VALUES)
            if about["format"] == FORMAT and whole(about["version"]) <= VERSION:
                entries = [read_entry(*entry) for entry in about["entries"].items()]
                yield from _keep_pictures(archive, picture_store)
                return sum(_add(entry, saved) for entry in entries)
    except OSError as error:
        message = tr("The browser has no room for the pictures in {name}.", name=name)
        raise InputError(message) from error
    except _DAMAGE as error:
        message = tr("{name} is not a file that “My work” saved, or it is damaged.", name=name)
        raise InputError(message) from error
    raise InputError(tr("{name} is from another program, or from a newer Spielraum.", name=name))


def _keep_pictures(archive: zipfile.ZipFile, picture_store: PictureStore) -> Job[None]:
    members = list(filter(None, map(_PICTURE.fullmatch, archive.namelist())))
    if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
        raise zipfile.BadZipFile
    present = set((yield from picture_store.keys())) if members else set()
    for done, member in enumerate(members):
        if member[1] not in present:
            yield from picture_store.keep(
                member[1], zip_member(archive, member[0], _MAX_MEMBER_BYTES)
            )
        yield done / len(members)


def _add(entry: Entry, saved: SavedWork) -> bool:
    for candidate in (entry, replace(entry, id=digest(entry.token))):
        if not (found := saved.get(candidate.key)):
            saved.put(candidate)
            return entry.id != UNLISTED
        if entry.id == UNLISTED or found.token == entry.token:
            break
    return False
