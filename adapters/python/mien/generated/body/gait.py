# Generated from mien/body/Gait.hx. Do not edit.

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..math import scalar, trig
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..math.vec3 import LEFT as VEC3_LEFT
from ..math.vec3 import ZERO as VEC3_ZERO
from . import height, legs, sole
from .arc import FLAT as ARC_FLAT
from .carriage import Carriage
from .carriage import STILL as CARRIAGE_STILL
from .foot import Foot
from .foot import STANCE as FOOT_STANCE
from .footing import Footing
from .footing import LEVEL as FOOTING_LEVEL

if TYPE_CHECKING:
    from ..math.placement import Placement
    from .ground import Ground
    from .route import Route

# A comfortable walk is 1.27 to 1.46 m/s (Bohannon 1997), at about 117 steps a minute.
COMFORTABLE_SPEED: Final = 1.35
_COMFORTABLE_CADENCE: Final = 117.0 / 60.0
SLOWEST_CADENCE: Final = 95.0 / 60.0

# The share of its time on the ground that an ankle spends ahead of the hips. Tuned by eye, as is the rest.
_LEAD: Final = 0.39

# The most that the body turns over a planted foot.
_TWIST: Final = 50.0 * trig.DEGREE

# The least room between the feet, sideways, as a share of half the standing width.
_CLEARANCE: Final = 1.22

# From the ball of a foot back to its heel.
_HEEL: Final = 0.19


