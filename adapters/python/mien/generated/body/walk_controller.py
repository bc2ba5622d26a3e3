# Generated from mien/body/WalkController.hx. Do not edit.

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from .. import checks, recorder, support
from ..control.controller import Controller
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..math import scalar, trig
from ..math.placement import Placement
from ..math.quat import Quat
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import part
from ..pose.bone import Bone
from . import height, legs
from .carriage import STILL as CARRIAGE_STILL
from .climb import Climb
from .flight import Flight
from .foot import Foot
from .foot import STANCE as FOOT_STANCE
from .gait import Gait
from .ground import Ground
from .loan import NONE as LOAN_NONE
from .obstacle import Obstacle
from .pilot import Pilot
from .route import Route

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

# It has reached its point, or faced it, and both feet are down.
_ARRIVAL: Final = 0

# Another command, a root sample or being switched off ended it early.
_INTERRUPTION: Final = 1

# It has given up: no way leads to its point, a cliff is in the way, or others have long barred it.
_OBSTRUCTION: Final = 2
MOST_WAYPOINTS: Final = 10000
_MOST_FLIGHTS: Final = 100
_MOST_OBSTACLES: Final = 100
_TRUNK: Final[tuple[Bone, ...]] = (Bone.HIPS, Bone.SPINE, Bone.CHEST, Bone.UPPER_CHEST, Bone.NECK)


