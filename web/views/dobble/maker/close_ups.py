"""Sharp copies for the screen of those circles that have too few pixels in a photo's preview."""

import math
from collections.abc import Sequence
from functools import partial

from pycore.dobble.printing.originals import PREVIEW_PIXELS
from pycore.dobble.printing.photos import Photo
from pycore.drawing import Size
from pycore.imaging import Box
from pycore.jobs import Job
from web.views.dobble.maker.photo_store import PhotoStore
from web.views.host import Host

_PIXELS = 256
_ENOUGH_PIXELS = 160


def close_ups_job(photos: Sequence[Photo], store: PhotoStore, host: Host) -> Job[None]:
    """They join the store's previews, by their `crop_key`. Each photo is decoded once."""
    blurred = list(filter(partial(_is_blurred, store), photos))
    for key in dict.fromkeys(photo.key for photo in blurred):
        crops = {photo.crop: photo for photo in blurred if photo.key == key and photo.crop}
        longest = max(photo.longest_for(_PIXELS) for photo in crops.values())
        image, kind = yield from store.open_job(key, longest)
        for crop, photo in crops.items():
            x, y, radius = crop.circle(Size(image.width, image.height))
            side = min(_PIXELS, math.ceil(2 * radius))
            file = yield from image.resized(side, side, Box(x, y, x, y).grown(radius)).saved(kind)
            store.previews[photo.crop_key] = host.imaging.hold(file)
        host.redraw()


def _is_blurred(store: PhotoStore, photo: Photo) -> bool:
    return (
        photo.crop is not None
        and photo.key in store.files
        and photo.crop_key not in store.previews
        and min(max(photo.size), photo.longest_for(_ENOUGH_PIXELS)) > PREVIEW_PIXELS
    )
