# Generated from mien/gaze/GazeController.hx. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from .. import checks, recorder
from ..control import detail
from ..control.controller import Controller
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..math import scalar, trig
from ..math.placement import Placement
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..math.vec3 import FORWARD as VEC3_FORWARD
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import bone_set
from ..pose.bone import Bone
from . import eyes
from .angles import Angles
from .angles import AHEAD as ANGLES_AHEAD
from .gaze_reach import GazeReach
from .head_turn import HeadTurn
from .saccade import Saccade
from .saccade import NONE as SACCADE_NONE
from .target import Target
from .target import FASTEST_PURSUIT as TARGET_FASTEST_PURSUIT

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

# A target is inside the head, and the eyes rest, if it is less than this much further from its pivot than they.
_HEAD_RADIUS: Final = 1.22

# When pursuit falls this far behind, the eyes catch up with a saccade.
_CATCH_UP: Final = 2.5 * trig.DEGREE

# The least `head_alignment` of automatic gaze: eyes that leave a partner without the head look shifty.
_AUTOMATIC_ALIGNMENT: Final = 0.35
_FAR: Final = Vec3(0.0, 0.0, 100.0)


class GazeController(Controller):
    """Looks at a point in the world: the eyes jump first, the head follows, and then the torso.

    The eyes are aimed last, from wherever the head has ended up, so they hold their target whatever the body
    does. A glance wins over a target, and a target over automatic gaze. With none it leaves the eyes and the head
    alone.
    """

    __slots__ = ("_use_neck", "_use_torso", "_reaction_time", "_head_alignment", "_eye_range", "_full_look_angle",
        "is_looking", "_is_glancing", "_glanced", "_glance_end", "_is_suggested", "_suggested", "_glance_reach",
        "_target_reach", "_head_goal", "_target", "_head", "_saccade", "_is_jump_due", "_jump_time", "_is_on_target",
        "_fixation", "_fixation_before", "_side", "_hold", "_hold_before", "_viewpoint", "_centre", "_figure_range")

    use_neck = checks.Setting(bool)
    """Whether the neck and head may turn."""

    use_torso = checks.Setting(bool)
    """Whether the torso may turn."""

    reaction_time = checks.Setting(float, 0, 1)
    """The wait before the eyes jump to a new target. People take 0.18 to 0.2 s."""

    head_alignment = checks.Setting(float, 0, 1)
    """At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target squarely."""

    eye_range = checks.Setting(float, 5, 55)
    """How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as far down."""

    full_look_angle = checks.Setting(float, 5, 90)
    """The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes."""

    def __init__(self) -> None:
        super().__init__()
        self._use_neck = True
        self._use_torso = True
        self._reaction_time = 0.18
        self._head_alignment = 0.0
        self._eye_range = 54.0
        self._full_look_angle = 35.0
        # Whether it has a target from `look_at` or `track`.
        self.is_looking = False
        self._is_glancing = False
        self._glanced = VEC3_ZERO
        self._glance_end = 0.0
        # Where automatic behaviour would have it look.
        self._is_suggested = False
        self._suggested = VEC3_ZERO
        # What turns for the glance, and for the target. Each new one starts as Usual.
        self._glance_reach = GazeReach.USUAL
        self._target_reach = GazeReach.USUAL
        # The turn that the head was last asked for outside a glance, which it keeps while the eyes move alone.
        self._head_goal = ANGLES_AHEAD
        self._target = Target()
        self._head = HeadTurn()
        self._saccade = SACCADE_NONE
        self._is_jump_due = False
        self._jump_time = 0.0
        # Whether the eyes are on the target, and not resting straight ahead.
        self._is_on_target = False
        # The point that the eyes hold or are jumping to, at the two ends of the tick.
        self._fixation = VEC3_ZERO
        self._fixation_before = VEC3_ZERO
        # The side, by its sign, on which a fixation behind the head counts.
        self._side = 0.0
        # How far gaze has taken the eyes over from the layers beneath, at the two ends of the tick.
        self._hold = 0.0
        self._hold_before = 0.0
        # Between the eyes, in the world, at the last tick.
        self._viewpoint = Vec3(0.0, 1.605, 0.08)
        # The same point in the head's frame, and the most degrees that the figure's eyes turn.
        self._centre = Vec3(0.0, 0.07, 0.08)
        self._figure_range = 55.0

    def look_at(self, point: Iterable[float]) -> None:
        """Looks at a point and keeps looking. Called every frame, it does the same as `track`."""
        checks.require_ok(self.try_look_at(checks.value(point, Vec3)), "gaze.look_at")

    def try_look_at(self, point: Vec3) -> Status:
        if self._is_taped:
            return recorder.gaze_look_at(self, point)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        return self._see(point, 0.07)

    def track(self, point: Iterable[float]) -> None:
        """Gives the latest position of a moving target, to follow smoothly. Call it 10 times a second or more."""
        checks.require_ok(self.try_track(checks.value(point, Vec3)), "gaze.track")

    def try_track(self, point: Vec3) -> Status:
        if self._is_taped:
            return recorder.gaze_track(self, point)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        return self._see(point, 0.5)

    def stop(self) -> None:
        """Ends any look or glance, and hands the eyes and the head back."""
        checks.require_ok(self.try_stop(), "gaze.stop")

    def try_stop(self) -> Status:
        if self._is_taped:
            return recorder.gaze_stop(self)
        if self.is_looking or self._is_glancing:
            self._schedule_jump(self._time + self._reaction_time)
        self.is_looking = False
        self._target_reach = GazeReach.USUAL
        self._is_glancing = False
        self._target.forget()
        return Status.OK

    def glance(self, point: Iterable[float], seconds: float = 1.0) -> None:
        """Looks at a point for a while, with no reaction time, and then back at whatever it was looking at."""
        checks.require_ok(self.try_glance(checks.value(point, Vec3), checks.number(seconds)), "gaze.glance")

    def try_glance(self, point: Vec3, seconds: float = 1.0) -> Status:
        if self._is_taped:
            return recorder.gaze_glance(self, point, seconds)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        if not self._is_glancing or self._is_far_from(self._glanced, point):
            self._jump_at_once()
        self._is_glancing = True
        self._glanced = point
        self._glance_reach = GazeReach.USUAL
        self._glance_end = self._time + seconds
        return Status.OK

    def _suggest(self, point: Vec3) -> None:
        """Automatic gaze: where to look whenever nothing explicit has the eyes, until `_withdraw`."""
        if (not self.is_looking and not self._is_glancing
                and (not self._is_suggested or self._is_far_from(self._suggested, point))):
            self._schedule_jump(self._time)
        self._is_suggested = True
        self._suggested = point

    def _withdraw(self) -> None:
        self._is_suggested = False

    def _see(self, point: Vec3, longest_gap: float) -> Status:
        # A new target ends a glance; a sample of one that it was following does not.
        if not self._target.sample(point, self._time, longest_gap, self._viewpoint):
            self._schedule_jump(self._time + self._reaction_time)
            self._is_glancing = False
        self.is_looking = True
        self._target_reach = GazeReach.USUAL
        return Status.OK

    def _is_automatic(self) -> bool:
        return self._is_suggested and not self.is_looking and not self._is_glancing

    def _is_far_from(self, old: Vec3, point: Vec3) -> bool:
        return not Target.are_within(old.minus(self._viewpoint), point.minus(self._viewpoint), _CATCH_UP)

    def _jump_at_once(self) -> None:
        self._is_jump_due = True
        self._jump_time = self._time

    def _schedule_jump(self, at: float) -> None:
        if not self._is_jump_due:
            self._jump_time = at
        self._is_jump_due = True

    def _range(self) -> float:
        return min(self._eye_range, self._figure_range) * trig.DEGREE

    def _refit(self, stage: Stage) -> None:
        self._centre = stage.figure.eye_centre()
        self._figure_range = stage.figure.eye_range
        self._viewpoint = stage.root.to_world(stage.figure.rest_position(Bone.HEAD).plus(self._centre))

    def _tick(self, stage: Stage) -> None:
        # The head as it would be without gaze.
        base = stage.root.child(stage.head.position, stage.head.rotation)
        self._viewpoint = self._eyes_from(base)

        if self._is_glancing and stage.tick_start >= self._glance_end:
            self._is_glancing = False
            self._jump_at_once()
        point = (self._glanced if self._is_glancing else self._target.at(stage.tick_end)
            if self.is_looking else self._suggested)
        is_visible = ((self._is_glancing or self.is_looking or self._is_suggested)
            and self._is_outside_head(point.minus(base.position)))
        wanted = point if is_visible else base.to_world(self._centre.plus(_FAR))
        wanted_angles = self._seen_from(base, wanted)
        wanted_side = wanted_angles.kept_to(self._side).yaw
        if is_visible != self._is_on_target or abs(wanted_side - self._side) > trig.PI:
            self._schedule_jump(stage.tick_start)

        self._fixation_before = self._fixation
        self._hold_before = self._hold
        stage.gaze_shift = 0.0
        if self._is_jump_due and stage.tick_start >= self._jump_time and stage.tick_start >= self._saccade.end():
            self._jump(stage, self._turned_from(base), wanted, wanted_side, is_visible)
        elif not self._is_on_target:
            self._fixation = base.to_world(self._centre.plus(_FAR))
            self._hold = scalar.approach(self._hold, 0.0,
                2.0 * STAGE_TICK if stage.tick_start > self._saccade.start + 0.8 else 0.0)
        elif not self._is_jump_due:
            self._pursue(stage, wanted)

        seen = (wanted_angles if self._fixation._equals(wanted)
            else self._seen_from(base, self._fixation)).kept_to(self._side)
        self._side = seen.yaw
        reach = self._current_reach()
        goal = (self._head_goal if reach == GazeReach.EYES else self._head_share(seen.calmed_at_poles())
            if self._is_on_target else ANGLES_AHEAD)
        if not self._is_glancing:
            self._head_goal = goal
        self._head.tick(stage, goal, self._use_neck, self._use_torso and reach != GazeReach.HEAD)

    def _turned_from(self, base: Placement) -> Placement:
        """The head with its turn."""
        turn = self._head.total()
        return Placement(base.position, base.rotation.times(Quat.from_angles(turn.yaw, turn.pitch)))

    def _eyes_from(self, base: Placement) -> Vec3:
        return self._turned_from(base).to_world(self._centre)

    def _is_outside_head(self, line: Vec3) -> bool:
        """`line` starts at the head's pivot."""
        radius = _HEAD_RADIUS * (1.0 if self._is_on_target else 1.1)
        return line.dot(line) > radius * radius * self._centre.dot(self._centre)

    def _current_reach(self) -> GazeReach:
        return self._glance_reach if self._is_glancing else self._target_reach

    def _jump(self, stage: Stage, turned: Placement, wanted: Vec3, wanted_side: float, is_visible: bool) -> None:
        self._is_jump_due = False
        if not is_visible and self._hold == 0.0:
            return
        start = ANGLES_AHEAD.lerp(self._eye_angles(self._sight_of(turned, self._fixation), self._side), self._hold)
        amplitude = start.distance_to(self._eye_angles(self._sight_of(turned, wanted), wanted_side))
        sight = self._fixation.minus(self._viewpoint) if self._hold > 0.0 else turned.rotation.forward()
        self._saccade = Saccade(stage.tick_start, amplitude, self._fixation, self._side, self._hold)
        if self._enabled:
            stage.gaze_shift = sight.angle_to(wanted.minus(self._viewpoint))
        # Only a small jump that catches up with a target lets the head move on at once.
        if amplitude > 2.0 * _CATCH_UP or self._is_glancing or self._is_automatic():
            self._head.lag_behind(stage.tick_start, amplitude)
        self._is_on_target = is_visible
        self._fixation = wanted
        self._fixation_before = wanted
        self._side = wanted_side
        self._hold = 1.0
        self._hold_before = 1.0

    def _pursue(self, stage: Stage, wanted: Vec3) -> None:
        sight = self._fixation.minus(self._viewpoint)
        line = wanted.minus(self._viewpoint)
        step = TARGET_FASTEST_PURSUIT * STAGE_TICK
        if Target.are_within(sight, line, step):
            self._fixation = wanted
            return
        error = sight.angle_to(line)
        moved = sight.unit_or(VEC3_FORWARD).lerp(line.unit_or(VEC3_FORWARD), step / error)
        self._fixation = self._viewpoint.plus(moved.unit_or(VEC3_FORWARD).scaled(line.length()))
        if error - step > _CATCH_UP and stage.tick_start > self._saccade.end() + 0.1:
            self._schedule_jump(stage.tick_start)

    def _seen_from(self, base: Placement, point: Vec3) -> Angles:
        """Angles from the height of the eyes, but about the head's pivot, so that turning the head does not change
        them.
        """
        return Angles.of(base.to_local(point).minus(Vec3(0.0, self._centre.y, 0.0)))

    def _sight_of(self, frame: Placement, point: Vec3) -> Vec3:
        """From between the eyes to a point in the world, along the axes of the head at `frame`."""
        return frame.to_local(point).minus(self._centre)

    def _eye_angles(self, sight: Vec3, sight_side: float) -> Angles:
        return Angles.of(sight).kept_to(sight_side).calmed_at_poles().within(self._range())

    def _head_share(self, seen: Angles) -> Angles:
        # The eyes keep some of their range in hand, for the head's own sway.
        reach = max(0.0, self._range() - 5.0 * trig.DEGREE)
        usual = max(self._head_alignment, _AUTOMATIC_ALIGNMENT) if self._is_automatic() else self._head_alignment
        alignment = usual if self._current_reach() == GazeReach.USUAL else 1.0
        return Angles(GazeController._share(seen.yaw, 20.0 * trig.DEGREE, 0.5 * reach, alignment),
            GazeController._share(seen.pitch, 10.0 * trig.DEGREE, 0.3 * reach, alignment))

    @staticmethod
    def _share(angle: float, threshold: float, most: float, alignment: float) -> float:
        """The head does little below `threshold` and most of the rest, leaving the eyes no more than `most`."""
        size = abs(angle)
        by_eyes = 0.8 * min(size, threshold) + 0.1 * max(0.0, size - threshold)
        return scalar.signed(size - min(by_eyes, most) * (1.0 - alignment), angle)

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        self._head.apply(mixer, stage.blend)
        held = scalar.lerp(self._hold_before, self._hold, stage.blend)
        fineness = mixer._share_below(detail.EYES)
        if held == 0.0 or fineness == 0.0:
            return
        if fineness < 1.0:
            mixer.begin_layer(fineness * self._weight * self._visibility(stage), self._mask)

        frame = mixer._along(bone_set.ALL, Bone.HEAD)
        sight = self._sight_of(frame, self._fixation_before.lerp(self._fixation, stage.blend))
        gaze = self._eye_angles(sight, self._side)
        if held < 1.0:
            gaze = eyes.current(mixer).lerp(gaze, scalar.smoothstep(held, 0.0, 1.0))
        near = held * eyes.nearness(mixer, sight)
        converged = self._saccade.vergence_progress(self._time)
        if converged < 1.0:
            origin = self._sight_of(frame, self._saccade.origin)
            if self._time < self._saccade.end():
                start = eyes.current(mixer).lerp(self._eye_angles(origin, self._saccade.origin_side),
                    self._saccade.origin_hold)
                gaze = start.lerp(gaze, self._saccade.progress(self._time))
            near = scalar.lerp(self._saccade.origin_hold * eyes.nearness(mixer, origin), near, converged)
        eyes.aim(mixer, gaze, near, self._range(), self._full_look_angle * trig.DEGREE)
