# Generated from mien/body/Foot.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final, NamedTuple

from ..math import scalar
from ..math.placement import Placement
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..support import new_tuple

if TYPE_CHECKING:
    from ..pose.bone import Bone
    from ..pose.figure import Figure


class Foot(NamedTuple):
    """A foot in the world, known by its ball, which stays put however the heel rises."""

    ball: Vec3
    """The point of the sole under the ball."""
    heading: float
    pitch: float
    """Radians that the heel is raised; negative when the toes are."""
    toe_bend: float
    """Radians that the toes are bent up."""

    @staticmethod
    def beside(root: Vec3, facing: float, stance: Vec3, side: float) -> Foot:
        """Flat beside a root. `side` is 1 for the left foot and -1 for the right, or less for a narrower stance."""
        offset = new_tuple(Vec3, (side * stance.x, 0.0, stance.z))
        return new_tuple(Foot, (root.plus(Quat.about_y(facing).rotate(offset)), facing, 0.0, 0.0))

    def lerp(self, other: Foot, amount: float) -> Foot:
        return new_tuple(Foot, (self.ball.lerp(other.ball, amount), scalar.lerp(self.heading, other.heading, amount),
            scalar.lerp(self.pitch, other.pitch, amount), scalar.lerp(self.toe_bend, other.toe_bend, amount)))

    def with_ball(self, place: Vec3) -> Foot:
        return new_tuple(Foot, (place, self.heading, self.pitch, self.toe_bend))

    def carried(self, move: Placement, angle: float) -> Foot:
        """On a floor that has moved, and has turned by `angle`."""
        return new_tuple(Foot, (move.to_world(self.ball), self.heading + angle, self.pitch, self.toe_bend))

    def instep(self) -> Vec3:
        """The floor under the ankle, on the standard body."""
        return self.ball.minus(Vec3.from_angles(self.heading, 0.0).scaled(STANCE.z))

    def ankle(self, figure: Figure, toes: Bone, slope: Vec3) -> Placement:
        """Where it puts the ankle of a figure, whose own size the ball's position is scaled to, on a slope."""
        rotation = Quat.from_angles(self.heading, -self.pitch)
        thickness = new_tuple(Vec3, (0.0, figure.rest_position(toes).y, 0.0))
        if slope.x != 0.0 or slope.z != 0.0:
            tilt = new_tuple(Quat, (-slope.z, 0.0, slope.x, 1.0 + math.sqrt(1.0 + slope.dot(slope)))).normalized()
            rotation = tilt.times(rotation)
            thickness = tilt.rotate(thickness)
        joint = self.ball.scaled(figure.size).plus(thickness)
        return new_tuple(Placement, (joint.minus(rotation.rotate(figure.offsets[toes])), rotation))


# The floor under the ball of the standard body's left foot, from the root.
STANCE: Final = Vec3(0.09, 0.0, 0.135)
