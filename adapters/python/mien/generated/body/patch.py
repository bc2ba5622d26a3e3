# Generated from mien/body/Patch.hx. Do not edit.

from __future__ import annotations

from typing import Final

from .. import support
from ..math import scalar
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from . import height

# In place of a crossing, for a link that no step crosses.
_SMOOTH: Final = -1.0
_SIDE: Final = 22

# Between the lattice's nodes, and so never taken for one.
_VACANT: Final = Vec3(0.5, 0.0, 0.5)


class Patch:
    """The ground near the character, as far as probes have found it: the heights at the nodes of a lattice, and
    where a step crosses the links between them. A node is (column, height, row). The store wraps round, so that
    nodes ahead take the places of those left behind.
    """

    __slots__ = ("_nodes", "_crossings")

    def __init__(self) -> None:
        self._nodes: list[Vec3] = []
        # For each node, how far along its links to the next column and to the next row a step lies.
        self._crossings: list[float] = []

    def clear(self) -> None:
        """Forgets all. The first call makes the store."""
        while len(self._nodes) < _SIDE * _SIDE:
            self._nodes.append(_VACANT)
            self._crossings.append(_SMOOTH)
            self._crossings.append(_SMOOTH)
        end = len(self._nodes)
        for index in range(end):
            self._nodes[index] = _VACANT

    def has(self, column: float, row: float) -> bool:
        node = self._nodes[Patch._slot(column, row)]
        return node.x == column and node.z == row

    def height_of(self, column: float, row: float) -> float:
        """The height of a node that it has."""
        return self._nodes[Patch._slot(column, row)].y

    def add(self, node: Vec3) -> None:
        node_x, node_y, node_z = node
        index = Patch._slot(node_x, node_z)
        self._nodes[index] = node
        self._crossings[2 * index] = _SMOOTH
        self._crossings[2 * index + 1] = _SMOOTH
        self._crossings[2 * Patch._slot(node_x - 1.0, node_z)] = _SMOOTH
        self._crossings[2 * Patch._slot(node_x, node_z - 1.0) + 1] = _SMOOTH

    def add_step(self, place: Vec3) -> None:
        """Notes a step at a place on a link."""
        column = place.x // 1.0
        row = place.z // 1.0
        self._crossings[2 * Patch._slot(column, row) + (1 if place.x == column else 0)] = (place.x - column
            + (place.z - row))

    def height_at(self, place: Vec3) -> float:
        """`Height.NOWHERE` unless it has the four nodes around the place."""
        column = place.x // 1.0
        row = place.z // 1.0
        within = Vec3(place.x - column, 0.0, place.z - row)

        # A step is taken to run straight between two crossings.
        first = VEC3_ZERO
        last = VEC3_ZERO
        count = 0
        for link in range(4):
            far = 1.0 * (link >> 1)
            is_along_row = (link & 1) == 0
            share = self._crossings[2 * Patch._slot(column, row + far)
                if is_along_row else 2 * Patch._slot(column + far, row) + 1]
            if share != _SMOOTH:
                first = last
                last = Vec3(share, 0.0, far) if is_along_row else Vec3(far, 0.0, share)
                count += 1
        edge = last.minus(first) if count >= 2 else VEC3_ZERO
        side = edge.cross(within.minus(first)).y

        # Only the nodes on the same side of it count.
        sum = 0.0
        weights = 0.0
        for index in range(4):
            corner = Vec3(float(index & 1), 0.0, float(index >> 1))
            if not self.has(column + corner.x, row + corner.z):
                return height.NOWHERE
            if (edge.cross(corner.minus(first)).y >= 0.0) == (side >= 0.0):
                weight = (1e-9 + scalar.lerp(1.0 - within.x, within.x, corner.x)
                    * scalar.lerp(1.0 - within.z, within.z, corner.z))
                sum += weight * self.height_of(column + corner.x, row + corner.z)
                weights += weight
        return sum / weights if weights > 0.0 else height.NOWHERE

    @staticmethod
    def _slot(column: float, row: float) -> int:
        return Patch._wrapped(column) * _SIDE + Patch._wrapped(row)

    @staticmethod
    def _wrapped(index: float) -> int:
        return support.to_int(scalar.clamp(index - _SIDE * (index / _SIDE // 1.0), 0.0, _SIDE - 1.0))
