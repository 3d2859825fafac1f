"""The photos that the bot has uploaded."""

import io
from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from bot.sandbox import limits
from bot.sandbox.errors import bad_request

_FORMATS = ("PNG", "JPEG", "WEBP")


class Photo(NamedTuple):
    file_id: str
    data: bytes
    width: int
    height: int
    media_type: str


class Photos:
    """Photos by file id. An id is good in any chat, until `expire_ids`."""

    def __init__(self) -> None:
        self._by_id: dict[str, Photo] = {}
        self._by_data: dict[bytes, Photo] = {}
        self._expired: set[str] = set()

    def get(self, file_id: str) -> Photo | None:
        return self._by_id.get(file_id)

    def expire_ids(self) -> None:
        """Refuse every id given out so far."""
        self._expired.update(self._by_id)

    def resolve(self, reference: str, files: Mapping[str, bytes]) -> Photo:
        """The photo that a parameter means: ``attach://<part>`` or a file id, never a URL."""
        if reference.startswith("attach://"):
            data = files.get(reference.removeprefix("attach://"))
            if not data:
                raise bad_request("there is no photo in the request")
            return self._upload(data)
        if reference not in self._by_id or reference in self._expired:
            raise bad_request("wrong file identifier/HTTP URL specified")
        return self._by_id[reference]

    def _upload(self, data: bytes) -> Photo:
        # Every upload gets a new id, but equal pictures share their bytes: long runs repeat many.
        if data not in self._by_data:
            self._by_data[data] = _inspect(data)
        photo = self._by_data[data]._replace(file_id=f"photo-{len(self._by_id) + 1}")
        self._by_id[photo.file_id] = photo
        return photo


def _inspect(data: bytes) -> Photo:
    if len(data) > limits.PHOTO_BYTES:
        raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            width, height = image.size
            media_type = f"image/{image.format}".lower()
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    too_thin = max(width, height) > limits.PHOTO_ASPECT_RATIO * min(width, height)
    if too_thin or width + height > limits.PHOTO_WIDTH_PLUS_HEIGHT:
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return Photo("", data, width, height, media_type)
