# Generated from mien/face/FaceInvariants.hx. Do not edit.
"""What a snapshot must hold to, in the face and the eyes. Each returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .look import Look
    from .mood_face import MoodFace


def _look(it: Look) -> str:
    return "weights" if len(it._weights) != len(it._channels) else ""


def _mood(it: MoodFace) -> str:
    return "replaced" if len(it._replaced) != len(it._replacements) else ""
