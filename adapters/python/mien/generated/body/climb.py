# Generated from mien/body/Climb.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from ..math import scalar

if TYPE_CHECKING:
    from .gait import Gait
    from .route import Route


class Climb:
    """Raises and lowers the root smoothly, to be at the height that the feet support as each lands. Tuned by eye."""

    __slots__ = ("stoop", "_rate")

    def __init__(self) -> None:
        # Radians that the trunk leans into a climb.
        self.stoop = 0.0
        # Metres a second, upward.
        self._rate = 0.0

    def stop(self) -> None:
        self.stoop = 0.0
        self._rate = 0.0

    def tick(self, route: Route, gait: Gait) -> None:
        speed = route.velocity.length()
        rise = gait.support(speed) - gait.overreach(route) - route.position.y

        # Going down, the leg is at full stretch before its foot lands.
        seconds = max(0.15, gait.seconds_to_land(speed) - (0.13 if rise < 0.0 else 0.0))
        self._rate = scalar.lerp(self._rate, rise / seconds, min(1.0, 20.0 * route.interval))
        self.stoop = scalar.lerp(self.stoop, 0.6 * scalar.clamp(self._rate, 0.0, 0.3), 0.06)
        if abs(rise) + abs(self._rate) + self.stoop < 1e-6:
            self.stop()
        route.lift_to(route.position.y + self._rate * route.interval)
