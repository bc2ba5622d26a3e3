# Generated from mien/emotion/Places.hx. Do not edit.
"""Where each named emotion lies in pleasure (x), arousal (y) and dominance (z)."""

from __future__ import annotations

from typing import Final

from .. import support
from ..face import feelings
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO

# The names that have a place but no face of their own in a mood. Their places follow the twelve's.
OTHERS: Final[tuple[str, ...]] = ("happiness", "sadness", "surprise", "fear", "anger", "disgust", "contempt", "neutral")
_HAPPINESS: Final = Vec3(0.81, 0.51, 0.46)
_SADNESS: Final = Vec3(-0.63, -0.27, -0.33)
_SURPRISE: Final = Vec3(0.4, 0.67, -0.13)
_FEAR: Final = Vec3(-0.64, 0.6, -0.43)
_ANGER: Final = Vec3(-0.51, 0.59, 0.25)
_DISGUST: Final = Vec3(-0.6, 0.35, 0.11)
_ANNOYED: Final = Vec3(-0.6, 0.1, 0.2)
_ARROGANT: Final = Vec3(0.0, 0.15, 0.75)
_INDIFFERENT: Final = Vec3(-0.15, -0.45, 0.35)
_CAREFREE: Final = Vec3(0.7, -0.35, 0.25)
_INTERESTED: Final = Vec3(0.5, 0.2, -0.25)
_TIRED: Final = Vec3(-0.15, -0.6, -0.25)
_SLEEPING: Final = Vec3(0.3, -0.95, -0.05)
_CONTEMPT: Final = Vec3(-0.3, 0.15, 0.55)
POINTS: Final[tuple[Vec3, ...]] = (_HAPPINESS, _ANGER, _ANNOYED, _ARROGANT, _SADNESS, _INDIFFERENT, _CAREFREE,
    _INTERESTED, _SURPRISE, _FEAR, _TIRED, _SLEEPING, _HAPPINESS, _SADNESS, _SURPRISE, _FEAR, _ANGER, _DISGUST,
    _CONTEMPT, VEC3_ZERO)


def index_of(name: str) -> int:
    """An index of `POINTS`, or -1."""
    return feelings.COUNT + support.index_of(OTHERS, name) if name in OTHERS else support.index_of(feelings.NAMES, name)
