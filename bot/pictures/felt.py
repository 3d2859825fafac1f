"""The cloth that every picture lies on."""

import random

from PIL import Image, ImageChops, ImageOps

from bot.pictures.palette import FELT_EDGE, Colour

_GRAIN_LEVELS = 7  # More would be rougher cloth, and a much larger JPEG.
_GRAIN_SEED = 0


def felt(size: tuple[int, int], centre: Colour) -> Image.Image:
    """Cloth under a lamp: the given colour in the middle, darker towards the corners."""
    distance = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    dimness = distance.point(lambda level: level * level // 255)
    cloth = ImageOps.colorize(dimness, centre, FELT_EDGE)
    noise = Image.frombytes("L", size, random.Random(_GRAIN_SEED).randbytes(size[0] * size[1]))
    grain = noise.point(lambda level: level % _GRAIN_LEVELS)
    return ImageChops.add(cloth, grain.convert("RGB"))
