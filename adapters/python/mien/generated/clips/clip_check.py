# Generated from mien/clips/ClipCheck.hx. Do not edit.
"""What a draft must be like to become a clip."""

from __future__ import annotations

from typing import Final

from .. import names
from ..math.quat import Quat
from ..script import number_text
from ..script.json import Json
from .clip_draft import ClipDraft
from .clip_draft import _CURVE_COUNT as CLIP_DRAFT_CURVE_COUNT
from .clip_draft import _FACE as CLIP_DRAFT_FACE
from .clip_draft import _POSITION as CLIP_DRAFT_POSITION

MOST_NUMBERS: Final = 2000000


def name_of(curve: int) -> str:
    """What files and messages call a curve."""
    if curve == CLIP_DRAFT_POSITION:
        return "position"
    return names.BONE[curve] if curve < CLIP_DRAFT_POSITION else names.CHANNEL[curve - CLIP_DRAFT_FACE]


def fault_of(draft: ClipDraft) -> str:
    """Why it cannot be a clip, or ""."""
    if draft._problem != "":
        return draft._problem
    if not is_rate(draft.rate):
        return "the rate must be from 1 to 240"
    frames = draft._frame_count()
    total = 0
    for curve in range(CLIP_DRAFT_CURVE_COUNT):
        total += len(draft._curves[curve])
        if total > MOST_NUMBERS:
            return "it has over 2,000,000 numbers"
        fault = _fault_of_curve(draft, curve, frames)
        if fault != "":
            return (Json.at(draft._lines[curve]) if draft._lines[curve] > 0 else "") + name_of(curve) + " " + fault
    return "it has no frames" if frames == 0 else ""


def is_rate(rate: float) -> bool:
    return rate >= 1.0 and rate <= 240.0


def _fault_of_curve(draft: ClipDraft, curve: int, frames: int) -> str:
    width = ClipDraft._width_of(curve)
    count = draft._frames_of(curve)
    if len(draft._curves[curve]) != count * width or (count == 0 and draft._lines[curve] > 0):
        return ("needs " + number_text.format(float(width)) + " for each frame, but has "
            + number_text.format(float(len(draft._curves[curve]))) + " numbers")
    if count > 1 and count != frames:
        return "has " + number_text.format(float(count)) + " frames; give it 1 or " + number_text.format(float(frames))
    for frame in range(count):
        if not _is_frame(draft._curves[curve], frame * width, width):
            return ("at frame " + number_text.format(float(frame + 1)) + " is not "
                + ("a unit quaternion" if width == 4 else "within 1000 m" if width == 3 else "from 0 to 1"))
    return ""


def _is_frame(n: list[float], at: int, width: int) -> bool:
    if width == 4:
        return Quat(n[at], n[at + 1], n[at + 2], n[at + 3]).is_rotation()
    if width == 3:
        return abs(n[at]) <= 1000.0 and abs(n[at + 1]) <= 1000.0 and abs(n[at + 2]) <= 1000.0
    return n[at] >= 0.0 and n[at] <= 1.0
