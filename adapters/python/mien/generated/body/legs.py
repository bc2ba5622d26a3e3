# Generated from mien/body/Legs.hx. Do not edit.
"""Two-bone inverse kinematics: bends the legs so that the feet land where they are told."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..math import scalar, trig
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..math.vec3 import FORWARD as VEC3_FORWARD
from ..math.vec3 import LEFT as VEC3_LEFT
from ..pose.bone import Bone
from ..pose.figure import STANDARD_LEG as FIGURE_STANDARD_LEG

if TYPE_CHECKING:
    from ..math.placement import Placement
    from ..pose.mixer import Mixer

# A knee that locks straight snaps, so a leg reaches only this share of its length.
_STRAIGHTEST: Final = 0.999

# How far the standard body's leg reaches.
REACH: Final = _STRAIGHTEST * FIGURE_STANDARD_LEG


def stand(mixer: Mixer, left: Placement, right: Placement, amount: float, give: float = 0.0) -> None:
    """Puts both ankles at their places in the world, sinking the hips as far as that takes. With more `give`, from 0
    to 1, they begin to sink sooner, and so more gently.
    """
    sink(mixer, left.position, right.position, amount, give)
    hips = mixer.placement(Bone.HIPS)
    _bend(mixer, hips, Bone.LEFT_UPPER_LEG, Bone.LEFT_LOWER_LEG, Bone.LEFT_FOOT, left, amount)
    _bend(mixer, hips, Bone.RIGHT_UPPER_LEG, Bone.RIGHT_LOWER_LEG, Bone.RIGHT_FOOT, right, amount)


def sink(mixer: Mixer, left: Vec3, right: Vec3, amount: float, give: float) -> None:
    """The first half of `stand`: it moves the hips, and leaves the legs."""
    hips = mixer.placement(Bone.HIPS)
    left_excess = _excess_height(mixer, hips, Bone.LEFT_UPPER_LEG, left)
    right_excess = _excess_height(mixer, hips, Bone.RIGHT_UPPER_LEG, right)
    softness = (0.008 + 0.035 * give) * mixer.pose.figure.size
    depth = scalar.soft_maximum(0.0, scalar.soft_maximum(left_excess, right_excess, softness), softness)
    mixer.move_hips(Vec3(0.0, -amount * depth, 0.0))


def _excess_height(mixer: Mixer, hips: Placement, thigh: Bone, ankle: Vec3) -> float:
    """How much too high the hip is for the ankle to be reached."""
    offsets = mixer.pose.figure.offsets
    reach = -_STRAIGHTEST * (offsets[thigh + 1].y + offsets[thigh + 2].y)
    leg = mixer.pose.root.rotation.inverse().rotate(hips.to_world(offsets[thigh]).minus(ankle))
    return min(0.35 * reach, leg.y - math.sqrt(max(0.0, reach * reach - leg.x * leg.x - leg.z * leg.z)))


def _bend(mixer: Mixer, hips: Placement, thigh: Bone, shin: Bone, foot: Bone, goal: Placement, amount: float) -> None:
    offsets = mixer.pose.figure.offsets
    top = -offsets[shin].y
    bottom = -offsets[foot].y
    leg = hips.to_local(goal.position).minus(offsets[thigh])
    foot_turn = hips.rotation.inverse().times(goal.rotation)
    distance = scalar.clamp(leg.length(), abs(top - bottom) + 0.01 * top, _STRAIGHTEST * (top + bottom))
    along = (top * top - bottom * bottom + distance * distance) / (2.0 * distance)
    out = math.sqrt(max(0.0, top * top - along * along))
    hip_angle = trig.atan2(out, along)
    knee = Quat.about_x(hip_angle + trig.atan2(out, distance - along))

    # The knee's hinge lies midway between the hips' and the foot's, so that it points over the toes.
    up = leg.unit_or(Vec3(0.0, -1.0, 0.0)).scaled(-1.0)
    ahead = foot_turn.rotate(VEC3_LEFT).plus(VEC3_LEFT).cross(up).unit_or(VEC3_FORWARD)
    upper = Quat.from_axes(up.cross(ahead), up, ahead).times(Quat.about_x(-hip_angle))
    mixer.set_rotation(thigh, upper, amount)
    mixer.set_rotation(shin, knee, amount)
    mixer.set_rotation(foot, upper.times(knee).inverse().times(foot_turn), amount)