class WalkController(Controller):
    """Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored.

    Each `to`, `follow`, `face`, `turn` and pursuit ends in one event, whose value counts them from 1. Its weight
    and mask apply to the limbs: the root moves regardless. Switched off, it stops.
    """

    __slots__ = ("_speed", "_route", "_gait", "_ground", "_climb", "_pilot", "_size", "_loan", "_errands",
        "_has_errand", "_is_errand_new", "_is_resting", "_is_placed", "_is_facing", "_faced", "_turning", "_moved_at",
        "_owns_root", "_is_ground_new", "_energy", "_activity", "_grounding", "_activity_before", "_position_before",
        "_heading_before", "_left_before", "_right_before", "_left_slope_before", "_right_slope_before",
        "_carriage_before", "_stoop_before", "_grounding_before")

    speed = checks.Setting(float, 0.1, 2)
    """A comfortable walk is 1.27 to 1.46 (Bohannon 1997). On an avatar it scales with the root of leg length."""

    def __init__(self) -> None:
        super().__init__()
        self._speed = 1.35
        self._route = Route()
        self._gait = Gait()
        self._ground = Ground()
        self._climb = Climb()
        self._pilot = Pilot()
        self._size = 1.0
        self._loan = LOAN_NONE
        self._errands = 0
        self._has_errand = False
        self._is_errand_new = False
        # Whether the last tick changed nothing, so that the next need not run unless it is disturbed.
        self._is_resting = False
        self._is_placed = False
        self._is_facing = False
        self._faced = VEC3_ZERO
        # Radians to turn by, from the next tick.
        self._turning = 0.0
        # When the host last moved the root somewhere else.
        self._moved_at = STAGE_LONG_AGO
        self._owns_root = True
        self._is_ground_new = False
        self._energy = 1.0
        # How far it has taken the legs over from the host's animation.
        self._activity = 0.0
        # How far it holds standing feet on uneven ground, whatever the host does with them.
        self._grounding = 0.0
        self._activity_before = 0.0
        self._position_before = VEC3_ZERO
        self._heading_before = 0.0
        self._left_before = Foot.beside(VEC3_ZERO, 0.0, FOOT_STANCE, 1.0)
        self._right_before = Foot.beside(VEC3_ZERO, 0.0, FOOT_STANCE, -1.0)
        self._left_slope_before = VEC3_ZERO
        self._right_slope_before = VEC3_ZERO
        self._carriage_before = CARRIAGE_STILL
        self._stoop_before = 0.0
        self._grounding_before = 0.0

    def to(self, point: Iterable[float]) -> None:
        """Walks to a point and stops on it."""
        checks.require_ok(self.try_to(checks.value(point, Vec3)), "walk.to")

    def try_to(self, point: Vec3) -> Status:
        if self._is_taped:
            return recorder.walk_to(self, point)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        self._begin_errand()
        self._route.add(point.scaled(1.0 / self._size))
        return Status.OK

    def follow(self, points: Iterable[Iterable[float]]) -> None:
        """Walks through 1 to 10,000 points in turn, slowing for corners, and stops on the last."""
        checks.require_ok(self.try_follow([checks.value(item, Vec3) for item in points]), "walk.follow")

    def try_follow(self, points: list[Vec3]) -> Status:
        if self._is_taped:
            return recorder.walk_follow(self, points)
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
        if self._is_taped:
            return recorder.walk_face(self, point)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        self._begin_errand()
        self._is_facing = True
        self._faced = point
        return Status.OK

    def turn(self, angle: float) -> None:
        """Stops, and steps round by an angle to the left."""
        checks.require_ok(self.try_turn(checks.number(angle)), "walk.turn")

    def try_turn(self, angle: float) -> Status:
        if self._is_taped:
            return recorder.walk_turn(self, angle)
        if not (angle >= -360.0 and angle <= 360.0):
            return Status.OUT_OF_RANGE
        self._begin_errand()
        self._turning = angle * trig.DEGREE
        return Status.OK

    def pursue(self, point: Iterable[float], distance: float = 1.2) -> None:
        """Keeps at `distance` from a moving point, which is given each frame, until another walk or `stop`."""
        checks.require_ok(self.try_pursue(checks.value(point, Vec3), checks.number(distance)), "walk.pursue")

    def try_pursue(self, point: Vec3, distance: float = 1.2) -> Status:
        if self._is_taped:
            return recorder.walk_pursue(self, point, distance)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        if not (distance >= 0.3 and distance <= 100.0):
            return Status.OUT_OF_RANGE
        if not self._pilot.pursuit.is_on:
            self._begin_errand()
            self._pilot.pursuit.begin()
        self._pilot.pursuit.sample(point, distance, self._time)
        return Status.OK

    def stop(self) -> None:
        """Slows to a stand."""
        checks.require_ok(self.try_stop(), "walk.stop")

    def try_stop(self) -> Status:
        if self._is_taped:
            return recorder.walk_stop(self)
        self._abandon(self._time)
        return Status.OK

    def place(self, point: Iterable[float], heading: float = 0.0) -> None:
        """Stands at a point at once, turned `heading` to the left of +Z. Off given ground, it sets the floor's
        height.
        """
        checks.require_ok(self.try_place(checks.value(point, Vec3), checks.number(heading)), "walk.place")

    def try_place(self, point: Vec3, heading: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.walk_place(self, point, heading)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        if not (heading >= -360.0 and heading <= 360.0):
            return Status.OUT_OF_RANGE
        self._abandon(self._time)
        self._ground.probes.restart(point, self._size)
        self._stand_on_ground(point, heading * trig.DEGREE)
        self._is_placed = True
        return Status.OK

    def add_ramp(self, start: Iterable[float], end: Iterable[float], width: float) -> None:
        """Adds a ramp, or a platform if it is level, between the middles of its two ends. Up to 100, with the
        stairs.
        """
        checks.require_ok(self.try_add_ramp(checks.value(start, Vec3), checks.value(end, Vec3), checks.number(width)),
            "walk.add_ramp")

    def try_add_ramp(self, start: Vec3, end: Vec3, width: float) -> Status:
        if self._is_taped:
            return recorder.walk_add_ramp(self, start, end, width)
        if not start.is_place():
            return Status.OUT_OF_RANGE
        if not end.is_place():
            return Status.OUT_OF_RANGE
        if not (width >= 0.1 and width <= 10000.0):
            return Status.OUT_OF_RANGE
        return self._add_flight(start, end, width, 0)

    def add_stairs(self, start: Iterable[float], end: Iterable[float], width: float, steps: int) -> None:
        """Adds stairs, between the foot of the lowest riser and the back of the highest tread, in either order."""
        checks.require_ok(self.try_add_stairs(checks.value(start, Vec3), checks.value(end, Vec3), checks.number(width),
            checks.integer(steps)), "walk.add_stairs")

    def try_add_stairs(self, start: Vec3, end: Vec3, width: float, steps: int) -> Status:
        if self._is_taped:
            return recorder.walk_add_stairs(self, start, end, width, steps)
        if not start.is_place():
            return Status.OUT_OF_RANGE
        if not end.is_place():
            return Status.OUT_OF_RANGE
        if not (width >= 0.1 and width <= 10000.0):
            return Status.OUT_OF_RANGE
        if not (steps >= 1 and steps <= 1000):
            return Status.OUT_OF_RANGE
        return self._add_flight(start, end, width, steps)

    def set_heights(self, points: Iterable[Iterable[float]], columns: int) -> None:
        """Gives the ground as a grid of up to 10,000 evenly spaced points, in two or more rows of `columns` each."""
        checks.require_ok(self.try_set_heights([checks.value(item, Vec3) for item in points], checks.integer(columns)),
            "walk.set_heights")

    def try_set_heights(self, points: list[Vec3], columns: int) -> Status:
        if self._is_taped:
            return recorder.walk_set_heights(self, points, columns)
        for item in points:
            if not item.is_place():
                return Status.OUT_OF_RANGE
        if not (columns >= 2 and columns <= 5000):
            return Status.OUT_OF_RANGE
        if len(points) > MOST_WAYPOINTS or len(points) < 2 * columns or support.remainder(len(points), columns) != 0:
            return Status.WRONG_LENGTH
        if not self._ground.grid.read(points, columns):
            return Status.MALFORMED
        self._note_ground()
        return Status.OK

    def clear_ground(self) -> None:
        """Forgets the ramps, stairs, heights and probes. The floor is level, where the character stands."""
        checks.require_ok(self.try_clear_ground(), "walk.clear_ground")

    def try_clear_ground(self) -> Status:
        if self._is_taped:
            return recorder.walk_clear_ground(self)
        self._ground.clear(self._spot().y)
        self._is_ground_new = self._ground.is_in_use
        return Status.OK

    def hit(self, point: Iterable[float]) -> None:
        """Answers the probe with where its ray met the ground. Only the first answer allocates."""
        checks.require_ok(self.try_hit(checks.value(point, Vec3)), "walk.hit")

    def try_hit(self, point: Vec3) -> Status:
        if self._is_taped:
            return recorder.walk_hit(self, point)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        self._answer(point.y)
        return Status.OK

    def miss(self) -> None:
        """Answers that the probe's ray met nothing."""
        checks.require_ok(self.try_miss(), "walk.miss")

    def try_miss(self) -> Status:
        if self._is_taped:
            return recorder.walk_miss(self)
        self._answer(height.NOWHERE)
        return Status.OK

    def add_obstacle(self, point: Iterable[float], radius: float) -> None:
        """Adds a round obstacle to walk round. Up to 100, with the walls."""
        checks.require_ok(self.try_add_obstacle(checks.value(point, Vec3), checks.number(radius)), "walk.add_obstacle")

    def try_add_obstacle(self, point: Vec3, radius: float) -> Status:
        if self._is_taped:
            return recorder.walk_add_obstacle(self, point, radius)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        if not (radius >= 0.0 and radius <= 1000.0):
            return Status.OUT_OF_RANGE
        return self.try_add_wall(point, point, 2.0 * radius)

    def add_wall(self, start: Iterable[float], end: Iterable[float], thickness: float = 0.1) -> None:
        """Adds a straight wall with round ends, to walk round."""
        checks.require_ok(self.try_add_wall(checks.value(start, Vec3), checks.value(end, Vec3),
            checks.number(thickness)), "walk.add_wall")

    def try_add_wall(self, start: Vec3, end: Vec3, thickness: float = 0.1) -> Status:
        if self._is_taped:
            return recorder.walk_add_wall(self, start, end, thickness)
        if not start.is_place():
            return Status.OUT_OF_RANGE
        if not end.is_place():
            return Status.OUT_OF_RANGE
        if not (thickness >= 0.0 and thickness <= 2000.0):
            return Status.OUT_OF_RANGE
        if len(self._pilot.steering.pathfinder.obstacles) == _MOST_OBSTACLES:
            return Status.WRONG_LENGTH
        self._pilot.steering.pathfinder.add(Obstacle(start.with_y(0.0), end.with_y(0.0), 0.5 * thickness))
        self._pilot.restart()
        return Status.OK

    def clear_obstacles(self) -> None:
        """Forgets the obstacles and walls."""
        checks.require_ok(self.try_clear_obstacles(), "walk.clear_obstacles")

    def try_clear_obstacles(self) -> Status:
        if self._is_taped:
            return recorder.walk_clear_obstacles(self)
        self._pilot.steering.pathfinder.clear()
        return Status.OK

    def avoid(self, id: int, point: Iterable[float], radius: float = 0.25) -> None:
        """Says where someone else is, each frame, to walk round them. Only the first call allocates."""
        checks.require_ok(self.try_avoid(checks.integer(id), checks.value(point, Vec3), checks.number(radius)),
            "walk.avoid")

    def try_avoid(self, id: int, point: Vec3, radius: float = 0.25) -> Status:
        if self._is_taped:
            return recorder.walk_avoid(self, id, point, radius)
        if not (id >= 0 and id <= 1000000):
            return Status.OUT_OF_RANGE
        if not point.is_place():
            return Status.OUT_OF_RANGE
        if not (radius >= 0.0 and radius <= 10.0):
            return Status.OUT_OF_RANGE
        self._pilot.steering.neighbours.notice(id, point, radius, self._time, self._spot())
        return Status.OK

    @property
    def is_walking(self) -> bool:
        """Whether it is on its way, or still coming to a stand."""
        return ((self._has_errand and not (self._pilot.pursuit.is_on and self._pilot.pursuit.is_waiting))
            or self._gait.is_stepping or self._loan.is_stepping)

    @property
    def is_probing(self) -> bool:
        """Whether it would like a ray cast from `probe_start` to `probe_end`. Answer with `hit` or `miss`, or never."""
        return self._enabled and self._ground.probes.is_asking and self._time - self._moved_at > 0.1

    @property
    def probe_start(self) -> Vec3:
        """The top of that ray."""
        return self._ground.probes.ray(1.0, self._spot(), self._size)

    @property
    def probe_end(self) -> Vec3:
        """The bottom of that ray."""
        return self._ground.probes.ray(-1.0, self._spot(), self._size)

    def _spot(self) -> Vec3:
        """Where the root is, in the world."""
        return self._route.position.scaled(self._size)

    def _add_flight(self, start: Vec3, end: Vec3, width: float, steps: int) -> Status:
        if end.minus(start).with_y(0.0).length() < 0.01:
            return Status.OUT_OF_RANGE
        if len(self._ground.flights) == _MOST_FLIGHTS:
            return Status.WRONG_LENGTH
        foot = start if end.y >= start.y else end
        top = end if end.y >= start.y else start
        self._ground.flights.append(Flight(foot, top.minus(foot), width, steps))
        self._note_ground()
        return Status.OK

    def _note_ground(self) -> None:
        """Ground that is given before time starts is stood on at once. Later, the feet step onto it."""
        self._ground.use(self._spot().y)
        self._is_ground_new = self._time > 0.0
        if not self._is_ground_new:
            self._stand_on_ground(self._spot(), self._route.heading)

    def _answer(self, height: float) -> None:
        if not self._ground.probes.is_on:
            self._ground.use(self._spot().y)
            self._ground.probes.switch_on(self._spot(), self._size)
        if self._ground.probes.is_asking:
            self._ground.probes.answer(height)
        self._is_ground_new = True

    def _is_under_way(self) -> bool:
        """Whether walking is moving the root."""
        return self._has_errand or (self._owns_root and self._gait.is_stepping)

    def _carry(self, position: Vec3, rotation: Quat) -> Status:
        """The floor has moved and turned about the vertical, and takes the character, its feet and its goals with
        it.
        """
        if self._is_taped:
            return recorder.walk_carry(self, position, rotation)
        if not position.is_place():
            return Status.OUT_OF_RANGE
        if not rotation.is_rotation():
            return Status.OUT_OF_RANGE
        move = Placement(position, rotation)
        scaled = Placement(move.position.scaled(1.0 / self._size), move.rotation)
        angle = move.rotation.forward().yaw()
        self._is_resting = False
        self._route.carry(scaled, angle)
        self._gait.carry(scaled, angle)
        self._loan = self._loan.carried(scaled)
        self._ground.floor += move.position.y
        self._ground.probes.carry(move)
        self._faced = move.to_world(self._faced)
        self._position_before = scaled.to_world(self._position_before)
        self._heading_before += angle
        self._left_before = self._left_before.carried(scaled, angle)
        self._right_before = self._right_before.carried(scaled, angle)
        return Status.OK

    def _spare_errand_after(self, count: int) -> Status:
        """Lets a walk that was ordered after the `count`th go on from the next root sample, instead of ending there."""
        if self._is_taped:
            return recorder.walk_spare_errand_after(self, count)
        if not (count >= 0 and count <= 2000000000):
            return Status.OUT_OF_RANGE
        self._is_errand_new = self._has_errand and self._errands != count
        return Status.OK

    def _begin_errand(self) -> None:
        self._abandon(self._time)
        self._errands += 1
        self._is_resting = False
        self._has_errand = True
        self._is_errand_new = True
        self._pilot.restart()

    def _abandon(self, at: float) -> None:
        self._end_errand(_INTERRUPTION, at)

    def _end_errand(self, event: int, at: float) -> None:
        if self._has_errand:
            self._events.add(event, at, self._errands)
        self._pilot.pursuit.is_on = False
        self._turning = 0.0
        self._has_errand = False
        self._is_errand_new = False
        self._is_facing = False
        self._route.clear()

    def _stand_at(self, point: Vec3, heading: float) -> None:
        self._ground.stand_at(point)
        self._route.place(point.scaled(1.0 / self._size), heading)
        self._gait.plant(self._route, self._ground)
        self._climb.stop()
        self._loan = LOAN_NONE
        self._is_resting = False
        self._remember()

    def _stand_on_ground(self, point: Vec3, heading: float) -> None:
        self._ground.stand_at(point)
        height_ = self._ground.height_at(point)
        self._stand_at(point if height_ == height.NOWHERE else point.with_y(height_), heading)
        if self._ground.is_in_use:
            self._route.lift_to(self._gait.support(0.0))
        self._remember()

    def _follow_host(self, stage: Stage) -> None:
        if self._ground.is_in_use:
            if not self._owns_root and self._is_at_root(stage.root):
                return
            self._moved_at = stage.tick_start
            self._grounding = 0.0
            self._ground.probes.restart(stage.root.position, self._size)
        self._stand_at(stage.root.position, stage.root.rotation.forward().yaw())

    def _is_at_root(self, root: Placement) -> bool:
        """Whether the feet were planted for a root that the host has given."""
        aside = root.rotation.forward().minus(Vec3.from_angles(self._route.heading, 0.0))
        return root.position.minus(self._spot()).length() + aside.length() < 0.0001

    def _remember(self) -> None:
        self._activity_before = self._activity
        self._position_before = self._route.position
        self._heading_before = self._route.heading
        self._left_before = self._gait.left
        self._right_before = self._gait.right
        self._left_slope_before = self._gait.left_footing.slope
        self._right_slope_before = self._gait.right_footing.slope
        self._carriage_before = self._gait.carriage
        self._stoop_before = self._climb.stoop
        self._grounding_before = self._grounding

    def _refit(self, stage: Stage) -> None:
        """Bodies of any size walk alike at the same Froude number: lengths scale with the leg, and times with its
        root.
        """
        point = self._spot()
        left = stage.figure.rest_position(Bone.LEFT_TOES)
        right = stage.figure.rest_position(Bone.RIGHT_TOES)
        self._size = stage.figure.size
        self._ground.size = self._size
        self._ground.feet = scalar.clamp(stage.figure.offsets[Bone.LEFT_TOES].z / self._size / FOOT_STANCE.z, 0.7, 1.4)
        self._ground.probes.restart(point, self._size)
        self._pilot.steering.pathfinder.size = self._size
        self._route.interval = STAGE_TICK / math.sqrt(self._size)
        self._gait.stance = Vec3(max(0.5 * (left.x - right.x) / self._size, 0.02), 0.0,
            0.5 * (left.z + right.z) / self._size)
        self._abandon(self._time)
        self._stand_at(point, self._route.heading)

    def _tick(self, stage: Stage) -> None:
        self._energy = scalar.approach(self._energy, scalar.clamp(stage.manner.energy, 0.0, 2.0), 2.0 * STAGE_TICK)
        if (self._is_resting and not stage.host_moved_root and self._owns_root != stage.host_owns_root
                and not self._ground.is_in_use):
            return
        is_hosts_move = stage.host_moved_root and not self._is_placed
        if self._has_errand and (not self._enabled or (is_hosts_move and not self._is_errand_new)):
            self._abandon(stage.tick_start)
        if is_hosts_move:
            self._follow_host(stage)
        if self._has_errand or self._is_placed:
            stage.host_owns_root = False
        self._owns_root = not stage.host_owns_root
        self._is_errand_new = False
        self._is_placed = False

        self._remember()
        if self._is_facing:
            self._route.face(self._faced.scaled(1.0 / self._size))
        if self._turning != 0.0:
            self._route.turn_by(self._turning)
        self._turning = 0.0
        if self._has_errand or self._gait.is_stepping or not self._route.is_at_rest():
            cruise = scalar.clamp(self._speed * stage.manner.walk_speed, 0.1, 2.0)
            if not self._pilot.tick(self._route, self._gait, self._ground, cruise, stage.tick_start):
                self._end_errand(_OBSTRUCTION, stage.tick_start)
        elif self._ground.probes.is_on:
            self._ground.probes.tick(self._spot(), VEC3_ZERO)
        self._gait.tick(self._route, self._ground)
        if self._ground.is_in_use:
            self._keep_to_ground()
        self._activity = scalar.approach(self._activity, 1.0 if self._gait.is_stepping else 0.0, STAGE_TICK / 0.25)
        if not stage.host_owns_root:
            stage.root = Placement(self._spot(), Quat.about_y(self._route.heading))
        if (self._has_errand and not self._pilot.pursuit.is_on and self._route.is_at_rest()
                and not self._gait.is_stepping and not self._loan.is_stepping):
            self._end_errand(_ARRIVAL, stage.tick_start)
        self._is_resting = (not self._has_errand and not self._ground.is_in_use
            and self._activity + self._activity_before + self._loan.after == 0.0 and self._route.is_at_rest()
            and self._carriage_before.is_still() and self._heading_before == self._route.heading
            and self._position_before._equals(self._route.position))

    def _keep_to_ground(self) -> None:
        if self._is_ground_new and not self._gait.is_stepping and self._ground.is_known():
            self._gait.review(self._route, self._ground)
            self._is_ground_new = False
        if self._owns_root:
            self._climb.tick(self._route, self._gait)
        level = self._route.position.y
        misfit = (self._gait.left_footing.misfit(self._gait.left, level)
            + self._gait.right_footing.misfit(self._gait.right, level))
        self._grounding = scalar.approach(self._grounding, 1.0 if misfit > 0.005 else 0.0, STAGE_TICK / 0.25)

    def _locate(self, stage: Stage, mixer: Mixer) -> None:
        mixer.host_placed_root = mixer.host_placed_root and not self._is_placed
        mixer._walk_lent = self._loan.at(stage.blend)
        mixer._walk_carried = self._loan.moved
        mixer._walk_has_legs = (not mixer.host_placed_root and (self._mask & part.LEGS) != 0
            and self._weight * self._visibility(stage) >= 1.0)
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
        if (mixer.host_placed_root and not (self._grounding + self._grounding_before > 0.0
                and self._is_at_root(mixer.pose.root))):
            return

        # Legs that the host or a clip has posed are left to it, except in a walk or, for the host, on uneven ground.
        posed = 1.0 if mixer.host_posed_legs else mixer._legs_claimed
        taken = posed * self._current_activity(stage) if posed > 0.0 else 0.0
        held = ((1.0 - mixer._legs_claimed)
            * scalar.smoothstep(scalar.lerp(self._grounding_before, self._grounding, stage.blend), 0.0, 1.0))
        amount = held if mixer.host_placed_root else max(1.0 - posed + taken, held)
        if taken > 0.0:
            self._stand_upright(stage, mixer, taken)
        carriage = self._carriage_before.lerp(self._gait.carriage, stage.blend)
        if not carriage.is_still() or self._stoop_before > 0.0:
            carriage.apply(mixer, self._energy, scalar.lerp(self._stoop_before, self._climb.stoop, stage.blend))

        if amount > 0.0:
            left = self._left_before.lerp(self._gait.left, stage.blend)
            right = self._right_before.lerp(self._gait.right, stage.blend)
            left_slope = self._left_slope_before.lerp(self._gait.left_footing.slope, stage.blend)
            right_slope = self._right_slope_before.lerp(self._gait.right_footing.slope, stage.blend)
            legs.stand(mixer, left.ankle(stage.figure, Bone.LEFT_TOES, left_slope),
                right.ankle(stage.figure, Bone.RIGHT_TOES, right_slope), amount, held * self._current_activity(stage))
            mixer.set_rotation(Bone.LEFT_TOES, Quat.about_x(-left.toe_bend), amount)
            mixer.set_rotation(Bone.RIGHT_TOES, Quat.about_x(-right.toe_bend), amount)
