# Generated from mien/body/Pathfinder.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..math.vec3 import Vec3
from ..math.vec3 import FORWARD as VEC3_FORWARD
from ..math.vec3 import ZERO as VEC3_ZERO
from .obstacle import FAR as OBSTACLE_FAR

if TYPE_CHECKING:
    from .obstacle import Obstacle

# The room that the standard body needs around its root, and the room that a way is planned with.
BODY: Final = 0.25
_ROOM: Final = 0.3
_COSINE: Final = 0.9238795325112867
_SINE: Final = 0.3826834323650898

# In place of a corner's index.
_GOAL: Final = -1


class Pathfinder:
    """The shortest way round the obstacles, by A* among the corners of an octagon drawn round each. It works on the
    floor, in the world's metres.
    """

    __slots__ = ("obstacles", "size", "is_lost", "_corners", "_costs", "_onward", "_is_closed", "_has_plan", "_goal",
        "_aimed")

    def __init__(self) -> None:
        self.obstacles: list[Obstacle] = []
        # The figure's size.
        self.size = 1.0
        # Whether the last plan found no way.
        self.is_lost = False
        self._corners: list[Vec3] = []
        self._costs: list[float] = []
        self._onward: list[int] = []
        self._is_closed: list[bool] = []
        self._has_plan = False
        self._goal = VEC3_ZERO
        self._aimed = _GOAL

    def add(self, obstacle: Obstacle) -> None:
        self.obstacles.append(obstacle)
        while len(self._corners) < 8 * len(self.obstacles):
            self._corners.append(VEC3_ZERO)
            self._costs.append(0.0)
            self._onward.append(_GOAL)
            self._is_closed.append(False)
        self.forget()

    def clear(self) -> None:
        self.obstacles.clear()
        self.forget()

    def forget(self) -> None:
        self._has_plan = False
        self.is_lost = False
        self._aimed = _GOAL

    def admits(self, point: Vec3) -> bool:
        """Whether a body fits at a point."""
        return self._is_roomy(point, BODY * self.size)

    def update(self, here: Vec3, target: Vec3) -> None:
        """Keeps its plan true for a body `here`, planning afresh if the target has moved or the body has strayed."""
        is_stale = not self._has_plan or target.minus(self._goal).length() > 0.4 * self.size
        if (is_stale or (not self.is_lost
                and not self._is_clear(here, self._place(self._aimed, target), BODY * self.size))):
            self._plan(here, target)
        while (self._aimed != _GOAL and (here.minus(self._corners[self._aimed]).length() < 0.05 * self.size
                or self._is_clear(here, self._place(self._onward[self._aimed], target), _ROOM * self.size))):
            self._aimed = self._onward[self._aimed]

    def aim(self, target: Vec3) -> Vec3:
        """The point to head for now."""
        return self._place(self._aimed, target)

    def next_leg(self, target: Vec3) -> Vec3:
        """The leg that follows that point, or zero."""
        return (VEC3_ZERO if self._aimed == _GOAL
            else self._place(self._onward[self._aimed], target).minus(self._corners[self._aimed]))

    def beyond(self) -> float:
        """The length of the way beyond that point."""
        return 0.0 if self._aimed == _GOAL else self._costs[self._aimed]

    def _place(self, index: int, target: Vec3) -> Vec3:
        return target if index == _GOAL else self._corners[index]

    def _plan(self, here: Vec3, target: Vec3) -> None:
        """It searches from the goal, so that each corner comes to know the next."""
        self.forget()
        self._has_plan = True
        self._goal = target
        if self._is_clear(here, self._goal, _ROOM * self.size):
            return
        count = 8 * len(self.obstacles)
        for index in range(count):
            obstacle = self.obstacles[index >> 3]
            centre = obstacle.end if (index & 4) == 0 else obstacle.start
            self._corners[index] = centre.plus(self._outward(index).scaled((obstacle.radius
                + 1.15 * _ROOM * self.size) / _COSINE))
            self._costs[index] = OBSTACLE_FAR
            self._is_closed[index] = not self._is_roomy(self._corners[index], _ROOM * self.size)
        latest = _GOAL
        while latest == _GOAL or not self._is_clear(here, self._corners[latest], _ROOM * self.size):
            least = OBSTACLE_FAR
            best = _GOAL
            for index in range(count):
                if self._is_closed[index]:
                    continue
                self._relax(latest, index)
                estimate = self._costs[index] + self._corners[index].minus(here).length()
                if estimate < least:
                    least = estimate
                    best = index
            self.is_lost = best == _GOAL
            if self.is_lost:
                return
            self._is_closed[best] = True
            latest = best
        self._aimed = latest

    def _relax(self, source: int, index: int) -> None:
        start = self._place(source, self._goal)
        line = self._corners[index].minus(start)
        cost = (0.0 if source == _GOAL else self._costs[source]) + line.length()

        # A shortest way only grazes an octagon, which rules out most lines cheaply.
        if (cost >= self._costs[index]
                or (source != _GOAL and abs(line.dot(self._outward(index))) > 1.01 * _SINE * line.length())):
            return
        if self._is_clear(start, self._corners[index], _ROOM * self.size):
            self._costs[index] = cost
            self._onward[index] = source

    def _outward(self, index: int) -> Vec3:
        """The unit vector to a corner from the end of its obstacle."""
        obstacle = self.obstacles[index >> 3]
        axis = obstacle.end.minus(obstacle.start).unit_or(VEC3_FORWARD).scaled(1.0 if (index & 4) == 0 else -1.0)
        aside = Vec3(axis.z, 0.0, -axis.x).scaled(1.0 if (index & 2) == 0 else -1.0)
        return (axis.scaled(_COSINE).plus(aside.scaled(_SINE))
            if (index & 1) == 0 else axis.scaled(_SINE).plus(aside.scaled(_COSINE)))

    def _is_roomy(self, point: Vec3, margin: float) -> bool:
        for obstacle in self.obstacles:
            if obstacle.gap(point) < margin:
                return False
        return True

    def _is_clear(self, start: Vec3, end: Vec3, margin: float) -> bool:
        """Whether a line keeps `margin` from every obstacle, or at least as much as its own ends do."""
        line = end.minus(start)
        way = line.unit_or(VEC3_ZERO)
        for obstacle in self.obstacles:
            if obstacle.run(start, way, min(margin, obstacle.gap(end) - 0.0001)) < line.length():
                return False
        return True
