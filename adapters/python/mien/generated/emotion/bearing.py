# Generated from mien/emotion/Bearing.hx. Do not edit.
"""What each of the twelve expressions does beyond the face, at full strength. Tuned by eye and by ear.

The voice follows the usual findings, as Maxine's does: faster, higher and louder with arousal, and the reverse in
sadness.
"""

from __future__ import annotations

from typing import Final

STOOP: Final = 0
SHOULDER_LIFT: Final = 1
SHOULDER_ROUNDING: Final = 2
HEAD_YAW: Final = 3
HEAD_PITCH: Final = 4
HEAD_TILT: Final = 5
EYE_YAW: Final = 6
EYE_PITCH: Final = 7
BLINK_RATE: Final = 8
BLINK_LENGTH: Final = 9
BREATH_RATE: Final = 10
BREATH_DEPTH: Final = 11
WALK_SPEED: Final = 12
ENERGY: Final = 13
VOICE_RATE: Final = 14
VOICE_PITCH: Final = 15
VOICE_VOLUME: Final = 16
COLUMNS: Final = 17

# A row for each of `Feelings.NAMES`.
_TABLE: Final[tuple[int, ...]] = (-4, 2, -5, 0, 4, 3, 0, -2, 10, 0, 20, 20, 12, 30, 8, 14, 12, 9, 6, 4, 0, -8, 0, 0, 9,
    -30, -20, 50, 70, 22, 50, 12, 5, 35, 0, 2, 0, -12, -3, -3, 12, 2, 20, 0, 15, 30, 8, 10, 5, -3, 10, -9, -1, -9, 8,
    13, -3, -8, -11, -30, 50, -10, 20, -10, 10, -8, -6, 8, 15, -6, 9, 0, -12, 5, 0, -5, -10, 50, -20, 40, -28, -45, -16,
    -10, -25, -2, -2, 0, 14, 2, -6, 13, 0, -20, 40, -10, -10, -12, -30, -6, -6, -10, -4, -3, -4, -5, 7, 11, -4, 6, -10,
    30, -15, 20, -5, 15, -3, 5, 0, 11, 1, 0, 0, 1, -9, 0, 0, -40, -10, 5, -10, 5, 10, 4, 7, 4, -6, 7, -3, 0, 4, 0, 0,
    -3, -70, -20, 25, 40, -10, 20, 6, 22, 15, -3, 13, 9, 9, -5, 4, -9, 4, 70, -25, 90, 20, 25, -15, 20, 24, -8, 19, -7,
    8, 0, -5, -7, 0, 2, 30, 150, -25, 50, -35, -55, -20, -8, -22, 16, -7, 8, 0, -22, 13, 0, 0, -100, 150, -35, 70, -55,
    -80, -30, -12, -45)


def of(feeling: int, column: int) -> float:
    return float(_TABLE[feeling * COLUMNS + column])
