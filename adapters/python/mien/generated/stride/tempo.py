# Generated from mien/stride/Tempo.hx. Do not edit.
"""How fast a cycle runs, and how large its steps are, for it to cover the ground that the body does."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from ..math import scalar, trig

if TYPE_CHECKING:
    from .cycle import Cycle

# Cycles a second. Any slower, and a body that sets off would outrun its standing foot.
_SLOWEST: Final = 0.75
_FASTEST: Final = 1.8

# Radians that a body with no turn clip turns in two steps.
_PLAIN_TURN: Final = 110.0 * trig.DEGREE


def covering(cycle: Cycle, speed: float) -> float:
    """Cycles a second that cover `speed`, in metres or radians. Cadence and step length each grow as its root."""
    natural = cycle.length / cycle.excerpt.seconds
    longest = 1.3 if cycle.turn != 0.0 else scalar.clamp(1.55 / cycle.length, 1.0, 1.6)
    return speed / (cycle.length * scalar.clamp(math.sqrt(speed / natural), 0.01, longest))


def rate(walk: Cycle, cycle: Cycle, speed: float, turning: float) -> float:
    """The rate for a speed and a rate of turning. `cycle` is the walk, or a turn."""
    round = covering(cycle, turning) if cycle.turn != 0.0 else turning / _PLAIN_TURN
    slowest = min(_SLOWEST, max(0.5, 1.0 / walk.excerpt.seconds) if speed > 0.0 else _SLOWEST)
    return scalar.clamp(max(covering(walk, speed), round), slowest, _FASTEST)
