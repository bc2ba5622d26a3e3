# Generated from mien/body/Probes.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..math import scalar
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import IDENTITY as QUAT_IDENTITY
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from . import height
from .patch import Patch

# Metres between nodes, for the standard body. It is under half of any tread.
_CELL: Final = 0.125

# A ray starts this far above the ground beside it, so under any ceiling, and ends as far below.
_HALF_RAY: Final = 0.6
_AROUND: Final = 5.0
_AHEAD: Final = 10.0
_SQUARE: Final = 31

# A host that leaves a ray unanswered for this many ticks has stopped casting them.
_PATIENCE: Final = 120
_LINKS: Final[tuple[Vec3, ...]] = (Vec3(1.0, 0.0, 0.0), Vec3(-1.0, 0.0, 0.0), Vec3(0.0, 0.0, 1.0), Vec3(0.0, 0.0, -1.0))


class Probes:
    """Finds the ground by asking the host for one ray at a time: first at each node of a lattice around and ahead of
    the character, then along any link whose ends differ, halving it to find the edge of the step.
    """

    __slots__ = ("is_on", "is_asking", "_patch", "_frame", "_size", "_centre", "_way", "_cursor", "_waited", "_node",
        "_link", "_near", "_far")

    def __init__(self) -> None:
        # Whether the host answers.
        self.is_on = False
        self.is_asking = True
        self._patch = Patch()
        # Where the lattice lies in the world.
        self._frame = PLACEMENT_ORIGIN
        self._size = 1.0
        self._centre = VEC3_ZERO
        self._way = VEC3_ZERO
        self._cursor = 0
        self._waited = 0
        # The node in question, and which of its links is being halved; -1 while its own height is asked.
        self._node = VEC3_ZERO
        self._link = -1
        # The ends of what is left of that link.
        self._near = VEC3_ZERO
        self._far = VEC3_ZERO

    def restart(self, root: Vec3, figure_size: float) -> None:
        """Forgets what it has found, and asks first about the ground under `root`."""
        if self.is_on:
            self._patch.clear()
        self._frame = Placement(root, QUAT_IDENTITY)
        self._size = figure_size
        self._centre = VEC3_ZERO
        self._node = VEC3_ZERO
        self._link = -1
        self._cursor = 0
        self._waited = 0
        self.is_asking = True

    def switch_on(self, root: Vec3, figure_size: float) -> None:
        self.is_on = True
        self.restart(root, figure_size)

    def switch_off(self) -> None:
        self.is_on = False
        self.is_asking = True

    def carry(self, move: Placement) -> None:
        self._frame = move.child(self._frame.position, self._frame.rotation)

    def tick(self, root: Vec3, direction: Vec3) -> None:
        """Follows the root, which is heading along the unit vector `direction`, or standing if that is zero."""
        place = self._to_lattice(root)
        nearest = Vec3((place.x + 0.5) // 1.0, place.y, (place.z + 0.5) // 1.0)
        wanted = self._frame.rotation.inverse().rotate(direction)
        if nearest.x != self._centre.x or nearest.z != self._centre.z or wanted.minus(self._way).length() > 0.1:
            self._centre = nearest
            self._way = wanted
            self._cursor = 0
            if not self.is_asking:
                self._ask_next_node()
        self._waited = self._waited + 1 if self.is_asking else 0
        if self._waited > _PATIENCE:
            self.switch_off()

    def ray(self, end: float, root: Vec3, figure_size: float) -> Vec3:
        """The top of the ray for an `end` of 1, and its bottom for -1. Until it is on, that ray is through `root`."""
        place = self._node if self._link < 0 else self._near.lerp(self._far, 0.5).with_y(max(self._near.y, self._far.y))
        middle = (self._frame.to_world(Vec3(place.x * _CELL, place.y, place.z * _CELL).scaled(self._size))
            if self.is_on else root)
        return middle.with_y(middle.y + end * _HALF_RAY * figure_size)

    def answer(self, height_: float) -> None:
        """Takes the height at which the ray met the ground, or `Height.NOWHERE`."""
        found = height_ if height_ == height.NOWHERE else (height_ - self._frame.position.y) / self._size
        self._waited = 0
        if self._link < 0:
            self._node = self._node.with_y(found)
            self._patch.add(self._node)
            self._ask_next_link()
        elif not self._halve(found):
            self._ask_next_link()

    def height_at(self, point: Vec3) -> float:
        height_ = self._patch.height_at(self._to_lattice(point))
        return height.NOWHERE if height_ < -1000.0 + self._centre.y else self._frame.position.y + height_ * self._size

    def _to_lattice(self, point: Vec3) -> Vec3:
        local = self._frame.to_local(point).scaled(1.0 / self._size)
        return Vec3(local.x / _CELL, local.y, local.z / _CELL)

    def _halve(self, height: float) -> bool:
        """Keeps the half of the link that holds the step. False once that is found, or has proved to be a slope."""
        middle = self._near.lerp(self._far, 0.5)
        if abs(height - middle.y) < 0.25 * abs(self._far.y - self._near.y):
            return False
        if abs(height - self._near.y) < abs(height - self._far.y):
            self._near = middle.with_y(height)
        else:
            self._far = middle.with_y(height)
        if self._far.minus(self._near).with_y(0.0).length() > 0.04:
            return True
        self._patch.add_step(self._near.lerp(self._far, 0.5))
        return False

    def _ask_next_link(self) -> None:
        while self._link < 3:
            self._link += 1
            other = self._node.plus(_LINKS[self._link])
            if self._patch.has(other.x, other.z) and abs(self._patch.height_of(other.x, other.z) - self._node.y) > 0.02:
                self._near = self._node
                self._far = other.with_y(self._patch.height_of(other.x, other.z))
                return
        self._ask_next_node()

    def _ask_next_node(self) -> None:
        """Works outward, so that each ray can start from the height of a node nearer in."""
        self._link = -1
        self.is_asking = False
        while not self.is_asking and self._cursor < _SQUARE * _SQUARE:
            offset = Vec3(Probes._outward(support.remainder(self._cursor, _SQUARE)), 0.0,
                Probes._outward(support.to_int(float(self._cursor) / _SQUARE)))
            self._cursor += 1
            self._node = self._centre.plus(offset)
            aside = offset.minus(self._way.scaled(scalar.clamp(offset.dot(self._way), 0.0, _AHEAD)))
            self.is_asking = aside.dot(aside) <= _AROUND * _AROUND and not self._patch.has(self._node.x, self._node.z)
        column = scalar.approach(self._node.x, self._centre.x, 1.0)
        row = scalar.approach(self._node.z, self._centre.z, 1.0)
        if self._patch.has(column, row) and self._patch.height_of(column, row) != height.NOWHERE:
            self._node = self._node.with_y(self._patch.height_of(column, row))

    @staticmethod
    def _outward(index: int) -> float:
        """0, 1, -1, 2, -2 and so on."""
        return 0.5 * (index + 1) if (index & 1) == 1 else -0.5 * index
