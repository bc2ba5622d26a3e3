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
    from ..pose.figure import Figure
    from ..pose.mixer import Mixer

# The eyes converge on nothing closer than this many times the distance between them.
_NEAR_POINT: Final = 1.5


def nearness(figure: Figure, point: Vec3) -> float:
    """One over the distance that the eyes converge to, for a point in the head's frame."""
    gap = figure.offsets[Bone.LEFT_EYE].minus(figure.offsets[Bone.RIGHT_EYE]).length()
    return 1.0 / max(point.minus(figure.eye_centre()).length(), _NEAR_POINT * gap + 0.004)


def current(mixer: Mixer) -> Angles:
    """Where the layers beneath have the eyes looking."""
    left = mixer.pose.local_rotation(Bone.LEFT_EYE)
    right = mixer.pose.local_rotation(Bone.RIGHT_EYE)
    if left._equals(QUAT_IDENTITY) and right._equals(QUAT_IDENTITY):
        return ANGLES_AHEAD
    return Angles.of(left.forward().plus(right.forward()))


def aim(mixer: Mixer, gaze: Angles, near: float, range_: float, full_look: float) -> None:
    """`range` is the eye's reach, and `full_look` the turn at which an eyeLook channel reads 1."""
    direction = Vec3.from_angles(gaze.yaw, gaze.pitch)
    centre = mixer.pose.figure.eye_centre()
    left = _sight(mixer.pose.figure.offsets[Bone.LEFT_EYE].minus(centre), direction, near, range_)
    right = _sight(mixer.pose.figure.offsets[Bone.RIGHT_EYE].minus(centre), direction, near, range_)
    mixer.set_rotation(Bone.LEFT_EYE, Quat.from_angles(left.yaw, left.pitch))
    mixer.set_rotation(Bone.RIGHT_EYE, Quat.from_angles(right.yaw, right.pitch))
    _split(mixer, Channel.EYE_LOOK_OUT_LEFT, Channel.EYE_LOOK_IN_LEFT, left.yaw / full_look)
    _split(mixer, Channel.EYE_LOOK_UP_LEFT, Channel.EYE_LOOK_DOWN_LEFT, left.pitch / full_look)
    _split(mixer, Channel.EYE_LOOK_IN_RIGHT, Channel.EYE_LOOK_OUT_RIGHT, right.yaw / full_look)
    _split(mixer, Channel.EYE_LOOK_UP_RIGHT, Channel.EYE_LOOK_DOWN_RIGHT, right.pitch / full_look)


def _sight(aside: Vec3, direction: Vec3, near: float, range_: float) -> Angles:
    """For an eye that is `aside` from the point between the two."""
    return Angles.of(direction.minus(aside.scaled(near))).within(range_)


def _split(mixer: Mixer, positive: Channel, negative: Channel, value: float) -> None:
    mixer.set_channel(positive, min(max(value, 0.0), 1.0))
    mixer.set_channel(negative, min(max(-value, 0.0), 1.0))
