"""Finds the user's face with OpenCV's cascade, which comes with the library, and reacts to its expression."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...errors import MienError
from ...validation import number_within, place
from .extra import library
from .smiles import Picture, read_smile

Point = tuple[float, float, float]
Reader = Callable[[Picture], tuple[str, float]]
"""Takes a face in RGB, and gives its expression with a strength from 0 to 1."""

_WIDTH = 400  # pixels, to which a frame is reduced
_FACE = 0.16  # metres across the square that the cascade draws
_EYES = 0.39  # of that square, from its top
_STEADINESS = 0.5  # the share of the last frames' estimate that is kept

_REACTIONS = {
    "happiness": "happy",
    "surprise": "surprised",
    "sadness": "disappointed",
    "fear": "interested",
    "anger": "frightened",
    "disgust": "disappointed",
}


class Seen(NamedTuple):
    point: Point
    """Between the user's eyes, in the character's world."""
    expression: str
    """One of happiness and neutral; with a reader of your own, whatever it gives."""
    strength: float


class Watcher:
    """The camera is at `eye`, and looks along +Z as the character does. `field_of_view` is its width in degrees."""

    def __init__(self, eye: Point = (0.0, 1.6, 0.1), field_of_view: float = 65.0, reader: Reader | None = None) -> None:
        with place("field_of_view"):
            self._spread = 2 * math.tan(math.radians(number_within(field_of_view, 1.0, 170.0, "degrees")) / 2)
        self._cv = library("cv2", "watching")
        self._faces = self._cv.CascadeClassifier(f"{self._cv.data.haarcascades}haarcascade_frontalface_alt2.xml")
        self._eye, self.reader = np.array(eye, float), reader or read_smile
        self._last: Seen | None = None

    def see(self, frame: ArrayLike) -> Seen | None:
        """The nearest face in the next frame: rows of RGB bytes, not mirrored. None if nobody faces the camera."""
        picture = np.asarray(frame)
        if picture.dtype != np.uint8 or picture.ndim != 3 or picture.shape[2] not in (3, 4) or not picture.size:
            raise MienError(f"expected a frame of RGB bytes, not {picture.dtype} of shape {picture.shape}")
        picture = np.ascontiguousarray(picture[..., :3])
        height, width = picture.shape[:2]
        scale = min(1.0, _WIDTH / max(width, height))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        grey = self._cv.cvtColor(
            self._cv.resize(picture, size, interpolation=self._cv.INTER_AREA), self._cv.COLOR_RGB2GRAY
        )
        found = self._faces.detectMultiScale(grey, 1.1, 4, minSize=(36, 36))
        if not len(found):
            self._last = None
            return None
        left, top, side, _ = (round(number / scale) for number in max(found, key=lambda box: box[2]))

        # The picture's right is the camera's own, which is -X.
        across, up = width / 2 - (left + side / 2), height / 2 - (top + _EYES * side)
        point = self._eye + np.array([across, up, width / self._spread]) * _FACE / side
        expression, strength = self.reader(picture[top : top + side, left : left + side])
        if self._last:
            point += _STEADINESS * (np.array(self._last.point) - point)
        self._last = Seen((float(point[0]), float(point[1]), float(point[2])), expression, strength)
        return self._last


def react(seen: Seen | None) -> list[dict[str, object]]:
    """A scenario's commands, to look at the user and feel something of their expression. With nobody seen, none."""
    if seen is None:
        return []
    commands: list[dict[str, object]] = [{"do": "behaviour.address", "point": seen.point}]
    if feeling := _REACTIONS.get(seen.expression):
        commands.append({"do": "emotion.feel", "name": feeling, "strength": 0.8 * seen.strength, "seconds": 1.0})
    return commands
