# Generated from mien/body/Loan.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from ..math import scalar
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..support import new_tuple

if TYPE_CHECKING:
    from ..math.placement import Placement


class Loan(NamedTuple):
    """How far walking has lent its limbs to the stride controller, over one tick."""

    before: float
    """From 0 to 1, at the two ends of the tick."""
    after: float
    is_stepping: bool
    """Whether the borrowed feet have still to come to a stand."""
    moved: Placement
    """How the floor has moved since the tick."""

    def carried(self, move: Placement) -> Loan:
        return (self if self.after == 0.0
            else new_tuple(Loan, (self.before, self.after, self.is_stepping,
            move.child(self.moved.position, self.moved.rotation))))

    def at(self, blend: float) -> float:
        return (0.0 if self.before + self.after == 0.0
            else scalar.smoothstep(scalar.lerp(self.before, self.after, blend), 0.0, 1.0))


NONE: Final = Loan(0.0, 0.0, False, PLACEMENT_ORIGIN)
