# Generated from mien/gesture/GestureInvariants.hx. Do not edit.
"""What a snapshot must hold to, in gestures and pointing. Each returns the key at fault, or ""."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import arm_forms
from .gesture_controller import _MOST_WAITING as GESTURE_CONTROLLER_MOST_WAITING
from .gesture_phase import GesturePhase
from .point_controller import _MOST_WAITING as POINT_CONTROLLER_MOST_WAITING

if TYPE_CHECKING:
    from .gesture_controller import GestureController
    from .gesture_track import GestureTrack
    from .point_controller import PointController


def _gesture(it: GestureController) -> str:
    # A track of the head has no room for an arm's angles.
    is_sound = len(it._head) == 3
    for track in it._head:
        is_sound = is_sound and (track.phase == GesturePhase.REST or track.plan.uses_head())
    if not is_sound:
        return "head"
    if len(it._waiting) != GESTURE_CONTROLLER_MOST_WAITING:
        return "waiting"
    return "waiting_count" if it._waiting_count > len(it._waiting) else ""


def _point(it: PointController) -> str:
    """It makes what room it lacks."""
    if len(it._waiting) > POINT_CONTROLLER_MOST_WAITING:
        return "waiting"
    return "waiting_count" if it._waiting_count > len(it._waiting) else ""


def _track(it: GestureTrack) -> str:
    return "form" if it.form >= arm_forms._FIRST_BEAT + len(arm_forms._BEAT_SHAPES) else ""
