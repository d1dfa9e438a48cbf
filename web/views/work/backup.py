"""All of the user's work as one file: a zip of `work.json` and `files/KEY.bin`."""

import io
import re
import zipfile
from collections.abc import Iterable
from dataclasses import replace

from pycore.errors import bad_input
from pycore.files import MEGABYTE, zip_member
from pycore.jobs import Job
from pycore.language import Message
from web.views.validate import fields
from web.views.work.archive import ArchiveFormat
from web.views.work.file_store import FileStore
from web.views.work.saved_work import UNLISTED, Entry, SavedWork, digest, read_entry
from web.views.work.tokens import unpack

MAX_FILE_BYTES = 1000 * MEGABYTE

_MAX_MEMBER_BYTES = 100 * MEGABYTE
_FORMAT = ArchiveFormat("spielraum-work", 1, "work.json", _MAX_MEMBER_BYTES, MAX_FILE_BYTES)
_FILE = re.compile(r"files/([0-9a-f]{24}(?:/[a-z]+)?)\.bin")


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
    used = yield from files_in_job((entry.token for entry in entries), store)
    file = io.BytesIO()
    with _FORMAT.create(file, {"entries": stored}) as archive:
        for done, key in enumerate(used):
            if used[key] and (data := (yield from store.fetch_job(key))):
                archive.writestr(zipfile.ZipInfo(f"files/{key}.bin"), data)
            yield done / len(used)
    return file.getvalue()


def import_job(name: str, data: bytes, saved: SavedWork, store: FileStore) -> Job[int]:
    """Add a file's work to what is here, and count the new entries. Nothing is written over."""
    damaged = Message("{name} is not a file that “My work” saved, or it is damaged.", name=name)
    with _FORMAT.opened(name, data, damaged) as (archive, index):
        entries = [read_entry(*entry) for entry in fields(index["entries"]).items()]
        has_room = yield from _keep_files_job(archive, store)
    if not has_room:
        raise bad_input("The browser has no room for the pictures in {name}.", name=name)
    return sum(_add(entry, saved) for entry in entries)


def _keep_files_job(archive: zipfile.ZipFile, store: FileStore) -> Job[bool]:
    members = list(filter(None, map(_FILE.fullmatch, archive.namelist())))
    present = (yield from store.keys_job()) - store.unsaved.keys()
    for done, member in enumerate(members):
        data = zip_member(archive, member[0], _MAX_MEMBER_BYTES)
        if member[1] not in present and not (yield from store.keep_job(member[1], data)):
            return False
        yield done / len(members)
    return True


def _add(entry: Entry, saved: SavedWork) -> bool:
    for candidate in (entry, replace(entry, id=digest(entry.token))):
        if not (found := saved.get(candidate.key)):
            saved.put(candidate)
            return entry.id != UNLISTED
        if entry.id == UNLISTED or found.token == entry.token:
            break
    return False
