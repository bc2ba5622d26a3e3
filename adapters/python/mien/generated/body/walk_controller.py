# Generated from mien/body/WalkController.hx. Do not edit.

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from .. import checks
from ..control.controller import Controller
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..math import scalar, trig
from ..math.placement import Placement
from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose.bone import Bone
from . import legs
from .carriage import STILL as CARRIAGE_STILL
from .foot import Foot
from .foot import STANCE as FOOT_STANCE
from .gait import Gait
from .ground import Ground
from .loan import NONE as LOAN_NONE
from .route import Route

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

# It has reached its point, or faced it, and both feet are down.
_ARRIVAL: Final = 0

# Another command, a root sample or being switched off ended it early.
_INTERRUPTION: Final = 1
MOST_WAYPOINTS: Final = 10000
_TRUNK: Final[tuple[Bone, ...]] = (Bone.HIPS, Bone.SPINE, Bone.CHEST, Bone.UPPER_CHEST, Bone.NECK)


class WalkController(Controller):
    """Walks and turns on a level floor, with no clips. The height of each point is ignored.

    Each `to`, `follow` and `face` ends in one event, whose value counts those commands from 1. Its weight and
    mask apply to the limbs: the root moves regardless. Switched off, it stops.
    """

    __slots__ = ("_speed", "_route", "_gait", "_ground", "_size", "_loan", "_errands", "_has_errand", "_is_errand_new",
        "_is_placed", "_is_facing", "_faced", "_activity", "_activity_before", "_position_before", "_heading_before",
        "_left_before", "_right_before", "_carriage_before")

    speed = checks.Setting(float, 0.1, 2)
    """A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length."""

    def __init__(self) -> None:
        super().__init__()
        self._speed = 1.35
        self._route = Route()
        self._gait = Gait()
        self._ground = Ground()
        self._size = 1.0
        self._loan = LOAN_NONE
        self._errands = 0
        self._has_errand = False
        self._is_errand_new = False
        self._is_placed = False
        self._is_facing = False
        self._faced = VEC3_ZERO
        # How far it has taken the legs over from the host's animation.
        self._activity = 0.0
        self._activity_before = 0.0
        self._position_before = VEC3_ZERO
        self._heading_before = 0.0
        self._left_before = Foot.beside(VEC3_ZERO, 0.0, FOOT_STANCE, 1.0)
        self._right_before = Foot.beside(VEC3_ZERO, 0.0, FOOT_STANCE, -1.0)
        self._carriage_before = CARRIAGE_STILL

    def to(self, point: Iterable[float]) -> None:
        """Walks to a point and stops on it."""
        checks.require_ok(self.try_to(checks.value(point, Vec3)), "walk.to")

    def try_to(self, point: Vec3) -> Status:
        if not point.is_place():
            return Status.OUT_OF_RANGE
        self._begin_errand()
        self._route.add(point.scaled(1.0 / self._size))
        return Status.OK

    def follow(self, points: Iterable[Iterable[float]]) -> None:
        """Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last."""
        checks.require_ok(self.try_follow([checks.value(item, Vec3) for item in points]), "walk.follow")

    def try_follow(self, points: list[Vec3]) -> Status:
        for item in points:
            if not item.is_place():
                return Status.OUT_OF_RANGE
        if len(points) == 0 or len(points) > MOST_WAYPOINTS:
            return Status.WRONG_LENGTH
        self._begin_errand()
        index = 0
        while index < len(points):
            point = points[index]
            index += 1
            self._route.add(point.scaled(1.0 / self._size))
        return Status.OK

    def face(self, point: Iterable[float]) -> None:
        """Stops, and steps round to face a point."""
        checks.require_ok(self.try_face(checks.value(point, Vec3)), "walk.face")

    def try_face(self, point: Vec3) -> Status:
        if not point.is_place():
            return Status.OUT_OF_RANGE
        self._begin_errand()
        self._is_facing = True
        self._faced = point
        return Status.OK

    def stop(self) -> None:
        """Slows to a stand."""
        checks.require_ok(self.try_stop(), "walk.stop")

    def try_stop(self) -> Status:
        self._abandon(self._time)
        return Status.OK

    def place(self, point: Iterable[float], heading: float = 0.0) -> None:
        """Stands at a point at once, turned `heading` to the left of +Z. The point's height becomes the floor's."""
        checks.require_ok(self.try_place(checks.value(point, Vec3), checks.number(heading)), "walk.place")

    def try_place(self, point: Vec3, heading: float = 0.0) -> Status:
        if not point.is_place():
            return Status.OUT_OF_RANGE
        if not (heading >= -360.0 and heading <= 360.0):
            return Status.OUT_OF_RANGE
        self._abandon(self._time)
        self._stand_at(point, heading * trig.DEGREE)
        self._is_placed = True
        return Status.OK

    @property
    def is_walking(self) -> bool:
        """Whether it is on its way, or still coming to a stand."""
        return self._has_errand or self._gait.is_stepping or self._loan.is_stepping

    def _spare_errand_after(self, count: int) -> None:
        """Lets a walk that was ordered after the `count`th go on from the next root sample, instead of ending there."""
        self._is_errand_new = self._has_errand and self._errands != count

    def _begin_errand(self) -> None:
        self._abandon(self._time)
        self._errands += 1
        self._has_errand = True
        self._is_errand_new = True

    def _abandon(self, at: float) -> None:
        if self._has_errand:
            self._events.add(_INTERRUPTION, at, self._errands)
        self._has_errand = False
        self._is_errand_new = False
        self._is_facing = False
        self._route.clear()

    def _stand_at(self, point: Vec3, heading: float) -> None:
        self._ground.stand_at(point)
        self._route.place(point.scaled(1.0 / self._size), heading)
        self._gait.plant(self._route)
        self._loan = LOAN_NONE
        self._remember()

    def _remember(self) -> None:
        self._activity_before = self._activity
        self._position_before = self._route.position
        self._heading_before = self._route.heading
        self._left_before = self._gait.left
        self._right_before = self._gait.right
        self._carriage_before = self._gait.carriage

    def _refit(self, stage: Stage) -> None:
        """Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its
        root.
        """
        spot = self._route.position.scaled(self._size)
        left = stage.figure.rest_position(Bone.LEFT_TOES)
        right = stage.figure.rest_position(Bone.RIGHT_TOES)
        self._size = stage.figure.size
        self._ground.size = self._size
        self._route.interval = STAGE_TICK / math.sqrt(self._size)
        self._gait.stance = Vec3(max(0.5 * (left.x - right.x) / self._size, 0.02), 0.0,
            0.5 * (left.z + right.z) / self._size)
        self._abandon(self._time)
        self._stand_at(spot, self._route.heading)

    def _tick(self, stage: Stage) -> None:
        is_hosts_move = stage.host_moved_root and not self._is_placed
        if self._has_errand and (not self._enabled or (is_hosts_move and not self._is_errand_new)):
            self._abandon(stage.tick_start)
        if is_hosts_move:
            self._stand_at(stage.root.position, stage.root.rotation.forward().yaw())
        if self._has_errand or self._is_placed:
            stage.host_owns_root = False
        self._is_errand_new = False
        self._is_placed = False

        self._remember()
        if self._is_facing:
            self._route.face(self._faced.scaled(1.0 / self._size))
        if self.is_walking or not self._route.is_at_rest():
            self._route.tick(self._speed, self._gait.speed_limit(self._route, self._speed),
                self._gait.heading_limit(1.0), self._gait.heading_limit(-1.0))
        self._gait.tick(self._route)
        self._activity = scalar.approach(self._activity, 1.0 if self._gait.is_stepping else 0.0, STAGE_TICK / 0.25)
        if not stage.host_owns_root:
            stage.root = Placement(self._route.position.scaled(self._size), Quat.about_y(self._route.heading))
        if self._has_errand and self._route.is_at_rest() and not self._gait.is_stepping and not self._loan.is_stepping:
            self._events.add(_ARRIVAL, stage.tick_start, self._errands)
            self._has_errand = False
            self._is_facing = False

    def _locate(self, stage: Stage, mixer: Mixer) -> None:
        mixer.host_placed_root = mixer.host_placed_root and not self._is_placed
        mixer._walk_lent = self._loan.at(stage.blend)
        if not mixer.host_placed_root:
            rotation = Quat.about_y(scalar.lerp(self._heading_before, self._route.heading, stage.blend))
            mixer.place_root(Placement(self._position_before.lerp(self._route.position, stage.blend).scaled(self._size),
                rotation))

    def _visibility(self, stage: Stage) -> float:
        """Switched off in mid-stride, it still shows the steps that bring it to a stand."""
        return max(self._presence(stage), self._current_activity(stage)) * (1.0 - self._loan.at(stage.blend))

    def _current_activity(self, stage: Stage) -> float:
        return scalar.smoothstep(scalar.lerp(self._activity_before, self._activity, stage.blend), 0.0, 1.0)

    def _stand_upright(self, stage: Stage, mixer: Mixer, amount: float) -> None:
        """A host's idle may crouch, or stand side on. The trunk leaves that stance, and the head stays turned as it
        was.
        """
        head = mixer.placement(Bone.HEAD).rotation
        mixer.move_hips(stage.figure.offsets[Bone.HIPS].minus(mixer.pose.hips_position).scaled(amount))
        for bone in _TRUNK:
            mixer.set_rotation(bone, QUAT_IDENTITY, amount)
        mixer.set_rotation(Bone.HEAD, mixer.placement(Bone.NECK).rotation.inverse().times(head))

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        if mixer.host_placed_root:
            return

        # Legs that the host or a clip has posed are left to it, except in a walk.
        posed = 1.0 if mixer.host_posed_legs else mixer._legs_claimed
        taken = posed * self._current_activity(stage) if posed > 0.0 else 0.0
        amount = 1.0 - posed + taken
        if taken > 0.0:
            self._stand_upright(stage, mixer, taken)
        carriage = self._carriage_before.lerp(self._gait.carriage, stage.blend)
        if not carriage.is_still():
            carriage.apply(mixer)

        if amount > 0.0:
            left = self._left_before.lerp(self._gait.left, stage.blend)
            right = self._right_before.lerp(self._gait.right, stage.blend)
            legs.stand(mixer, left.ankle(stage.figure, Bone.LEFT_TOES), right.ankle(stage.figure, Bone.RIGHT_TOES),
                amount)
            mixer.set_rotation(Bone.LEFT_TOES, Quat.about_x(-left.toe_bend), amount)
            mixer.set_rotation(Bone.RIGHT_TOES, Quat.about_x(-right.toe_bend), amount)
