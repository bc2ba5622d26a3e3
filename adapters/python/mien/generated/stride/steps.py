# Generated from mien/stride/Steps.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support
from ..body import height, sole
from ..body.foot import Foot
from ..body.foot import STANCE as FOOT_STANCE
from ..math import scalar, trig
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..math.vec3 import LEFT as VEC3_LEFT
from ..math.vec3 import ZERO as VEC3_ZERO
from . import tempo
from .tread import Tread

if TYPE_CHECKING:
    from ..body.ground import Ground
    from ..body.route import Route
    from ..math.placement import Placement
    from .cycle import Cycle

# The least that a foot lifts, and the least room between the feet as a share of half the standing width.
_LEAST_LIFT: Final = 0.025
_CLEARANCE: Final = 1.1

# Radians a second. It smooths the change from one cycle to another, and is more than a walk needs.
_FASTEST_ROCKING: Final = 12.0

# From the ball of a foot to the tips of its toes.
_TOES: Final = 0.075
_QUICKEST_STEPS: Final = 3.6


class Steps:
    """Steps the feet under a moving root, as a cycle does. A foot that is down keeps its print and only rocks on it.
    One in the air takes the cycle's path, stretched between the print that it left and the one that it must make.
    Like Route, it works at the standard body's size.
    """

    __slots__ = ("feet", "slopes", "count", "is_stepping", "_prints", "_landing", "_landing_slope", "_is_swinging",
        "_departure", "_arrival", "_stance")

    def __init__(self) -> None:
        # The left foot and the right, in the world.
        self.feet: list[Foot] = []
        # How much the ground under each rises for each metre along X and along Z.
        self.slopes: list[Vec3] = []
        # Where a Cycle is: from 0 to 1 in the left foot's step, and from 1 to 2 in the right's.
        self.count = 0.0
        self.is_stepping = False
        # Where each foot last lay flat.
        self._prints: list[Foot] = []
        self._landing = Foot.beside(VEC3_ZERO, 0.0, FOOT_STANCE, 1.0)
        self._landing_slope = VEC3_ZERO
        self._is_swinging = False
        # Where the root was when the foot lifted, and where it is expected to be when the foot lands.
        self._departure = VEC3_ZERO
        self._arrival = VEC3_ZERO
        # The floor under the ball of the standing left foot, from the root.
        self._stance = FOOT_STANCE

    def open(self) -> None:
        """Makes room, so that nothing else allocates."""
        while len(self.feet) < 2:
            self.feet.append(self._landing)
            self._prints.append(self._landing)
            self.slopes.append(VEC3_ZERO)

    def carry(self, move: Placement) -> None:
        """Goes with a floor that has moved."""
        move_position, move_rotation = move
        if move_position.length() == 0.0 and move_rotation.y == 0.0:
            return
        angle = move_rotation.forward().yaw()
        for foot in range(2):
            self.feet[foot] = self.feet[foot].carried(move, angle)
            self._prints[foot] = self._prints[foot].carried(move, angle)
            self.slopes[foot] = move_rotation.rotate(self.slopes[foot])
        self._landing = self._landing.carried(move, angle)
        self._landing_slope = move_rotation.rotate(self._landing_slope)
        self._departure = move.to_world(self._departure)
        self._arrival = move.to_world(self._arrival)

    def is_between_steps(self, route: Route, walk: Cycle, cycle: Cycle) -> bool:
        """Whether the next `tick` may lift a foot."""
        return not self.is_stepping or self.count + self._pace(route, walk, cycle) >= self.count // 1.0 + 1.0

    @staticmethod
    def size(route: Route, walk: Cycle) -> float:
        """The length of its steps, as a share of the walk cycle's."""
        speed = route.velocity.length()
        return speed / (tempo.rate(walk, walk, speed, abs(route.turn_rate)) * walk.length)

    def tick(self, route: Route, ground: Ground, walk: Cycle, cycle: Cycle) -> None:
        """`cycle` is the one that this step follows: `walk`, or a turn."""
        if not self.is_stepping and not self._is_standing(route):
            self._set_off(route)
        if not self.is_stepping:
            return
        before = support.to_int(self.count)
        self.count += self._pace(route, walk, cycle)
        self.count -= 2.0 if self.count >= 2.0 else 0.0
        foot = support.to_int(self.count)
        if self._is_swinging and (foot != before or self.count - foot >= Steps._swing_share(cycle, foot)):
            self._prints[before] = self._landing
            self.slopes[before] = self._landing_slope
            self._is_swinging = False
        if foot != before:
            self._begin_step(route, ground, walk, cycle)
        for each in range(2):
            self._move(each, route, ground, walk, cycle)
        self.is_stepping = self._is_swinging or not self._is_standing(route)

    def _set_off(self, route: Route) -> None:
        """Leads with the foot that is further behind, or else the one on the side that it is turning or moving to."""
        way = Quat.about_y(-route.heading)
        lag = way.rotate(self._prints[1].ball.minus(self._prints[0].ball)).z
        aside = route.heading_in(1.0) - route.heading + way.rotate(route.velocity_in(1.0)).x
        self.count = 1.9 if (lag if abs(lag) > 0.1 else aside) >= 0.0 else 0.9
        self.is_stepping = True

    def _begin_step(self, route: Route, ground: Ground, walk: Cycle, cycle: Cycle) -> None:
        self._is_swinging = not (route.is_still() and self._is_home(route, support.to_int(self.count)))
        self._departure = route.position
        self._landing = self._prints[support.to_int(self.count)]
        self._landing_slope = self.slopes[support.to_int(self.count)]
        if self._is_swinging:
            self._aim(route, ground, walk, cycle, 1.0)
        else:
            self.count = support.to_int(self.count) + 0.8

    def _pace(self, route: Route, walk: Cycle, cycle: Cycle) -> float:
        """The share of a step that this tick is."""
        rate = tempo.rate(walk, cycle, route.velocity.length(), abs(route.turn_rate))
        return max(rate / cycle.span(support.to_int(self.count)), self._hurry(route, walk)) * route.interval

    def _hurry(self, route: Route, walk: Cycle) -> float:
        """The steps a second at which this one ends before the body has outrun its standing foot."""
        foot = 1 - support.to_int(self.count)
        way = route.velocity.with_y(0.0).unit_or(VEC3_ZERO)
        toes = Vec3.from_angles(self._prints[foot].heading, 0.0)
        tread = walk.treads[foot]
        rolling = max(0.42, 1.08 * Steps.size(route, walk) * (self._stance.z - tread.print(tread.lift).z))
        reach = scalar.lerp(0.36, rolling, scalar.ramp(toes.dot(way), 0.3, 0.9))
        room = reach - route.position.minus(self._prints[foot].ball).plus(toes.scaled(self._stance.z)).dot(way)
        return min(_QUICKEST_STEPS, (2.0 - foot - self.count) * route.velocity.length() / max(room, 0.01))

    @staticmethod
    def _side_of(foot: int) -> float:
        return 1.0 if foot == 0 else -1.0

    @staticmethod
    def _swing_share(cycle: Cycle, foot: int) -> float:
        """The share of its step that a foot is in the air. One foot is always down, even in a run."""
        return scalar.clamp(cycle.treads[foot].swing / cycle.span(foot), 0.5, 0.95)

    def _is_home(self, route: Route, foot: int) -> bool:
        home = Foot.beside(route.position, route.heading, self._stance, Steps._side_of(foot))
        return (abs(self._prints[foot].heading - home.heading) < 8.0 * trig.DEGREE
            and self._prints[foot].ball.minus(home.ball).with_y(0.0).length() < 0.04)

    def _is_standing(self, route: Route) -> bool:
        return (route.is_still() and self._is_home(route, 0) and self._is_home(route, 1) and self.feet[0].pitch == 0.0
            and self.feet[1].pitch == 0.0)

    def _aim(self, route: Route, ground: Ground, walk: Cycle, cycle: Cycle, amount: float) -> None:
        """Takes `_landing` toward where the body will pass over the foot as it does in the walk cycle."""
        foot = support.to_int(self.count)
        side = Steps._side_of(foot)
        tread = walk.treads[foot]
        turning = abs(route.turn_rate)
        remaining = max(0.0, Steps._swing_share(cycle, foot) - (self.count - foot)) * cycle.span(foot)
        seconds = remaining / tempo.rate(walk, cycle, route.velocity_in(0.15).length(), turning)
        speed = route.velocity_in(seconds).length()
        rate = tempo.rate(walk, cycle, speed, turning)
        print = tread.print(tread.lift + tread.swing)
        root = route.position_in(seconds + route.interval, (print.z - self._stance.z) / (walk.length * rate))

        # The last step of a walk is to the stand.
        likeness = scalar.ramp(root.minus(route.position_in(seconds + 1.0 / rate, 0.0)).with_y(0.0).length(), 0.0, 0.4)
        other = self._prints[1 - foot]
        turn = side * (route.heading_in(seconds + 0.25 / rate) + likeness * tread.splay - other.heading)
        facing = other.heading + side * scalar.clamp(turn, -0.6, 1.4)
        width = scalar.lerp(self._stance.x, side * print.x, likeness)
        offset = Vec3(side * width, 0.0, self._stance.z)
        ball = root.plus(Quat.about_y(facing - likeness * tread.splay).rotate(offset))
        outward = Quat.about_y(0.5 * (facing + other.heading)).rotate(VEC3_LEFT).scaled(side)
        shortfall = max(0.0, _CLEARANCE * self._stance.x - ball.minus(other.ball).dot(outward))
        self._land(ground, self._landing.lerp(Foot(ball.plus(outward.scaled(shortfall)), facing, 0.0, 0.0), amount))
        self._arrival = self._arrival.lerp(route.position_in(seconds, 0.0), amount)

    def _land(self, ground: Ground, place: Foot) -> None:
        """Makes a place the landing, unless a foot could not lie flat there."""
        if not ground.is_in_use:
            self._landing = place
            return
        hold = sole.rest(ground, place.ball, Vec3.from_angles(place.heading, 0.0), ground.under(place.ball))
        if hold.flaw < sole.SOUND and hold.ball.y != height.NOWHERE:
            self._landing = place.with_ball(hold.ball)
            self._landing_slope = hold.slope

    def _move(self, foot: int, route: Route, ground: Ground, walk: Cycle, cycle: Cycle) -> None:
        tread = cycle.treads[foot]
        turning = 0.0 if route.is_still() and not self._is_swinging else 1.0
        vigour = turning if cycle.turn != 0.0 else min(Steps.size(route, walk), 1.0)
        pitch = scalar.approach(self.feet[foot].pitch, vigour * tread.pitch(cycle.phase_at(self.count)),
            _FASTEST_ROCKING * route.interval)
        place = self._prints[foot]
        toe_bend = max(0.0, pitch)
        if self._is_swinging and foot == support.to_int(self.count):
            # The aim may change freely at first, and less and less as the foot comes down.
            t = (self.count - foot) / Steps._swing_share(cycle, foot)
            self._aim(route, ground, walk, cycle, 0.5 * (1.0 - scalar.smoothstep(t, 0.5, 0.9)))
            place = self._in_flight(route, ground, tread, t, vigour)
            self.slopes[foot] = self.slopes[foot].lerp(self._landing_slope, 0.3 * scalar.smoothstep(t, 0.1, 0.6))

            # The toes straighten as they find room to.
            toe_bend = max(0.0, pitch - Steps._lift(tread, t, vigour) / _TOES)
        rocked = Tread.rocking(place.heading, pitch)
        tilted = rocked.minus(self.slopes[foot].scaled(rocked.y)).with_y(rocked.y + self.slopes[foot].dot(rocked))
        self.feet[foot] = Foot(place.ball.plus(tilted), place.heading, pitch, toe_bend)

    @staticmethod
    def _lift(tread: Tread, t: float, vigour: float) -> float:
        return max(vigour * tread.arc(t).y, _LEAST_LIFT * trig.sin(trig.PI * t))

    def _in_flight(self, route: Route, ground: Ground, tread: Tread, t: float, vigour: float) -> Foot:
        """The swinging foot, `t` of the way through its swing. It is clear of the floor whenever it travels."""
        clear = scalar.smoothstep(t, 0.0, 0.15) * (1.0 - scalar.smoothstep(t, 0.85, 1.0))
        travel = scalar.lerp(scalar.smoothstep(t, 0.0, 1.0), tread.travel(t), vigour)
        share = scalar.lerp(0.0 if t < 0.5 else 1.0, travel, clear)
        level = self._prints[support.to_int(self.count)].lerp(self._landing, share)
        arc = Vec3(clear * vigour * tread.arc(t).x, Steps._lift(tread, t, vigour), 0.0)
        aside = Quat.about_y(level.heading).rotate(arc)

        # The cycle's path is for a body at an even pace. One that is gathering speed would be left behind its foot.
        lag = route.position.minus(self._departure.lerp(self._arrival, t)).with_y(0.0).limited(0.2)
        ball = level.ball.plus(aside).plus(lag.scaled(clear * trig.sin(trig.PI * t)))

        # The ground may swell between the two prints.
        swell = scalar.clamp(ground.under(ball) - level.ball.y, 0.0, 0.1) if ground.is_in_use else 0.0
        return level.with_ball(ball.with_y(ball.y + clear * swell))
