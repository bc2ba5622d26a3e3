# Generated from mien/body/HeightGrid.hx. Do not edit.

from __future__ import annotations

from .. import support
from ..math import scalar
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO


class HeightGrid:
    """Ground from evenly spaced rows of points. Beyond the grid, the heights of its edges go on."""

    __slots__ = ("_heights", "_columns", "_corner", "_to_column", "_to_row")

    def __init__(self) -> None:
        self._heights: list[float] = []
        self._columns = 0
        self._corner = VEC3_ZERO
        # Their dot products with a place, from the corner, are its column and its row.
        self._to_column = VEC3_ZERO
        self._to_row = VEC3_ZERO

    def is_empty(self) -> bool:
        return len(self._heights) == 0

    def clear(self) -> None:
        self._heights.clear()

    def read(self, points: list[Vec3], count: int) -> bool:
        """Takes two or more whole rows of `count` points. If they are not evenly spaced, it refuses them."""
        rows = support.to_int(float(len(points)) / count)
        first = points[0]
        along = points[count - 1].minus(first).with_y(0.0).scaled(1.0 / (count - 1))
        down = points[len(points) - count].minus(first).with_y(0.0).scaled(1.0 / (rows - 1))
        area = along.x * down.z - along.z * down.x
        if abs(area) < 1e-6:
            return False
        slack = 0.05 * min(along.length(), down.length())
        for index in range(len(points)):
            due = first.plus(along.scaled(float(support.remainder(index,
                count)))).plus(down.scaled(float(support.to_int(float(index) / count))))
            if points[index].minus(due).with_y(0.0).length() > slack:
                return False
        self._columns = count
        self._corner = first
        self._to_column = Vec3(down.z / area, 0.0, -down.x / area)
        self._to_row = Vec3(-along.z / area, 0.0, along.x / area)
        self.clear()
        for point in points:
            self._heights.append(point.y)
        return True

    def height_at(self, point: Vec3) -> float:
        rows = support.to_int(float(len(self._heights)) / self._columns)
        offset = point.minus(self._corner)
        u = scalar.clamp(offset.dot(self._to_column), 0.0, self._columns - 1.0)
        v = scalar.clamp(offset.dot(self._to_row), 0.0, rows - 1.0)
        column = support.to_int(min(u, self._columns - 2.0))
        row = support.to_int(min(v, rows - 2.0))
        index = row * self._columns + column
        return scalar.lerp(scalar.lerp(self._heights[index], self._heights[index + 1], u - column),
            scalar.lerp(self._heights[index + self._columns], self._heights[index + self._columns + 1], u - column),
            v - row)
