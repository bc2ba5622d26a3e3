# Generated from mien/gesture/Clearance.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..math import scalar
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose.bone import Bone
from ..support import new_tuple
from .arm_pose import ArmPose
from .bulk import Bulk

if TYPE_CHECKING:
    from ..math.quat import Quat
    from ..pose.figure import Figure
    from ..pose.mixer import Mixer
    from ..pose.side import Side


class Clearance(NamedTuple):
    """Keeps an arm out of the hips, the chest and the head. A figure has no flesh, so their sizes are guessed from
    its bones. All is in the chest's frame, mirrored for a right arm.
    """

    side: Side
    hips: Bulk
    chest: Bulk
    head: Bulk

    @staticmethod
    def around(mixer: Mixer, side: Side, look: Quat) -> Clearance:
        """Round the body as the layers so far have posed it, with a turn of the head that is yet to come."""
        figure = mixer.pose.figure
        shoulder = ArmPose.shoulder(figure, QUAT_IDENTITY, side)
        tall = (figure.offsets[Bone.SPINE].y + figure.offsets[Bone.CHEST].y + figure.offsets[Bone.UPPER_CHEST].y
            + shoulder.y)
        depth = 0.02 * figure.size + 0.125 * abs(tall) + 0.25 * abs(shoulder.x)
        ribs = new_tuple(Vec3, (0.0, shoulder.y - 0.35 * tall, 0.5 * shoulder.z + 0.15 * depth))

        spine = Clearance._link(mixer,
            Clearance._link(mixer, Clearance._link(mixer, PLACEMENT_ORIGIN, Bone.SPINE), Bone.CHEST), Bone.UPPER_CHEST)
        pelvis = new_tuple(Placement,
            (spine.to_local(new_tuple(Vec3, (0.0, -0.1 * tall, 0.1 * depth))), spine.rotation.inverse()))
        girth = abs(figure.offsets[Bone.LEFT_UPPER_LEG].x) + 0.65 * depth

        eyes = figure.eye_centre()
        skull = Clearance._link(mixer, Clearance._link(mixer, PLACEMENT_ORIGIN, Bone.NECK), Bone.HEAD)
        face = skull.child(look.rotate(new_tuple(Vec3, (0.0, 0.65 * eyes.y, 0.4 * eyes.z))), look)
        round = max(1.05 * eyes.length(), 0.1 * figure.size)
        return new_tuple(Clearance, (side,
            new_tuple(Bulk, (Clearance._mirrored(pelvis, side), 0.5 * abs(tall), girth, depth)),
            new_tuple(Bulk, (new_tuple(Placement, (ribs, QUAT_IDENTITY)), 0.2 * abs(tall), 0.9 * abs(shoulder.x),
            depth)), new_tuple(Bulk, (Clearance._mirrored(face, side), 0.2 * round, round, round))))

    @staticmethod
    def _link(mixer: Mixer, parent: Placement, bone: Bone) -> Placement:
        return parent.child(mixer.pose.figure.offsets[bone], mixer.pose.local_rotation(bone))

    @staticmethod
    def _mirrored(frame: Placement, side: Side) -> Placement:
        return new_tuple(Placement, (ArmPose.mirror(frame.position, side), ArmPose.mirror_turn(frame.rotation, side)))

    def eased(self, figure: Figure, arm: ArmPose, taken_over: float) -> ArmPose:
        """As `cleared`, but an arm that has barely been taken over stays as the layers beneath have it."""
        return arm.toward(self.cleared(figure, arm), scalar.smoothstep(taken_over, 0.0, 0.12))

    def cleared(self, figure: Figure, start: ArmPose) -> ArmPose:
        """The arm, turned at the shoulder and the elbow until its forearm, wrist and fingers are clear."""
        shoulder = ArmPose.shoulder(figure, start.collar, self.side)
        palm = ArmPose.palm_length(figure, self.side)
        radius = max(0.04 * figure.size, 0.56 * palm)
        arm = start
        for _ in range(_PASSES):
            elbow = arm.upper.rotate(ArmPose.offset(figure, Bone.LEFT_LOWER_ARM, self.side))
            forearm = arm.forearm()
            wrist = forearm.rotate(ArmPose.offset(figure, Bone.LEFT_HAND, self.side))
            hand = forearm.times(arm.wrist).rotate(new_tuple(Vec3, (palm, -0.15 * palm, 0.0)))
            hinge = arm.upper.rotate(new_tuple(Vec3, (0.0, -1.0, 0.0)))
            swing = VEC3_ZERO
            bend = 0.0
            total = 0.0
            for probe in range(4):
                beyond = wrist.scaled(0.4) if probe == 0 else wrist.plus(hand.scaled(0.9 * (probe - 1)))
                lever = elbow.plus(beyond)
                place = shoulder.plus(lever)
                push = self.hips.push(place,
                    radius).plus(self.chest.push(place, radius)).plus(self.head.push(place, radius))
                square = push.dot(push)
                if square > 1e-18:
                    # The least turn of the two joints that moves this probe by its push. Deeper probes count for more.
                    by_shoulder = lever.cross(push)
                    by_elbow = hinge.dot(beyond.cross(push))
                    share = (square * square / (by_shoulder.dot(by_shoulder) + by_elbow * by_elbow
                        + 4.0 * radius * radius * square))
                    swing = swing.plus(by_shoulder.scaled(share))
                    bend += by_elbow * share
                    total += square
            if total == 0.0:
                break
            arm = arm.adjusted(swing.scaled(1.0 / total), bend / total)
        return arm


_PASSES: Final = 4
