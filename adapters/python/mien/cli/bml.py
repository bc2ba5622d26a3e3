"""The performance that `mien run` makes of a BML file."""

from __future__ import annotations

from argparse import Namespace

from ..avatars import Avatar
from ..bml import perform
from ..errors import MienError, quoted
from ..files import read_text
from ..performance import Performance


def bml_performance(options: Namespace, avatar: Avatar | None, fps: float) -> Performance:
    text, places = read_text(options.file), dict(map(_place, options.places))
    return perform(
        text, avatar, options.voice, 0, fps, options.shot, places=places, profile=options.profile, name=options.file
    )


def _place(given: str) -> tuple[str, tuple[float, float, float]]:
    name, _, numbers = given.rpartition("=")
    try:
        x, y, z = map(float, numbers.split(","))
    except ValueError:
        name = ""
    if not name:
        raise MienError(f"--place: expected NAME=X,Y,Z, such as door=2,1,3, not {quoted(given)}")
    return name, (x, y, z)
