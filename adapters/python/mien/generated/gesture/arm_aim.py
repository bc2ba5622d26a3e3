# Generated from mien/gesture/ArmAim.hx. Do not edit.
"""Inverse kinematics for pointing and reaching, in the chest's frame, mirrored for a right arm.

The forearm always lies on a line to the target. The arm is straight for a far one, and the elbow leaves the line
from the shoulder when the target is near or across the body.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..math import scalar
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..math.vec3 import LEFT as VEC3_LEFT
from ..pose.bone import Bone
from .arm_pose import ArmPose

if TYPE_CHECKING:
    from ..pose.figure import Figure
    from ..pose.side import Side

# An easy direction to point in, and the level one at right angles outside it.
_EASY: Final = Vec3(0.28, 0.0, 0.96)
_OUTSIDE: Final = Vec3(0.96, 0.0, -0.28)

# One less the cosine of the least angle between the upper arm and the line, 2 degrees: an elbow never locks.
_LEAST_BEND: Final = 0.0006

# The cosine of the elbow's fullest bend, 140 degrees.
_FOLDED: Final = -0.766


def arm(figure: Figure, side: Side, beneath: Quat, target: Vec3, reach: float, sweep: float) -> ArmPose:
    """`reach` runs from 0, to point from a little way off, to 1, to put the palm there. The arm goes `sweep` radians
    outward on the level, and the rest of the way directly, which decides where its elbow ends up.
    """
    # The collar bone rises with the arm, and follows it forward and back.
    rough = target.minus(ArmPose.shoulder(figure, beneath, side)).unit_or(_EASY)
    rise = 0.4 * scalar.smoothstep(rough.y, -0.6, 1.2)
    collar = Quat.slight(0.0, 0.1 * (rough.x - 1.0) - 0.25 * min(rough.z, 0.1), rise).times(beneath)

    line = target.minus(ArmPose.shoulder(figure, collar, side))
    along = line.unit_or(_EASY)
    palm = ArmPose.palm_length(figure, side)
    top = ArmPose.offset(figure, Bone.LEFT_LOWER_ARM, side).length() + 1e-6
    rest = ArmPose.offset(figure, Bone.LEFT_HAND, side).length() + palm * scalar.lerp(2.4, 0.6, reach)
    distance = max(line.length(), math.sqrt(top * top + rest * rest + 2.0 * top * rest * _FOLDED))

    # Across the body the elbow comes forward, so that the forearm passes in front of the chest.
    across = scalar.smoothstep(-along.x * (1.0 - 0.5 * min(along.z, 0.0)), 0.25, 1.1)
    crossing = _LEAST_BEND + 0.85 * across * across

    # An elbow that stayed straight until the target came within reach would snap, so it starts to bend early.
    exact = 1.0 - (top * top + distance * distance - rest * rest) / (2.0 * top * distance)
    fitting = 0.5 * (exact + math.sqrt(exact * exact + scalar.lerp(0.025, 0.008, reach)))
    cosine = max(-1.0, 1.0 - math.sqrt(fitting * fitting + crossing * crossing))
    sine = math.sqrt(1.0 - cosine * cosine)
    pole = Vec3(0.0, -1.0, 0.0).lerp(_OUTSIDE, 0.36 + 0.36 * across).unit_or(_OUTSIDE)
    easy = ArmPose.via_middle(Quat.from_axes(_EASY, _EASY.cross(pole), pole.scaled(-1.0)))
    off = Quat(0.0, math.sqrt(0.5 - 0.5 * cosine), 0.0, math.sqrt(0.5 + 0.5 * cosine))
    level = Quat.about_y(sweep)
    upper = Quat.between(level.rotate(_EASY), along).times(level).times(easy).times(off)
    forearm = Vec3(distance * cosine - top, 0.0, distance * sine).unit_or(VEC3_LEFT)

    # A lowered palm faces the body, so that the wrist can bend round it.
    lowered = scalar.smoothstep(-along.y, 0.5, 0.9) * (1.0 - 1.5 * scalar.smoothstep(-along.x, 0.05, 0.45))
    roll = ArmPose.half_roll(scalar.lerp(38.0, 10.0, max(reach, across)) - 62.0 * lowered)
    return ArmPose(collar, upper, Quat.between(VEC3_LEFT, forearm), roll, roll)


def finger(figure: Figure, side: Side, arm: ArmPose, target: Vec3, reach: float) -> ArmPose:
    """The same arm with its wrist bent, as far as it can be, to put the index finger's line through the target."""
    elbow = arm.upper.rotate(ArmPose.offset(figure, Bone.LEFT_LOWER_ARM, side))
    forearm = arm.forearm()
    wrist = elbow.plus(forearm.rotate(ArmPose.offset(figure, Bone.LEFT_HAND, side)))
    line = target.minus(ArmPose.shoulder(figure, arm.collar, side)).minus(wrist)
    seen = forearm.times(arm.roll).inverse().rotate(line)
    ahead = max(seen.x, 0.5 * ArmPose.palm_length(figure, side) + 1e-6)
    wanted = Vec3(ahead, scalar.clamp(seen.y, -1.4 * ahead, 1.4 * ahead),
        scalar.clamp(seen.z, -0.6 * ahead, 0.6 * ahead))

    # The finger's line runs beside the wrist, not through it.
    beside = ArmPose.offset(figure, Bone.LEFT_INDEX_PROXIMAL, side).scaled((1.0 - reach) / wanted.length())
    off = Vec3(0.0, beside.y, beside.z).limited(0.25)
    sight = Vec3(math.sqrt(1.0 - off.dot(off)), off.y, off.z)
    return ArmPose(arm.collar, arm.upper, arm.elbow, arm.roll,
        arm.roll.times(Quat.between(sight, wanted.unit_or(VEC3_LEFT))))
