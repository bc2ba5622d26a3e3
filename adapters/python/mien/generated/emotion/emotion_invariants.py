# Generated from mien/emotion/EmotionInvariants.hx. Do not edit.
"""What a snapshot must hold to, in emotion. It returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .posture import COUNT as POSTURE_COUNT

if TYPE_CHECKING:
    from .posture import Posture


def _posture(it: Posture) -> str:
    return "angles" if len(it._angles) != POSTURE_COUNT else ""
