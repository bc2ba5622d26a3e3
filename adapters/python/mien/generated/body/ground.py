# Generated from mien/body/Ground.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from . import height
from .height_grid import HeightGrid
from .probes import Probes

if TYPE_CHECKING:
    from ..math.vec3 import Vec3
    from .flight import Flight


class Ground:
    """The height of the ground anywhere: from the host's probes, or else from the flights, the grid or the floor."""

    __slots__ = ("flights", "grid", "probes", "floor", "size", "feet", "is_in_use")

    def __init__(self) -> None:
        self.flights: list[Flight] = []
        self.grid = HeightGrid()
        self.probes = Probes()
        # The height wherever nothing else is given.
        self.floor = 0.0
        # The figure's size, for `under`.
        self.size = 1.0
        # How long the figure's feet are for its size, where the standard body's are 1.
        self.feet = 1.0
        # Whether any ground has ever been given. Until then, no one need ask for a height.
        self.is_in_use = False

    def use(self, height: float) -> None:
        """Begins to matter, for a character at `height`."""
        if not self.is_in_use:
            self.floor = height
        self.is_in_use = True

    def clear(self, height: float) -> None:
        """Leaves only a floor at `height`."""
        self.flights.clear()
        self.grid.clear()
        self.probes.switch_off()
        self.floor = height

    def is_known(self) -> bool:
        """Whether no probe awaits its answer."""
        return not (self.probes.is_on and self.probes.is_asking)

    def height_at(self, point: Vec3) -> float:
        """In the world's metres. The point's own height is ignored."""
        if self.probes.is_on:
            return self.probes.height_at(point)
        built = self._built_height(point)
        if not self.grid.is_empty():
            return built if built != height.NOWHERE else self.grid.height_at(point)
        return built if built != height.NOWHERE else self.floor

    def under(self, point: Vec3) -> float:
        """The same, at the standard body's size, in which Route and Gait work."""
        height_ = self.height_at(point.scaled(self.size))
        return height.NOWHERE if height_ == height.NOWHERE else height_ / self.size

    def is_level(self) -> bool:
        """Whether there is only the floor."""
        return len(self.flights) == 0 and self.grid.is_empty() and not self.probes.is_on

    def stand_at(self, point: Vec3) -> None:
        """The character has been put at a point. Unless that is on a flight, the floor is there."""
        if self._built_height(point) == height.NOWHERE:
            self.floor = point.y

    def _built_height(self, point: Vec3) -> float:
        height_ = height.NOWHERE
        for flight in self.flights:
            height_ = max(height_, flight.height_at(point))
        return height_
