"""How a finished picture is encoded."""

from io import BytesIO

from PIL import Image

_QUALITY = 80


def to_jpeg(picture: Image.Image) -> bytes:
    """Encode as JPEG, which is quicker than PNG and what Telegram turns a photo into anyway."""
    file = BytesIO()
    picture.save(file, "JPEG", quality=_QUALITY)
    return file.getvalue()
