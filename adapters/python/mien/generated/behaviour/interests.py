# Generated from mien/behaviour/Interests.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import support

if TYPE_CHECKING:
    from ..math.placement import Placement
    from ..math.random_stream import RandomStream
    from ..math.vec3 import Vec3

MOST: Final = 32


class Interests:
    """Named places that draw an idle glance."""

    __slots__ = ("names", "_points", "_weights", "_chosen", "_previous")

    def __init__(self) -> None:
        self.names: list[str] = []
        self._points: list[Vec3] = []
        self._weights: list[float] = []
        # The one that it looks at, or -1; and the one before.
        self._chosen = -1
        self._previous = -1

    @staticmethod
    def is_in_view(root: Placement, point: Vec3) -> bool:
        """Whether a point is far enough round to the front to look at in comfort."""
        seen = root.to_local(point)
        return seen.z > -0.35 * abs(seen.x)

    def put(self, name: str, point: Vec3, weight: float) -> None:
        """Adds one, or moves it. With no weight it is removed."""
        if name not in self.names:
            self.names.append(name)
            self._points.append(point)
            self._weights.append(weight)
        index = support.index_of(self.names, name)
        last = len(self.names) - 1
        self._points[index] = point if weight > 0.0 else self._points[last]
        self._weights[index] = weight if weight > 0.0 else self._weights[last]
        if weight > 0.0:
            return
        moved = self.names.pop()
        self._points.pop()
        self._weights.pop()
        if index < last:
            self.names[index] = moved
        self._chosen = -1 if self._chosen == index else index if self._chosen == last else self._chosen

    def choose(self, root: Placement, random: RandomStream) -> None:
        """Picks one in view by weight. The one that it saw last is less likely."""
        self._previous = self._chosen
        self._chosen = -1
        total = 0.0
        for i in range(len(self._points)):
            weight = (0.0 if not Interests.is_in_view(root, self._points[i]) else 0.4 * self._weights[i]
                if i == self._previous else self._weights[i])
            total += weight
            if random.uniform() * total < weight:
                self._chosen = i

    def has_choice(self) -> bool:
        return self._chosen >= 0

    def choice(self) -> Vec3:
        return self._points[self._chosen]