class Gait:
    """Steps the feet under a moving root. In each step one foot swings, then both are down; a foot that is down
    never moves, but rolls up onto its ball. Like Route, it works at the standard body's size, whatever the
    figure's.
    """

    __slots__ = ("left", "right", "left_footing", "right_footing", "carriage", "is_stepping", "stance", "_side",
        "_progress", "_swing_share", "_lifted", "_landing", "_lifted_footing", "_landing_footing", "_arc", "_owed")

    def __init__(self) -> None:
        self.left = Foot.beside(VEC3_ZERO, 0.0, FOOT_STANCE, 1.0)
        self.right = Foot.beside(VEC3_ZERO, 0.0, FOOT_STANCE, -1.0)
        self.left_footing = FOOTING_LEVEL
        self.right_footing = FOOTING_LEVEL
        self.carriage = CARRIAGE_STILL
        self.is_stepping = False
        # The floor under the ball of the standing left foot, from the root.
        self.stance = FOOT_STANCE
        # Which foot this step belongs to: 1 for the left, -1 for the right.
        self._side = 1.0
        # How far through the step it is. It starts below 0, while the weight shifts.
        self._progress = 0.0
        # The share of the step that the swing takes, or 0 when the foot is not lifted.
        self._swing_share = 0.0
        self._lifted = Foot.beside(VEC3_ZERO, 0.0, FOOT_STANCE, 1.0)
        self._landing = Foot.beside(VEC3_ZERO, 0.0, FOOT_STANCE, 1.0)
        self._lifted_footing = FOOTING_LEVEL
        self._landing_footing = FOOTING_LEVEL
        self._arc = ARC_FLAT
        # How many steps it owes, as the ground has changed under its standing feet.
        self._owed = 0

    def plant(self, route: Route, ground: Ground) -> None:
        """Stands squarely under the root at once."""
        self.left = Foot.beside(route.position, route.heading, self.stance, 1.0)
        self.right = Foot.beside(route.position, route.heading, self.stance, -1.0)
        self.carriage = CARRIAGE_STILL
        self.is_stepping = False
        self._swing_share = 0.0
        self._owed = 0
        if ground.is_in_use:
            first = sole.seek(ground, self.left, self.right, route.position.y)
            self.left_footing = Footing.of(first, self.left.ball)
            self.left = self.left.with_ball(first.ball)
            second = sole.seek(ground, self.right, self.left, route.position.y)
            self.right_footing = Footing.of(second, self.right.ball)
            self.right = self.right.with_ball(second.ball)

    def review(self, route: Route, ground: Ground) -> None:
        """Steps on the spot if the ground under its standing feet is no longer as they found it."""
        if self.is_stepping:
            return
        level = Gait._level_for(route, ground, route.position.y)
        if (not sole.bears(ground, self.left, self.left_footing, level)
                or not sole.bears(ground, self.right, self.right_footing, level)):
            self._set_off(route)
            self._owed = 2

    def carry(self, move: Placement, angle: float) -> None:
        """Goes with a floor that has moved, and has turned by `angle`."""
        move_position, move_rotation = move
        self.left = self.left.carried(move, angle)
        self.right = self.right.carried(move, angle)
        self._lifted = self._lifted.carried(move, angle)
        self._landing = self._landing.carried(move, angle)
        self.left_footing = self.left_footing.turned(move_rotation)
        self.right_footing = self.right_footing.turned(move_rotation)
        self._lifted_footing = self._lifted_footing.turned(move_rotation)
        self._landing_footing = self._landing_footing.turned(move_rotation)

    def support(self, speed: float) -> float:
        """The height for the root when the next foot lands: the lower foot's, which must stay within reach."""
        other = self.right_footing.height_of(self.right) if self._side > 0.0 else self.left_footing.height_of(self.left)
        if self._is_swinging():
            return min(other, self._landing_footing.height_of(self._landing))
        latest = (self.left_footing.height_of(self.left)
            if self._side > 0.0 else self.right_footing.height_of(self.right))
        return scalar.lerp(min(other, latest), latest, scalar.ramp(speed, 0.15, 0.35))

    def overreach(self, route: Route) -> float:
        """How much lower than its carriage the body must be, for the swinging leg to reach as far as it is going."""
        if not self._is_swinging():
            return 0.0
        soon = max(0.0, self.seconds_to_land(route.velocity.length()) - 0.05)
        lead = min(0.6, self._landing.instep().minus(route.position_in(soon, 0.0)).with_y(0.0).length())
        return max(0.0, legs.REACH - math.sqrt(legs.REACH * legs.REACH - lead * lead) - self.carriage.dip - 0.03)

    def seconds_to_land(self, speed: float) -> float:
        """About how long it is until the next foot lands."""
        return ((self._swing_share - self._progress
            if self._is_swinging() else 1.75 - self._progress) / Gait._cadence(speed) if self.is_stepping else 0.0)

    def surge(self, line: Vec3) -> float:
        """How far beyond its due the latest foot was put, along a line."""
        return self._landing_footing.shift.dot(line.unit_or(VEC3_ZERO))

    def heading_limit(self, direction: float) -> float:
        """The furthest heading that the feet allow, to the left for a `direction` of 1 and to the right for -1."""
        if self._is_swinging():
            return (self.right.heading if self._side > 0.0 else self.left.heading) + direction * _TWIST
        return direction * (min(direction * self.left.heading, direction * self.right.heading) + _TWIST)

    def speed_limit(self, route: Route, cruise: float) -> float:
        """The most speed at which the body will still be within reach of each planted foot when that foot lifts."""
        if not self.is_stepping:
            return cruise
        rate = Gait._cadence(route.velocity.length())
        soon = route.velocity_in(0.3)
        next = (self._leash(self.right if self._side > 0.0 else self.left, route, soon,
            cruise) / max((1.0 - self._progress) / rate, 0.1))
        later = (self._leash(self.left if self._side > 0.0 else self.right, route, soon, cruise)
            * rate / (2.0 - self._progress))
        return scalar.clamp(next if self._is_swinging() else min(next, later), 0.1, cruise)

    def _leash(self, foot: Foot, route: Route, velocity: Vec3, cruise: float) -> float:
        """How much further the body may travel from a foot. One that points the way can roll, and so allows more."""
        toes = Vec3.from_angles(foot.heading, 0.0)
        way = velocity.unit_or(toes)
        rolling = max(0.42, 1.1 * (1.0 - _LEAD) * cruise * Gait._stance_seconds(cruise))
        reach = scalar.lerp(0.36, rolling, scalar.ramp(toes.dot(way), 0.3, 0.9))
        stretch = route.position.minus(foot.ball).with_y(0.0).plus(toes.scaled(self.stance.z))
        along = stretch.dot(way)
        return math.sqrt(max(0.0, reach * reach - stretch.dot(stretch) + along * along)) - along

    def tick(self, route: Route, ground: Ground) -> None:
        if not self.is_stepping and not route.is_still():
            self._set_off(route)
        speed = route.velocity.length()
        if self.is_stepping:
            self._step(route, ground, max(speed, route.velocity_in(0.25).length()))
        pace = route.velocity.dot(Vec3.from_angles(route.heading, 0.0)) / COMFORTABLE_SPEED
        self.carriage = self.carriage.lerp(self._wanted_carriage(speed, max(pace, 0.0))
            if self.is_stepping else CARRIAGE_STILL, 0.3 if self.is_stepping else 0.15)
        if not self.is_stepping and self.carriage.is_still():
            self.carriage = CARRIAGE_STILL

    @staticmethod
    def _cadence(speed: float) -> float:
        """Steps a second. Cadence and step length each grow as the root of speed."""
        return max(SLOWEST_CADENCE, _COMFORTABLE_CADENCE * math.sqrt(speed / COMFORTABLE_SPEED))

    @staticmethod
    def _stance_share(speed: float) -> float:
        """The share of a stride that a foot is down (Kirtley et al. 1985)."""
        return 0.642 - 0.035 * speed

    @staticmethod
    def _stance_seconds(speed: float) -> float:
        return 2.0 * Gait._stance_share(speed) / Gait._cadence(speed)

    def _is_swinging(self) -> bool:
        return self.is_stepping and self._swing_share > 0.0

    def _set_off(self, route: Route) -> None:
        """Leads with the foot on the side that it is turning or moving to."""
        turn = route.heading_in(1.0) - route.heading
        drift = Quat.about_y(-route.heading).rotate(route.velocity_in(1.0)).x
        self._side = -1.0 if turn + drift >= 0.0 else 1.0
        self._progress = 0.82
        self.is_stepping = True

    def _step(self, route: Route, ground: Ground, speed: float) -> None:
        # A body that is about to outrun its standing foot hurries the step.
        present = route.velocity.length()
        room = max(0.01, self._leash(self.right if self._side > 0.0 else self.left, route, route.velocity, speed))
        self._progress += (scalar.clamp((1.0 - self._progress) * present / room, Gait._cadence(speed),
            1.4 * Gait._cadence(speed)) * route.interval)
        if self._progress >= 1.0:
            self._progress -= 1.0
            self._side = -self._side
            self._lifted = self.left if self._side > 0.0 else self.right
            if not route.is_still() or not self._is_home(self._lifted, route, self._side):
                self._swing_share = 2.0 * (1.0 - Gait._stance_share(speed))
                self._landing = self._next_landing(route, speed)
                if ground.is_in_use:
                    self._find_foothold(route, ground)
            else:
                self._progress = 0.7

        reach = max(0.25, (1.0 - _LEAD) * present * Gait._stance_seconds(present))
        was_swinging = self._is_swinging()
        moving = self._swing(route, ground, speed) if was_swinging else self._rolled(self._side, route, reach)
        other = self._rolled(-self._side, route, reach)
        self.left = moving if self._side > 0.0 else other
        self.right = other if self._side > 0.0 else moving
        if (not was_swinging and route.is_still() and self._is_home(self.left, route, 1.0)
                and self._is_home(self.right, route, -1.0)):
            self.is_stepping = False

    def _is_home(self, foot: Foot, route: Route, foot_side: float) -> bool:
        home = Foot.beside(route.position, route.heading, self.stance, foot_side)
        is_square = abs(foot.heading - home.heading) < 8.0 * trig.DEGREE and foot.pitch == 0.0
        shift = self.left_footing.shift if foot_side > 0.0 else self.right_footing.shift
        return self._owed == 0 and is_square and foot.ball.minus(home.ball).minus(shift).with_y(0.0).length() < 0.04

    @staticmethod
    def _level_for(route: Route, ground: Ground, usual: float) -> float:
        """The height to look for footholds at: `usual`, unless the ground has been given far from there."""
        height_ = ground.under(route.position)
        return height_ if height_ != height.NOWHERE and abs(height_ - usual) > 2.0 * height.TALLEST_STEP else usual

    def _find_foothold(self, route: Route, ground: Ground) -> None:
        """Moves the landing onto the ground, and shapes the swing to clear what lies on the way."""
        other = self.right if self._side > 0.0 else self.left
        level = self.right_footing.height_of(self.right) if self._side > 0.0 else self.left_footing.height_of(self.left)
        hold = sole.seek(ground, self._landing, other, Gait._level_for(route, ground, level))

        # Wherever the last step finds room is home.
        due = (Foot.beside(route.position, route.heading, self.stance, self._side).ball
            if route.is_still() else self._landing.ball)
        self._lifted_footing = self.left_footing if self._side > 0.0 else self.right_footing
        self._landing_footing = Footing.of(hold, due)
        self._landing = self._landing.with_ball(hold.ball)
        self._arc = ARC_FLAT
        if self._owed > 0:
            self._owed -= 1
            return
        self._clear_ground(ground)
        if self._arc.early + self._arc.late > 0.0:
            self._arc = self._arc.retimed()
            self._clear_ground(ground)

    def _clear_ground(self, ground: Ground) -> None:
        path = self._landing.ball.minus(self._lifted.ball).with_y(0.0)
        for index in range(1, 20):
            # From both ends inward, where each hump adds to what the other must give.
            t = 0.05 * ((index + 1) >> 1 if (index & 1) == 1 else 20 - (index >> 1))
            foot = self._swung(t)
            slope = self._lifted_footing.lerp(self._landing_footing, self._arc.travel(t)).slope

            # It must be clear a little before and after, too.
            before = sole.depth(ground, foot, slope, path.scaled(self._arc.travel(t - 0.04) - self._arc.travel(t)))
            after = sole.depth(ground, foot, slope, path.scaled(self._arc.travel(t + 0.04) - self._arc.travel(t)))
            self._arc = self._arc.raised(t, max(before, after) + 0.06 * t * (1.0 - t))

    def _adjust_foothold(self, aim: Foot, ground: Ground) -> None:
        """Follows a change of aim over smooth ground. Among steps, a foot keeps to the foothold that it set out for."""
        if self._arc.early + self._arc.late > 0.0 or self._landing_footing.shift.length() > 0.0:
            return
        hold = sole.rest(ground, aim.ball, Vec3.from_angles(aim.heading, 0.0), self._landing.ball.y)
        change = hold.ball.minus(self._landing.ball)
        if hold.flaw < sole.SOUND and abs(change.y - self._landing_footing.slope.dot(change)) < 0.01:
            self._landing = aim.with_ball(hold.ball)
            self._landing_footing = Footing.of(hold, hold.ball)

    def _next_landing(self, route: Route, speed: float) -> Foot:
        """Where the swinging foot should come down, for the body to pass over it."""
        seconds = max(0.0, self._swing_share - self._progress) / Gait._cadence(speed)
        later = route.velocity_in(seconds).length()
        planted = Gait._stance_seconds(later)
        other = self.right if self._side > 0.0 else self.left

        # A foot turns out from the other freely, but hardly in.
        turn = self._side * (route.heading_in(seconds + 0.5 * planted) - other.heading)
        facing = other.heading + self._side * scalar.clamp(turn, -0.6 * _TWIST, 1.5 * _TWIST)
        coasting = route.position.plus(route.velocity.scaled(seconds))
        stretch = max(0.3, _LEAD * speed * Gait._stance_seconds(speed)) + 0.5 * seconds
        root = coasting.plus(route.position_in(seconds, _LEAD * planted).minus(coasting).limited(stretch))
        is_last = root.minus(route.position_in(seconds + planted, 0.0)).length() < 0.01
        foot = Foot.beside(root, facing, self.stance, self._side * (1.0 if is_last else 1.0 - 0.25 * min(later, 1.0)))

        outward = Quat.about_y(0.5 * (facing + other.heading)).rotate(VEC3_LEFT).scaled(self._side)
        shortfall = max(0.0, _CLEARANCE * self.stance.x - foot.ball.minus(other.ball).dot(outward))
        return Foot(foot.ball.plus(outward.scaled(shortfall)), facing, 0.0, 0.0)

    def _swing(self, route: Route, ground: Ground, speed: float) -> Foot:
        t = self._progress / self._swing_share
        if ground.is_in_use:
            footing = (self._landing_footing
                if t >= 1.0 else self._lifted_footing.lerp(self._landing_footing, self._arc.travel(t)))
            self.left_footing = footing if self._side > 0.0 else self.left_footing
            self.right_footing = self.right_footing if self._side > 0.0 else footing
        if t >= 1.0:
            self._swing_share = 0.0
            return self._landing

        # The aim may change freely at first, and less and less as the foot comes down.
        aim = self._landing.lerp(self._next_landing(route, speed), 0.5 * (1.0 - scalar.smoothstep(t, 0.5, 0.9)))
        if ground.is_in_use:
            self._adjust_foothold(aim, ground)
        else:
            self._landing = aim
        return self._swung(t)

    def _swung(self, t: float) -> Foot:
        """The swinging foot, at a share of its swing."""
        stride = min(1.0, self._landing.ball.minus(self._lifted.ball).length() / 1.3)
        toes_up = 0.2 * stride * scalar.smoothstep(t, 0.55, 0.85) * (1.0 - scalar.smoothstep(t, 0.85, 1.0))
        pitch = self._lifted.pitch * (1.0 - scalar.smoothstep(t, 0.05, 0.8)) - toes_up

        # It is clear of the floor before it travels, and has arrived before it touches.
        level = self._lifted.lerp(self._landing, self._arc.travel(t))
        lift = (0.03 + 0.012 * stride) * trig.sin(trig.PI * t) + _HEEL * max(0.0, -pitch)
        toe_bend = self._lifted.toe_bend * (1.0 - scalar.smoothstep(t, 0.05, 0.6))
        ball = level.ball.plus(self._detour(level).scaled(min(1.0, 2.0 * trig.sin(trig.PI * t))))
        return Foot(ball.with_y(ball.y + lift + self._arc.height(t)), level.heading, pitch, toe_bend)

    def _detour(self, foot: Foot) -> Vec3:
        """How far outward a swinging foot must go to pass the planted one, and not pass through it."""
        other = self.right if self._side > 0.0 else self.left
        gap = Quat.about_y(-other.heading).rotate(foot.instep().minus(other.instep()))
        nearness = 1.0 - scalar.smoothstep(abs(gap.z), 0.1, 0.45)
        shortfall = max(0.0, _CLEARANCE * self.stance.x - self._side * gap.x)
        return Quat.about_y(other.heading).rotate(VEC3_LEFT).scaled(self._side * nearness * shortfall)

    def _rolled(self, foot_side: float, route: Route, reach: float) -> Foot:
        """A planted foot, whose heel rises as the body leaves it behind, fully at `reach` metres."""
        foot = self.left if foot_side > 0.0 else self.right

        # One that has gone out of its way for a foothold still stands flat.
        shift = self.left_footing.shift if foot_side > 0.0 else self.right_footing.shift
        due = foot.ball.minus(shift.scaled(1.0 - scalar.ramp(route.velocity.length(), 0.0, 0.3)))
        behind = route.position.minus(due).dot(Vec3.from_angles(foot.heading, 0.0)) + self.stance.z
        t = scalar.ramp(behind, 0.35 * reach, reach)
        wanted = t * t * 62.0 * trig.DEGREE * min(1.0, max(reach, behind) / 0.5)
        pitch = scalar.clamp(wanted, foot.pitch - 2.0 * route.interval, foot.pitch + 8.0 * route.interval)
        return Foot(foot.ball, foot.heading, pitch, pitch)

    def _wanted_carriage(self, speed: float, pace: float) -> Carriage:
        lead = _LEAD * speed * Gait._stance_seconds(speed)
        lowest = legs.REACH - math.sqrt(legs.REACH * legs.REACH - lead * lead)
        dip = lowest * (0.6 + 0.4 * trig.cos(2.0 * trig.PI * (self._progress - 0.8)))
        shift = -self._side * trig.sin(trig.PI * (self._progress + 0.1))
        return Carriage(shift, dip, self._side * pace * trig.cos(trig.PI * (self._progress - 0.78)), pace)
