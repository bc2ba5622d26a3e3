# Generated from mien/rig/TPose.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import LEFT as VEC3_LEFT
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import skeleton
from ..pose.bone import Bone
from ..pose.figure import STANDARD_LEG as FIGURE_STANDARD_LEG

if TYPE_CHECKING:
    from ..pose.figure import Figure
    from .avatar import Avatar

_DOWN: Final = Vec3(0.0, -1.0, 0.0)


class TPose:
    """An avatar's skeleton as Mien sees every body: upright, facing +Z, in metres, with its arms out and legs
    straight.
    """

    __slots__ = ("alignment", "metres_per_unit", "positions", "corrections", "_is_placed")

    def __init__(self) -> None:
        # From the file's axes to ours.
        self.alignment = QUAT_IDENTITY
        self.metres_per_unit = 1.0
        # Each bone at rest, aligned and in metres, whether or not the avatar has it.
        self.positions: list[Vec3] = []
        # The turn that takes each bone from its rest to the T-pose.
        self.corrections: list[Quat] = []
        self._is_placed: list[bool] = []

    def measure(self, avatar: Avatar, nodes: list[int], has_body: bool, figure: Figure) -> str:
        """`nodes` has the node of each Bone, or -1. Fills in `figure`, and returns what is wrong with the body, or
        "".
        """
        for node in nodes:
            self.positions.append(VEC3_ZERO if node < 0 else avatar._world_position(node))
            self.corrections.append(QUAT_IDENTITY)
            self._is_placed.append(node >= 0)
        if has_body:
            fault = self._orient_body()
            if fault != "":
                return fault
        elif self._is_placed[Bone.LEFT_EYE] and self._is_placed[Bone.RIGHT_EYE]:
            self._orient_head()
        for bone in range(skeleton.BONE_COUNT):
            self.positions[bone] = self.alignment.rotate(self.positions[bone]).scaled(self.metres_per_unit)

        eye_gap = self.positions[Bone.LEFT_EYE].minus(self.positions[Bone.RIGHT_EYE]).length()
        figure.size = (self._leg_length(Bone.LEFT_UPPER_LEG) / FIGURE_STANDARD_LEG if has_body else eye_gap / 0.064
            if eye_gap > 0.0 else 1.0)
        if not has_body and eye_gap > 0.0 and (nodes[Bone.HEAD] < 0 or not avatar._nodes[nodes[Bone.HEAD]].is_joint):
            # The origin of a mere group may be anywhere, so the head turns where a standard one would.
            centre = self.positions[Bone.LEFT_EYE].lerp(self.positions[Bone.RIGHT_EYE], 0.5)
            self.positions[Bone.HEAD] = centre.minus(figure.eye_centre().scaled(figure.size))
            self._is_placed[Bone.HEAD] = True
        if has_body:
            self._close_gaps()
            self._straighten()
        self._write_offsets(figure)
        if has_body:
            self._stand_on_floor(figure)
        return ""

    def shift(self, has_body: bool, figure: Figure) -> Vec3:
        """How far the avatar's origin is from the root, if the avatar is to stay where it was modelled."""
        if not has_body:
            return (figure.rest_position(Bone.HEAD).minus(self.positions[Bone.HEAD])
                if self._is_placed[Bone.HEAD] else VEC3_ZERO)
        # A body that stands about on its origin has its root there, so that it arrives exactly on a mark.
        aside = self.positions[Bone.HIPS].with_y(0.0)
        lift = figure.rest_position(Bone.LEFT_FOOT).y - self.positions[Bone.LEFT_FOOT].y
        return aside.scaled(0.0 if aside.length() < 0.25 * figure.size else -1.0).with_y(lift)

    def _leg_length(self, thigh: Bone) -> float:
        return self._span(thigh + 0).length() + self._span(thigh + 1).length()

    def _span(self, bone: int) -> Vec3:
        """From a bone to the next in its limb."""
        return self.positions[bone + 1].minus(self.positions[bone])

    def _orient_body(self) -> str:
        pelvis = self.positions[Bone.LEFT_UPPER_LEG].lerp(self.positions[Bone.RIGHT_UPPER_LEG], 0.5)
        legs = pelvis.minus(self.positions[Bone.LEFT_FOOT].lerp(self.positions[Bone.RIGHT_FOOT], 0.5))
        trunk = self.positions[Bone.HEAD].minus(pelvis)
        across = self.positions[Bone.LEFT_UPPER_LEG].minus(self.positions[Bone.RIGHT_UPPER_LEG])
        height = legs.plus(trunk).length()
        shortest = across.length() * 4.0
        for bone in [Bone.LEFT_UPPER_LEG, Bone.LEFT_LOWER_LEG, Bone.RIGHT_UPPER_LEG, Bone.RIGHT_LOWER_LEG]:
            shortest = min(shortest, self._span(bone).length())
        if not (shortest > 0.01 * height and height > 1e-6):
            return "its hips, knees or ankles lie on top of each other"
        if legs.angle_to(trunk) > 0.9:
            return "it is not a humanoid: its head is not above its hips and legs"
        self._align(across, TPose._nearest_axis(legs.plus(trunk)))

        # No figure that we take has its head's pivot over 5 m up, so larger numbers are centimetres or millimetres.
        self.metres_per_unit = 1.0 if height < 5.0 else 0.1 if height < 15.0 else 0.01 if height < 400.0 else 0.001
        return "" if height * self.metres_per_unit > 0.02 and height < 5000.0 else "it is under 2 cm or over 5 m tall"

    def _orient_head(self) -> None:
        across = self.positions[Bone.LEFT_EYE].minus(self.positions[Bone.RIGHT_EYE])
        self._align(across, _DOWN.scaled(-1.0))
        if across.length() > 0.2 or (across.length() < 0.006 and across.length() > 0.0):
            self.metres_per_unit = 0.064 / across.length()

    def _align(self, across: Vec3, up: Vec3) -> None:
        level = across.minus(up.scaled(across.dot(up))).unit_or(up.cross(Vec3(0.0, 0.6, 0.8)).unit_or(VEC3_LEFT))
        left = TPose._nearest_axis(level) if level.angle_to(TPose._nearest_axis(level)) < 0.2 else level
        self.alignment = Quat.from_axes(left, up, left.cross(up)).inverse()

    @staticmethod
    def _nearest_axis(v: Vec3) -> Vec3:
        v_x, v_y, v_z = v
        largest = max(abs(v_x), max(abs(v_y), abs(v_z)))
        if abs(v_y) == largest:
            return Vec3(0.0, -1.0 if v_y < 0.0 else 1.0, 0.0)
        return (Vec3(-1.0 if v_x < 0.0 else 1.0, 0.0, 0.0)
            if abs(v_x) == largest else Vec3(0.0, 0.0, -1.0 if v_z < 0.0 else 1.0))

    def _close_gaps(self) -> None:
        """A missing link sits on the next one, where its turning moves nothing that the avatar could not."""
        for bone in [Bone.NECK, Bone.UPPER_CHEST, Bone.CHEST, Bone.SPINE, Bone.LEFT_SHOULDER, Bone.RIGHT_SHOULDER]:
            if not self._is_placed[bone] and self._is_placed[bone + 1]:
                self.positions[bone] = self.positions[bone + 1]
                self._is_placed[bone] = True

    def _straighten(self) -> None:
        """The spine, the head, the eyes and the feet are taken as they rest. Fingers go with their hand."""
        for bone in skeleton.BONES:
            is_leg = (bone == Bone.LEFT_UPPER_LEG or bone == Bone.LEFT_LOWER_LEG or bone == Bone.RIGHT_UPPER_LEG
                or bone == Bone.RIGHT_LOWER_LEG)
            is_left_arm = bone >= Bone.LEFT_UPPER_ARM and bone < Bone.RIGHT_SHOULDER
            is_arm = is_left_arm or (bone >= Bone.RIGHT_UPPER_ARM and bone < Bone.LEFT_THUMB_METACARPAL)
            if not (is_leg or bone >= Bone.LEFT_UPPER_ARM):
                continue
            inherited = self.corrections[skeleton.PARENTS[bone]]
            self.corrections[bone] = inherited
            next = (Bone.LEFT_MIDDLE_PROXIMAL + 0 if bone == Bone.LEFT_HAND else Bone.RIGHT_MIDDLE_PROXIMAL + 0
                if bone == Bone.RIGHT_HAND else bone + 1)
            if (is_leg or is_arm) and self._is_placed[bone] and self._is_placed[next]:
                goal = _DOWN if is_leg else VEC3_LEFT.scaled(1.0 if is_left_arm else -1.0)
                now = inherited.rotate(self.positions[next].minus(self.positions[bone])).unit_or(goal)
                self.corrections[bone] = Quat.between(now, goal).times(inherited)

    def _write_offsets(self, figure: Figure) -> None:
        """Whatever the avatar lacks is as on the standard body, to scale."""
        for bone in skeleton.BONES:
            parent = skeleton.PARENTS[bone]
            is_own = bone != Bone.HIPS and self._is_placed[bone] and self._is_placed[parent]
            own = self.corrections[parent].rotate(self.positions[bone].minus(self.positions[parent]))
            figure.offsets[bone] = own if is_own else skeleton.OFFSETS[bone].scaled(figure.size)

    def _stand_on_floor(self, figure: Figure) -> None:
        # The floor is at zero if the feet are near it. Some rigs have their origin at the hips.
        leg = figure.size * FIGURE_STANDARD_LEG
        measured = self.positions[Bone.LEFT_FOOT].y
        ankle = measured if measured >= 0.0 and measured < 0.6 * leg else 0.08 * leg
        figure.offsets[Bone.HIPS] = Vec3(0.0, ankle + leg - figure.offsets[Bone.LEFT_UPPER_LEG].y, 0.0)
        for toes in [Bone.LEFT_TOES, Bone.RIGHT_TOES]:
            if not self._is_placed[toes]:
                figure.offsets[toes] = figure.offsets[toes].with_y(-0.8 * ankle)
