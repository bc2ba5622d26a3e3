# Generated from mien/body/Arc.hx. Do not edit.

from __future__ import annotations

from typing import Final, NamedTuple

from ..math import scalar
from ..support import new_tuple


class Arc(NamedTuple):
    """How a swing clears what lies in its way: by one hump early, for going up, and one late, for going down. A foot
    that must rise early travels late, so that its toes clear the riser; and one that stays high late arrives
    early.
    """

    early: float
    """The humps' heights, in metres."""
    late: float
    start: float
    """The shares of the swing between which the foot travels."""
    end: float

    def travel(self, t: float) -> float:
        """How much of the way the foot has gone, at a share of the swing."""
        return scalar.smoothstep(t, self.start, self.end)

    def height(self, t: float) -> float:
        return self.early * Arc._hump(t) + self.late * Arc._hump(1.0 - t)

    def raised(self, t: float, metres: float) -> Arc:
        """With the nearer hump made higher, so that it passes `metres` higher at `t`."""
        more = max(0.0, metres) / max(0.3, Arc._hump(min(t, 1.0 - t)))
        return new_tuple(Arc, (min(_HIGHEST, self.early + more) if t <= 0.5 else self.early,
            min(_HIGHEST, self.late + more) if t > 0.5 else self.late, self.start, self.end))

    def retimed(self) -> Arc:
        """With no humps yet, but the timing that suits these."""
        rising = scalar.ramp(self.early - self.late, 0.0, 0.1)
        return new_tuple(Arc, (0.0, 0.0, FLAT.start + 0.2 * rising,
            FLAT.end - 0.2 * scalar.ramp(self.late - self.early, 0.0, 0.1)))

    @staticmethod
    def _hump(t: float) -> float:
        return scalar.smoothstep(t, 0.0, 0.35) - scalar.smoothstep(t, 0.35, 1.0)


FLAT: Final = Arc(0.0, 0.0, 0.02, 0.96)
_HIGHEST: Final = 0.45
