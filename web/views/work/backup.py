"""All of the user's work as one file: a zip of `work.json` and `files/KEY.bin`."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import replace

from pycore.errors import InputError
from pycore.files import MEGABYTE, parse_json, zip_member
from pycore.jobs import Job
from pycore.language import tr
from web.views.validate import whole
from web.views.work.file_store import FileStore
from web.views.work.saved_work import UNLISTED, Entry, SavedWork, digest, read_entry
from web.views.work.tokens import unpack

FORMAT = "spielraum-work"
VERSION = 1
MAX_FILE_BYTES = 1000 * MEGABYTE

_MAX_MEMBER_BYTES = 100 * MEGABYTE
_MAX_VALUES = 1_000_000
_FILE = re.compile(r"files/([0-9a-f]{24}(?:/[a-z]+)?)\.bin")
_DAMAGE = (
    *(ValueError, LookupError, TypeError, AttributeError, RuntimeError, EOFError),
    *(zipfile.BadZipFile, zlib.error),
)


def files_in_job(tokens: Iterable[str], store: FileStore) -> Job[dict[str, bool]]:
    """For each stored file, whether one of the tokens names it."""
    keys, named = sorted((yield from store.keys_job())), set()
    for token in tokens if keys else ():
        try:
            named |= set(re.findall("[0-9a-f]{24}", repr(unpack(token))))
        except ValueError:  # It may be mended one day.
            return dict.fromkeys(keys, True)
        yield None
    return {key: key.partition("/")[0] in named for key in keys}


def export_job(entries: list[Entry], store: FileStore) -> Job[bytes]:
    stored = {entry.key: entry.snapshot() for entry in entries}
    about = {"format": FORMAT, "version": VERSION, "entries": stored}
    used = yield from files_in_job((entry.token for entry in entries), store)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("work.json"), json.dumps(about), zipfile.ZIP_DEFLATED)
        for done, key in enumerate(used):
            if used[key] and (data := (yield from store.fetch_job(key))):
                archive.writestr(zipfile.ZipInfo(f"files/{key}.bin"), data)
            yield done / len(used)
    return file.getvalue()


def import_job(name: str, data: bytes, saved: SavedWork, store: FileStore) -> Job[int]:
    """Add a file's work to what is here, and count the new entries. Nothing is written over."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            text = zip_member(archive, "work.json", _MAX_MEMBER_BYTES).decode()
            about = parse_json(text, _MAX_VALUES)
            if about["format"] == FORMAT and whole(about["version"]) <= VERSION:
                entries = [read_entry(*entry) for entry in about["entries"].items()]
                yield from _keep_files_job(archive, store)
                return sum(_add(entry, saved) for entry in entries)
    except OSError as error:
        message = tr("The browser has no room for the pictures in {name}.", name=name)
        raise InputError(message) from error
    except _DAMAGE as error:
        message = tr("{name} is not a file that “My work” saved, or it is damaged.", name=name)
        raise InputError(message) from error
    raise InputError(tr("{name} is from another program, or from a newer Spielraum.", name=name))


def _keep_files_job(archive: zipfile.ZipFile, store: FileStore) -> Job[None]:
    members = list(filter(None, map(_FILE.fullmatch, archive.namelist())))
    if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
        raise zipfile.BadZipFile
    present = (yield from store.keys_job()) - store.unsaved.keys()
    for done, member in enumerate(members):
        data = zip_member(archive, member[0], _MAX_MEMBER_BYTES)
        if member[1] not in present and not (yield from store.keep_job(member[1], data)):
            raise OSError
        yield done / len(members)


def _add(entry: Entry, saved: SavedWork) -> bool:
    for candidate in (entry, replace(entry, id=digest(entry.token))):
        if not (found := saved.get(candidate.key)):
            saved.put(candidate)
            return entry.id != UNLISTED
        if entry.id == UNLISTED or found.token == entry.token:
            break
    return False
