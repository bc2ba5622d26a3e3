# Generated from mien/gaze/Eyes.hx. Do not edit.
"""Aims both eyes at one point, as bones and as channels."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..pose.bone import Bone
from ..pose.channel import Channel
from .angles import Angles
from .angles import AHEAD as ANGLES_AHEAD

if TYPE_CHECKING:
    from ..pose.mixer import Mixer

# The eyes converge on nothing closer than this many times the distance between them.
_NEAR_POINT: Final = 1.5


def nearness(mixer: Mixer, sight: Vec3) -> float:
    """One over the distance that the eyes converge to, for a line of sight from between them."""
    return 1.0 / max(sight.length(), _NEAR_POINT * mixer._eye_gap + 0.004)


def current(mixer: Mixer) -> Angles:
    """Where the layers beneath have the eyes looking."""
    left = mixer.pose.local_rotation(Bone.LEFT_EYE)
    right = mixer.pose.local_rotation(Bone.RIGHT_EYE)
    if left._equals(QUAT_IDENTITY) and right._equals(QUAT_IDENTITY):
        return ANGLES_AHEAD
    return Angles.of(left.forward().plus(right.forward()))


def aim(mixer: Mixer, gaze: Angles, near: float, range_: float, full_look: float) -> None:
    """`range` is the eye's reach, and `full_look` the turn at which an eyeLook channel reads 1."""
    if not mixer._hold_looks():
        return
    direction = Vec3.from_angles(gaze.yaw, gaze.pitch)
    inward = mixer._eye_line.scaled(0.5 * near)
    left = Angles.of(direction.minus(inward)).within(range_)
    right = Angles.of(direction.plus(inward)).within(range_)
    mixer.set_rotation(Bone.LEFT_EYE, Quat.from_angles(left.yaw, left.pitch))
    mixer.set_rotation(Bone.RIGHT_EYE, Quat.from_angles(right.yaw, right.pitch))
    scale = 1.0 / full_look
    mixer._set_opposed(Channel.EYE_LOOK_OUT_LEFT, Channel.EYE_LOOK_IN_LEFT, left.yaw * scale)
    mixer._set_opposed(Channel.EYE_LOOK_UP_LEFT, Channel.EYE_LOOK_DOWN_LEFT, left.pitch * scale)
    mixer._set_opposed(Channel.EYE_LOOK_IN_RIGHT, Channel.EYE_LOOK_OUT_RIGHT, right.yaw * scale)
    mixer._set_opposed(Channel.EYE_LOOK_UP_RIGHT, Channel.EYE_LOOK_DOWN_RIGHT, right.pitch * scale)
