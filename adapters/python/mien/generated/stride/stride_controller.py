# Generated from mien/stride/StrideController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..body import legs
from ..body.loan import Loan
from ..body.loan import NONE as LOAN_NONE
from ..control.controller import Controller
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..math import scalar
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose.bone import Bone
from . import handover
from .cycle import Cycle
from .steps import Steps

if TYPE_CHECKING:
    from ..body.foot import Foot
    from ..body.route import Route
    from ..body.walk_controller import WalkController
    from ..clips.clips_controller import ClipsController
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

# A set of cycles is a walk, a turn to the left and a turn to the right.
_WAYS: Final[tuple[float, ...]] = (0.0, 1.0, -1.0)
_TOES: Final[tuple[Bone, ...]] = (Bone.LEFT_TOES, Bone.RIGHT_TOES)

# Seconds that a change of clips takes in mid-walk, each way.
_FADE: Final = 0.3

# A cycle that would show less than this is left out.
_FAINTEST: Final = 0.002


class StrideController(Controller):
    """Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same."""

    __slots__ = ("_cycles", "_shown", "_wanted", "_steps", "_has_feet", "_leading", "_activity", "_levels", "_easing",
        "_activity_before", "_levels_before", "_count_before", "_feet_before", "_slopes_before")

    def __init__(self) -> None:
        super().__init__()
        # Two sets, so that one can fade out while the next waits. These say where each starts.
        self._cycles: list[Cycle] = []
        self._shown = 0
        self._wanted = 0
        self._steps = Steps()
        # Whether the steps are its own, and not a copy of those of walk's gait.
        self._has_feet = False
        # Which of its set the present step follows.
        self._leading = 0
        # How far it has taken the legs over from the layers beneath.
        self._activity = 0.0
        # How much shows of the walk, the left turn and the right turn. It follows `_easing`, so that it starts gently.
        self._levels = VEC3_ZERO
        self._easing = VEC3_ZERO
        self._activity_before = 0.0
        self._levels_before = VEC3_ZERO
        self._count_before = 0.0
        self._feet_before: list[Foot] = []
        self._slopes_before: list[Vec3] = []

    def _walk_with(self, stage: Stage, clips: ClipsController, walk: str = "", left: str = "",
            right: str = "") -> Status:
        """Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no
        turn clips it turns in plain steps. With no names at all, it walks without clips again.
        """
        names: list[str] = [walk, left, right]
        for i in range(3):
            if names[i] == "":
                continue
            if walk == "":
                return Status.MISSING_ARGUMENT
            index = support.index_of(clips._labels, names[i])
            if index < 0:
                return Status.UNKNOWN_NAME
            trial = Cycle()
            trial.measure(clips._library[index], _WAYS[i])
            if not trial.is_usable():
                return Status.NO_STEPS
        self._open()
        self._wanted = 3 - self._shown
        for i in range(3):
            self._cycles[self._wanted + i] = Cycle()
            if names[i] != "":
                self._cycles[self._wanted + i].measure(clips._library[support.index_of(clips._labels, names[i])],
                    _WAYS[i])
        return Status.OK

    @property
    def natural_speed(self) -> float:
        """The `walk._speed` at which the walk clip plays as it was made, or 0 if it has none."""
        return (self._cycles[self._wanted].length / self._cycles[self._wanted].excerpt.seconds
            if self._has_walk(self._wanted) else 0.0)

    def _has_walk(self, set: int) -> bool:
        return len(self._cycles) > 0 and self._cycles[set].length > 0.0

    def _open(self) -> None:
        self._steps.open()
        while len(self._cycles) < 6:
            self._cycles.append(Cycle())
        while len(self._feet_before) < 2:
            self._feet_before.append(self._steps.feet[0])
            self._slopes_before.append(VEC3_ZERO)

    def _direct(self, stage: Stage, walk: WalkController) -> None:
        if len(self._cycles) == 0:
            return
        if walk._loan.after == 0.0 and not self._borrow(walk):
            walk._loan = LOAN_NONE
            return
        self._steps.carry(walk._loan.moved)
        self._remember()
        self._move_feet(walk)
        self._blend(walk._route)
        share = walk._loan.after
        if self._activity == 0.0 and not walk.is_walking and walk._gait.carriage.is_still():
            walk._loan = LOAN_NONE
        else:
            next = scalar.approach(share, 1.0 if self._has_feet or self._is_wanted() else 0.0, STAGE_TICK / _FADE)
            walk._loan = Loan(share, next, self._has_feet and self._steps.is_stepping, PLACEMENT_ORIGIN)

    def _make_room(self) -> None:
        pass

    def _is_wanted(self) -> bool:
        return self._enabled and self._shown == self._wanted

    def _borrow(self, walk: WalkController) -> bool:
        """Takes the limbs if there is a walk to show: at once from a stand, and otherwise by a fade."""
        self._shown = self._wanted
        if not (self._enabled and self._has_walk(self._shown) and walk.is_walking):
            return False
        handover.copy(walk._gait, self._steps)
        if not walk._gait.is_stepping and walk._gait.carriage.is_still():
            walk._loan = Loan(1.0, 1.0, False, PLACEMENT_ORIGIN)
        self._has_feet = False
        self._activity = walk._activity
        self._levels = VEC3_ZERO
        self._easing = VEC3_ZERO
        return True

    def _move_feet(self, walk: WalkController) -> None:
        """Between steps it chooses who takes the next: walk's own gait, or the walk clip, or a turn clip."""
        if not self._has_feet:
            handover.copy(walk._gait, self._steps)
        is_between = (self._steps.is_between_steps(walk._route, self._cycles[self._shown],
            self._cycles[self._shown + self._leading]) if self._has_feet else handover.can_let_go(walk._gait))
        if is_between:
            takes = (self._is_wanted() and walk._loan.after == 1.0
                and (self._steps.is_stepping or not walk._route.is_still())
                and not handover.is_rough(walk._route, walk._ground))
            if self._has_feet and not takes:
                handover.give_back(self._steps, walk._gait)
            self._has_feet = takes
            self._leading = StrideController._way(walk._route) if self._turning(walk._route) > 0.5 else 0
        if self._has_feet:
            self._steps.tick(walk._route, walk._ground, self._cycles[self._shown],
                self._cycles[self._shown + self._leading])

    def _remember(self) -> None:
        self._activity_before = self._activity
        self._levels_before = self._levels
        self._count_before = self._steps.count
        for foot in range(2):
            self._feet_before[foot] = self._steps.feet[foot]
            self._slopes_before[foot] = self._steps.slopes[foot]

    @staticmethod
    def _turn_ahead(route: Route) -> float:
        """Radians to the left that it is about to turn."""
        return route.heading_in(0.4) - route.heading + 0.2 * route.turn_rate

    @staticmethod
    def _way(route: Route) -> int:
        """The place in a set of the turn clip that would suit."""
        return 1 if StrideController._turn_ahead(route) > 0.0 else 2

    def _turning(self, route: Route) -> float:
        """How far that clip should show: fully while the body turns and hardly travels."""
        if self._cycles[self._shown + StrideController._way(route)].length == 0.0:
            return 0.0
        pace = max(route.velocity.length(), route.velocity_in(0.2).length())
        return (scalar.smoothstep(abs(StrideController._turn_ahead(route)), 0.0, 0.2)
            * (1.0 - scalar.smoothstep(pace, 0.2, 0.6)))

    def _blend(self, route: Route) -> None:
        """The walk clip shows as far as the steps have their length."""
        walking = scalar.smoothstep(Steps.size(route, self._cycles[self._shown]), 0.0, 0.8)
        goal = Vec3(walking, self._turning(route) if StrideController._way(route) == 1 else 0.0,
            self._turning(route) if StrideController._way(route) == 2 else 0.0)
        self._easing = self._easing.lerp(goal, 0.2)
        self._levels = self._levels.lerp(self._easing, 0.2)
        is_active = self._steps.is_stepping or self._levels.length() > _FAINTEST
        self._activity = scalar.approach(self._activity, 1.0 if is_active else 0.0, STAGE_TICK / 0.25)

    def _tick(self, stage: Stage) -> None:
        pass

    def _visibility(self, stage: Stage) -> float:
        """Being switched off ends the loan of the limbs, which has its own fade."""
        return 1.0 if len(self._cycles) > 0 else 0.0

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        lent = mixer._walk_lent
        if mixer.host_placed_root or lent == 0.0:
            return
        count = scalar.lerp(self._count_before,
            self._steps.count + (2.0 if self._steps.count < self._count_before else 0.0), stage.blend)
        level = self._levels_before.lerp(self._levels, stage.blend).scaled(lent)
        for i in range(3):
            amount2 = level.x if i == 0 else level.y if i == 1 else level.z
            if amount2 > _FAINTEST:
                self._cycles[self._shown + i].pose(mixer, count, amount2)

        # Legs that the host or a clip has posed are left to it, except in a walk.
        posed = 1.0 if mixer.host_posed_legs else mixer._legs_claimed
        taken = scalar.smoothstep(scalar.lerp(self._activity_before, self._activity, stage.blend), 0.0, 1.0)

        # While the loan fades, both have the same feet. Legs half bent to them would go through the floor.
        amount = scalar.smoothstep(lent, 0.0, 0.2) * (1.0 - posed * (1.0 - taken))
        legs.stand(mixer, self._ankle(stage, mixer, 0), self._ankle(stage, mixer, 1), amount)
        for foot in range(2):
            bend = scalar.lerp(self._feet_before[foot].toe_bend, self._steps.feet[foot].toe_bend, stage.blend)
            mixer.set_rotation(_TOES[foot], Quat.about_x(-bend), amount)

    def _ankle(self, stage: Stage, mixer: Mixer, foot: int) -> Placement:
        slope = self._slopes_before[foot].lerp(self._steps.slopes[foot], stage.blend)
        place = self._feet_before[foot].lerp(self._steps.feet[foot], stage.blend).ankle(stage.figure, _TOES[foot],
            slope)
        floor = Placement(mixer._walk_carried.position.scaled(stage.figure.size), mixer._walk_carried.rotation)
        return floor.child(place.position, place.rotation)
