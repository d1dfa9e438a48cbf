import io

import pytest

from pycore.errors import InputError
from pycore.files import MEGABYTE
from web.views.work.archive import ArchiveFormat

FORMAT = ArchiveFormat("test", 1, "index.json", 1000, MEGABYTE)


def written(size):
    file = io.BytesIO()
    with FORMAT.create(file, {}) as archive:
        for number in range(10):
            archive.writestr(f"files/{number:024}/preview.bin", bytes(size // 10))
    return file.getvalue()


def test_a_file_is_written_only_if_it_opens_again():
    data = written(MEGABYTE - 3000)
    assert len(data) <= MEGABYTE
    with FORMAT.opened("a.zip", data, "damaged") as (archive, _):
        assert len(archive.namelist()) == 11
    with pytest.raises(InputError, match="holds 1 MB"):
        written(MEGABYTE - 100)
